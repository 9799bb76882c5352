// Relations between parts: those that must be equal (DDSET's context-sensitive holes), and names that must differ.
import type { Search } from '../gate.ts'
import type { Hole, Node } from '../node.ts'
import { nodesOf, type Site, walk } from '../tree.ts'
import { areKeysOfNeedlessEntries, screen } from './abstraction.ts'
import type { GeneralizerContext } from './context.ts'
import { byNode, type HoleSite, namesIn, replaces } from './hole-site.ts'

type EqualParts = { readonly hole: Hole; readonly sites: [Site, ...Site[]] }

/** In a larger group, only all of its members are tried together. */
const LARGEST_SPLIT_GROUP = 4
const MOST_OTHER_NAMES = 4

/** Shared holes for equal parts that are still concrete. `tried` keeps a group from being tried twice. */
export function* shareEqualParts(
  context: GeneralizerContext,
  holeSites: readonly HoleSite[],
  tried: Set<string>,
): Search<HoleSite[]> {
  const shared: HoleSite[] = []
  for (const { hole, sites } of equalPartsIn(context, holeSites)) {
    for (const [first, ...others] of subgroupsOf(sites)) {
      if (!first || context.gate.stopped) return shared
      const group: HoleSite['sites'] = [first, ...others]
      const key = `${hole.name} ${group.map(({ node }) => context.parts.indexOf(node))}`
      if (tried.has(key) || group.some(({ node }) => overlaps(node, [...holeSites, ...shared]))) continue
      tried.add(key)
      if (yield* areKeysOfNeedlessEntries(context, group)) continue
      const holeSite = context.open(group, hole)
      if ((yield* screen(context, holeSite, [])) === 'holds') shared.push(holeSite)
    }
  }
  return shared
}

/** Equal nodes that offer the same hole, the largest nodes and the most general holes first. */
function equalPartsIn(context: GeneralizerContext, holeSites: readonly HoleSite[]): EqualParts[] {
  const covered = byNode([...holeSites, ...(context.condition?.holeSites ?? [])])
  const byContent = new Map<number, Site[]>()
  for (const site of walk(context.root, (node) => !covered.has(node))) {
    if (site.node.holes && !covered.has(site.node) && !context.holdsVariable(site.node)) {
      byContent.set(site.node.hash, [...(byContent.get(site.node.hash) ?? []), site])
    }
  }
  const groups = new Map<string, EqualParts>()
  for (const site of [...byContent.values()].filter((sites) => sites.length > 1).flat()) {
    for (const hole of site.node.holes?.() ?? []) {
      // A string and the one word in it are equal, but no sample fits the places of both.
      const key = `${site.node.hash} ${site.node.family} ${hole.name}`
      const group = groups.get(key)
      if (!group) groups.set(key, { hole, sites: [site] })
      else if (!group.sites.some(({ node }) => contains(node, site.node))) group.sites.push(site)
    }
  }
  return [...groups.values()]
    .filter(({ sites }) => sites.length > 1)
    .sort((a, b) => b.sites[0].node.size - a.sites[0].node.size)
}

/** The subsets of two or more sites, the largest first. Some parts are equal only because both are minimal. */
function subgroupsOf(sites: readonly Site[]): Site[][] {
  if (sites.length > LARGEST_SPLIT_GROUP) return [[...sites]]
  return Array.from({ length: 2 ** sites.length }, (_, bits) =>
    sites.filter((_, index) => (bits >> index) & 1),
  )
    .filter((group) => group.length > 1)
    .sort((a, b) => b.length - a.length)
}

const contains = (outer: Node, inner: Node): boolean => nodesOf(outer).includes(inner)

function overlaps(node: Node, holeSites: readonly HoleSite[]): boolean {
  return holeSites.some((holeSite) =>
    holeSite.sites.some(
      (site) => contains(node, site.node) || (replaces(holeSite) && contains(site.node, node)),
    ),
  )
}

/** Marks each name that makes the test pass when it equals another name of the input. */
export function* markDistinctNames(
  context: GeneralizerContext,
  holeSites: readonly HoleSite[],
): Search<HoleSite[]> {
  const open = holeSites.filter(({ hole }) => hole.isName).map(({ sites }) => sites[0].node)
  const names = new Map([...namesIn(context.root), ...open].map((node) => [node.hash, node]))
  const marked: HoleSite[] = []
  for (const holeSite of holeSites) {
    const own = holeSite.sites[0].node
    const others = holeSite.hole.isName ? [...names.values()].filter(({ hash }) => hash !== own.hash) : []
    let isDistinct = false
    for (const other of others.slice(0, MOST_OTHER_NAMES)) {
      const node = own.withName?.(other.name ?? other.text ?? '')
      if (node && !isDistinct) isDistinct = (yield* context.run([{ holeSite, node }])) === 'passes'
    }
    marked.push(isDistinct ? { ...holeSite, isDistinct } : holeSite)
  }
  return marked
}
