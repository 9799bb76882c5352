import type { Search } from '../gate.ts'
import type { Surroundings } from '../hole.ts'
import type { Node } from '../node.ts'
import { type Site, walk } from '../tree.ts'
import { screen } from './abstraction.ts'
import type { Lab } from './lab.ts'
import { byNode, type Opening } from './opening.ts'

const MOST_GAPS = 20

/** The places in the lists of a pattern where more could stand. An empty list is a hole or has to be empty. */
export function gapsIn(
  root: Node,
  openings: readonly Opening[],
): { site: Site; surroundings: Surroundings }[] {
  const covered = byNode(openings)
  return [...walk(root, (node) => !covered.has(node))]
    .filter(({ node }) => !covered.has(node) && node.children.length > 0)
    .flatMap((site) => (site.node.surroundings?.() ?? []).map((surroundings) => ({ site, surroundings })))
}

/** The gaps at which other items or keys may stand. */
export function* findOpenGaps(lab: Lab, openings: readonly Opening[]): Search<Opening[]> {
  const open: Opening[] = []
  for (const { site, surroundings } of gapsIn(lab.root, openings).slice(0, MOST_GAPS)) {
    const opening = lab.open([site], surroundings, { gap: surroundings.gap })
    const finding = yield* screen(lab, opening, [])
    if (finding === 'holds') open.push(opening)
    if (finding === 'refuted') lab.closed.push(opening)
  }
  return open
}
