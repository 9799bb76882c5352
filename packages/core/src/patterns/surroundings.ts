import type { Search } from '../gate.ts'
import type { Node } from '../node.ts'
import { type Site, walk } from '../tree.ts'
import { screen } from './abstraction.ts'
import type { Lab } from './lab.ts'
import { byNode, type Opening } from './opening.ts'

/** In a longer list, nothing is put between the items. */
const LONGEST_SPREAD_LIST = 4
const MOST_LISTS = 8

/** The lists of a pattern that could hold more. */
export function listsIn(root: Node, openings: readonly Opening[]): Site[] {
  const covered = byNode(openings)
  return [...walk(root, (node) => !covered.has(node) && !node.reread)].filter(
    ({ node }) => !covered.has(node) && node.children.length > 0 && node.surroundings?.() !== undefined,
  )
}

export function gapsOf({ children: { length }, isUnordered }: Node): number[] {
  if (isUnordered) return [length]
  return length > LONGEST_SPREAD_LIST ? [0, length] : Array.from({ length: length + 1 }, (_, gap) => gap)
}

/** The gaps at which other items or keys may stand. */
export function* findGaps(lab: Lab, openings: readonly Opening[]): Search<Opening[]> {
  const open: Opening[] = []
  for (const site of listsIn(lab.root, openings).slice(0, MOST_LISTS)) {
    const surroundings = site.node.surroundings?.()
    if (!surroundings) continue
    for (const gap of gapsOf(site.node)) {
      const opening = lab.open([site], surroundings, { gap })
      const finding = yield* screen(lab, opening, [])
      if (finding === 'holds') open.push(opening)
      if (finding === 'refuted') lab.closed.push(opening)
    }
  }
  return open
}
