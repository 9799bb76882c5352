import type { Search } from '../gate.ts'
import type { Node, Surroundings } from '../node.ts'
import { type Site, walk } from '../tree.ts'
import { screen } from './abstraction.ts'
import type { GeneralizerContext } from './context.ts'
import { byNode, type HoleSite } from './hole-site.ts'

/** The places in the lists of a pattern where more could stand. An empty list is a hole or has to be empty. */
export function gapsIn(
  root: Node,
  holeSites: readonly HoleSite[],
): { site: Site; surroundings: Surroundings }[] {
  const covered = byNode(holeSites)
  return [...walk(root, (node) => !covered.has(node))]
    .filter(({ node }) => !covered.has(node) && node.children.length > 0)
    .flatMap((site) => (site.node.surroundings?.() ?? []).map((surroundings) => ({ site, surroundings })))
}

/** The gaps at which other items or keys may stand. */
export function* findOpenGaps(
  context: GeneralizerContext,
  holeSites: readonly HoleSite[],
): Search<HoleSite[]> {
  const open: HoleSite[] = []
  for (const { site, surroundings } of gapsIn(context.root, holeSites).slice(0, context.sampling.gaps)) {
    const holeSite = context.open([site], surroundings, { gap: surroundings.gap })
    const finding = yield* screen(context, holeSite, [])
    if (finding === 'holds') open.push(holeSite)
    if (finding === 'refuted') context.closed.push(holeSite)
  }
  return open
}
