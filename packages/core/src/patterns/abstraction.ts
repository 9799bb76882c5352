// DDSET's abstraction: from the top down, finds the nodes that may be anything, each on its own.
import type { Search } from '../gate.ts'
import type { Hole, Node } from '../node.ts'
import { childSites, nodeAt, nodesOf, type Site } from '../tree.ts'
import { type GeneralizerContext, isRisky, refutes } from './context.ts'
import { membersAmong } from './examples.ts'
import { countShown, type Fill, type HoleSite, only, sampleOf } from './hole-site.ts'

/** Nobody would read a pattern with more holes than this. */
export const MOST_HOLES = 24
/** Nor one with more characters than this. */
export const LARGEST_PATTERN = 1000
const MOST_CHILDREN = 60
/** In an input above `LARGEST_PATTERN`, only so many sites are tried: only a hole near the top can shrink it. */
const SITES_OF_LARGE_INPUT = 30
const FIRST_EDGE_CASES = 3
const MOST_SOUND_PARTS = 3
const FAILING_PER_INVALID = 2
/** A sample name that the input already uses is drawn again, up to this many draws. */
const MOST_REDRAWS = 50

/** Finds the holes at and under `tops`. In every run, `otherFills` fills other parts of the input. */
export function* findHoles(
  context: GeneralizerContext,
  tops: readonly Site[],
  otherFills: readonly Fill[],
): Search<HoleSite[]> {
  const holeSites: HoleSite[] = []
  const pending = tops.toReversed()
  let left = context.root.size > LARGEST_PATTERN ? SITES_OF_LARGE_INPUT : Infinity
  for (let site = pending.pop(); site && !context.gate.stopped; site = pending.pop()) {
    if (context.isVariable(site.node) || (yield* areKeysOfNeedlessEntries(context, [site]))) continue
    const holeSite = context.holdsVariable(site.node)
      ? undefined
      : yield* abstract(context, site, site.node.holes?.() ?? [], otherFills)
    if (holeSite) holeSites.push(holeSite)
    else pending.push(...partsOf(site).reverse())
    if (countShown(holeSites) > MOST_HOLES || --left === 0) break
  }
  return holeSites
}

/** If the input fails without an entry too, another key fails only because this one is then missing. */
export function* areKeysOfNeedlessEntries(
  context: GeneralizerContext,
  sites: readonly Site[],
): Search<boolean> {
  const isKey = ({ path }: Site): boolean =>
    path?.index === 0 && nodeAt(context.root, path.parent)?.key !== undefined
  const deletions = sites.map(({ path }) => ({ path: path?.parent, node: undefined }))
  return sites.every(isKey) && (yield* context.run([], deletions)) === 'fails'
}

/** What can replace a refuted hole site: a narrower hole, or holes further down. */
export function* narrow(
  context: GeneralizerContext,
  wrong: HoleSite,
  otherFills: readonly Fill[],
): Search<HoleSite[]> {
  const [site, equal] = wrong.sites
  if (equal || wrong.gap !== undefined) return []
  const holeSite = wrong.fallbacks && (yield* abstract(context, site, wrong.fallbacks, otherFills))
  return holeSite ? [holeSite] : yield* findHoles(context, partsOf(site), otherFills)
}

function partsOf(site: Site): Site[] {
  return site.node.children.length > MOST_CHILDREN ? [] : childSites(site)
}

function* abstract(
  context: GeneralizerContext,
  site: Site,
  holes: readonly Hole[],
  otherFills: readonly Fill[],
): Search<HoleSite | undefined> {
  const tooNarrow: Hole[] = []
  for (const [index, hole] of holes.entries()) {
    const holeSite = context.open([site], hole, { fallbacks: holes.slice(index + 1) })
    // The boundary is not tested while other holes are filled, since their values may move it.
    const node = otherFills.length === 0 && hole.outside
    if (node && (yield* context.run([{ holeSite, node }])) === 'fails')
      tooNarrow.push({ ...hole, outside: undefined })
    else if ((yield* screen(context, holeSite, otherFills)) === 'holds') return holeSite
  }
  const hole = yield* searchHole(context, site, otherFills)
  const holeSite =
    hole && context.open([site], hole, { fallbacks: tooNarrow.length > 0 ? tooNarrow : undefined })
  return holeSite && (yield* screen(context, holeSite, otherFills)) === 'holds' ? holeSite : undefined
}

function* searchHole(
  context: GeneralizerContext,
  site: Site,
  otherFills: readonly Fill[],
): Search<Hole | undefined> {
  const search = site.node.searchHole?.(context.examples)
  if (!search) return undefined
  let step = search.next()
  while (!step.done && !context.gate.stopped) {
    const fill = only(site, step.value)
    const result = yield* context.run([...otherFills, fill])
    // A run that timed out on a large number is no evidence of a boundary.
    step = search.next(result === 'fails' || (result === 'unresolved' && isRisky(fill)))
  }
  return step.done ? step.value : undefined
}

/** A first, cheap test of one hole site. Those that hold are tested further, in groups. */
export function* screen(
  context: GeneralizerContext,
  holeSite: HoleSite,
  otherFills: readonly Fill[],
): Search<'holds' | 'refuted' | 'invalid'> {
  const { hole, sites } = holeSite
  const filling = (node: Node): Fill[] => [...otherFills, { holeSite, node }]
  const edgeCases = hole.edgeCases.filter(
    (node) => node.hash !== sites[0].node.hash && !isTaken(context, holeSite, node),
  )
  if ([...edgeCases, ...triedInPlace(holeSite)].some((node) => context.hasPassed(filling(node))))
    return 'refuted'

  const soundParts =
    holeSite.gap === undefined
      ? context.soundParts.filter(
          ({ type }) => type === sites[0].node.type || sites[0].node.children.length === 0,
        )
      : []
  for (const node of membersAmong(hole, soundParts).slice(0, MOST_SOUND_PARTS)) {
    if ((yield* context.run(filling(node))) === 'passes') return 'refuted'
  }

  let failing = 0
  let invalid = 0
  for (let index = 0; failing < context.sampling.perHole + FAILING_PER_INVALID * invalid; index++) {
    const node = (index < FIRST_EDGE_CASES && edgeCases[index]) || sampleOf(holeSite, context.random)
    if (isTaken(context, holeSite, node) && index < MOST_REDRAWS) continue
    const result = yield* context.run(filling(node))
    if (refutes(result, holeSite)) return 'refuted'
    if (result === 'fails') failing++
    else if (++invalid >= context.sampling.perHole) return 'invalid'
  }
  return 'holds'
}

/** Whether the input already uses the sample as a name. `markDistinctNames` tests equal names later. */
export function isTaken(context: GeneralizerContext, { hole }: HoleSite, sample: Node): boolean {
  return (
    hole.isName === true && context.parts.some((part) => part.name !== undefined && part.hash === sample.hash)
  )
}

/** Members that the reducer has probably run in this place already, as it hoisted and deleted. */
function triedInPlace({ sites: [{ node }], hole, gap }: HoleSite): Node[] {
  if (gap !== undefined || node.isText || node.children.length > MOST_CHILDREN) return []
  const inside = nodesOf(node, (each) => !each.isText).slice(1, MOST_CHILDREN)
  return membersAmong(hole, inside)
}
