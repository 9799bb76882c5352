import type { Search } from '../gate.ts'
import type { Node, Surroundings } from '../node.ts'
import { Random } from '../random.ts'
import { nodeAt, type Site, walk } from '../tree.ts'
import { screen } from './abstraction.ts'
import type { GeneralizerContext } from './context.ts'
import { byNode, type HoleSite, only, sampleOf } from './hole-site.ts'

/** How many members of a gap are run on their own, and how many that pass are enough. */
const [MOST_VETTED, ENOUGH_VETTED] = [8, 4]
const MOST_ITEMS = 500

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
  const gaps = gapsIn(context.root, [...holeSites, ...(context.condition?.holeSites ?? [])])
  for (const { site, surroundings } of gaps.slice(0, context.sampling.gaps)) {
    const holeSite = yield* withoutCulprits(
      context,
      context.open([site], surroundings, { gap: surroundings.gap }),
    )
    const finding = holeSite && (yield* screen(context, holeSite, []))
    if (finding === 'holds') open.push(holeSite as HoleSite)
    if (finding === 'refuted') context.closed.push(holeSite as HoleSite)
  }
  return open
}

/** A gap that offers only items which do not fail on their own. Undefined if there are none. */
function* withoutCulprits(context: GeneralizerContext, holeSite: HoleSite): Search<HoleSite | undefined> {
  const surroundings = holeSite.hole as Surroundings
  if (!surroundings.alone) return holeSite
  // All gaps of a list draw the same members, which are then run only once.
  const random = new Random('surroundings')
  const sound: Node[] = []
  for (let count = 0; count < MOST_VETTED && sound.length < ENOUGH_VETTED; count++) {
    const member = surroundings.edgeCases[count] ?? sampleOf(holeSite, random)
    if ((yield* context.run([only(holeSite.sites[0], surroundings.alone(member))])) !== 'fails')
      sound.push(member)
  }
  // Where each of the original's items fails, reduction may have seen one pass.
  const [{ path, node }] = holeSite.sites
  if (sound.length === 0) {
    const lists = context.gate.passed.flatMap((input) => nodeAt(input, path) ?? [])
    const alike = lists.filter(({ type, size }) => type === node.type && size >= node.size && !node.text)
    sound.push(...alike.slice(0, ENOUGH_VETTED))
  }
  const hole = { ...surroundings, edgeCases: sound, sample: (each: Random) => each.pick(sound) }
  return sound.length > 0
    ? { sites: holeSite.sites, gap: surroundings.gap, hole, fromOriginal: [] }
    : undefined
}

/** The input with the original's items that do not match in place of its own, if that fails and does not match. */
export function* failingRest(
  context: GeneralizerContext,
  matches: (root: Node) => boolean,
): Search<Node | undefined> {
  const outermost = gapsIn(context.root, context.condition?.holeSites ?? []).find(
    ({ surroundings }) => surroundings.originalItems,
  )
  if (!outermost) return undefined
  const { site, surroundings } = outermost
  const holding = (items: readonly Node[]): Node =>
    context.filled([only(site, site.node.withChildren(items))]).root
  const items =
    surroundings.originalItems?.slice(0, MOST_ITEMS).filter((item) => !matches(holding([item]))) ?? []
  const rest = holding(items)
  return items.length > 0 && !matches(rest) && (yield* context.gate.probe(rest, 'generalize')) === 'fails'
    ? rest
    : undefined
}
