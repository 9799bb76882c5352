// What holds between parts: those that must be equal (DDSET's context-sensitive holes), and names that must not.
import type { Search } from '../gate.ts'
import type { Hole } from '../hole.ts'
import type { Node } from '../node.ts'
import { type Site, walk } from '../tree.ts'
import { screen } from './abstraction.ts'
import type { Lab } from './lab.ts'
import { byNode, namesIn, type Opening, replaces } from './opening.ts'

type Twins = { readonly hole: Hole; readonly sites: [Site, ...Site[]] }

/** In a larger group, only all of its members are tried together. */
const LARGEST_SPLIT_GROUP = 4
const MOST_OTHER_NAMES = 4

/** Shared holes for equal parts that are still concrete. `tried` keeps a group from being tried twice. */
export function* shareEqualParts(
  lab: Lab,
  openings: readonly Opening[],
  tried: Set<string>,
): Search<Opening[]> {
  const shared: Opening[] = []
  for (const { hole, sites } of twinsIn(lab.root, openings)) {
    for (const [first, ...others] of subgroupsOf(sites)) {
      if (!first || lab.gate.stopped) return shared
      const group: Opening['sites'] = [first, ...others]
      const key = `${hole.name} ${group.map(({ node }) => lab.parts.indexOf(node))}`
      if (tried.has(key) || group.some(({ node }) => overlaps(node, [...openings, ...shared]))) continue
      tried.add(key)
      const opening = lab.open(group, hole)
      if ((yield* screen(lab, opening, [])) === 'holds') shared.push(opening)
    }
  }
  return shared
}

/** Equal nodes that offer the same hole, the largest nodes and the most general holes first. */
function twinsIn(root: Node, openings: readonly Opening[]): Twins[] {
  const covered = byNode(openings)
  const byContent = new Map<number, Site[]>()
  for (const site of walk(root, (node) => !covered.has(node))) {
    if (site.node.holes && !covered.has(site.node)) {
      byContent.set(site.node.hash, [...(byContent.get(site.node.hash) ?? []), site])
    }
  }
  const groups = new Map<string, Twins>()
  for (const site of [...byContent.values()].filter((sites) => sites.length > 1).flat()) {
    for (const hole of site.node.holes?.() ?? []) {
      // A string and the one word in it are equal, but no sample fits the places of both.
      const key = `${site.node.hash} ${site.node.constructor.name} ${hole.name}`
      const group = groups.get(key)
      if (!group) groups.set(key, { hole, sites: [site] })
      else if (!group.sites.some(({ node }) => contains(node, site.node))) group.sites.push(site)
    }
  }
  return [...groups.values()]
    .filter(({ sites }) => sites.length > 1)
    .sort((a, b) => b.sites[0].node.size - a.sites[0].node.size)
}

/** Those of two or more, the largest first. Some parts are equal only because all are as simple as can be. */
function subgroupsOf(sites: readonly Site[]): Site[][] {
  if (sites.length > LARGEST_SPLIT_GROUP) return [[...sites]]
  return Array.from({ length: 2 ** sites.length }, (_, bits) =>
    sites.filter((_, index) => (bits >> index) & 1),
  )
    .filter((group) => group.length > 1)
    .sort((a, b) => b.length - a.length)
}

function contains(outer: Node, inner: Node): boolean {
  for (const { node } of walk(outer)) if (node === inner) return true
  return false
}

function overlaps(node: Node, openings: readonly Opening[]): boolean {
  return openings.some((opening) =>
    opening.sites.some(
      (site) => contains(node, site.node) || (replaces(opening) && contains(site.node, node)),
    ),
  )
}

/** Marks each name that makes the test pass when it equals another name of the input. */
export function* markDistinctNames(lab: Lab, openings: readonly Opening[]): Search<Opening[]> {
  const open = openings.filter(({ hole }) => hole.isName).map(({ sites }) => sites[0].node)
  const names = new Map([...namesIn(lab.root), ...open].map((node) => [node.hash, node]))
  const marked: Opening[] = []
  for (const opening of openings) {
    const own = opening.sites[0].node
    const others = opening.hole.isName ? [...names.values()].filter(({ hash }) => hash !== own.hash) : []
    let isDistinct = false
    for (const other of others.slice(0, MOST_OTHER_NAMES)) {
      const node = own.withName?.(other.name ?? other.wording ?? '')
      if (node && !isDistinct) isDistinct = (yield* lab.run([{ opening, node }])) === 'passes'
    }
    marked.push(isDistinct ? { ...opening, isDistinct } : opening)
  }
  return marked
}
