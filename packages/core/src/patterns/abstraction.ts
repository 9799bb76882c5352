// DDSET's abstraction: from the top down, finds the nodes that may be anything, each on its own.
import type { Search } from '../gate.ts'
import type { Hole } from '../hole.ts'
import type { Node } from '../node.ts'
import { childSites, type Site, walk } from '../tree.ts'
import { borrow } from './examples.ts'
import { isRisky, type Lab, refutes } from './lab.ts'
import { countShown, type Fill, type Opening, sampleOf } from './opening.ts'

/** With more than these, it is no pattern that a person would read. */
export const MOST_HOLES = 24
/** In characters. A larger pattern is none either. */
export const LARGEST_PATTERN = 1000
const MOST_CHILDREN = 60
/** A larger input can only become small enough by holes near its top, such as one for its length. */
const SITES_OF_LARGE_INPUT = 30
const FIRST_TELLING = 3
/** A hole needs this many samples that fail, and more of them for each that is not valid. */
const FAILING_SAMPLES = 5
const FAILING_PER_INVALID = 2
const MOST_INVALID = 4
/** For a hole of so few names that the pattern uses them all. */
const MOST_REDRAWS = 50

/** In every run, `context` fills other parts of the input. */
export function* explore(lab: Lab, tops: readonly Site[], context: readonly Fill[]): Search<Opening[]> {
  const openings: Opening[] = []
  const pending = tops.toReversed()
  let left = lab.root.size > LARGEST_PATTERN ? SITES_OF_LARGE_INPUT : Infinity
  for (let site = pending.pop(); site && !lab.gate.stopped; site = pending.pop()) {
    const opening = yield* abstract(lab, site, site.node.holes?.() ?? [], context)
    if (opening) openings.push(opening)
    else pending.push(...partsOf(site).reverse())
    if (countShown(openings) > MOST_HOLES || --left === 0) break
  }
  return openings
}

/** What can take the place of a refuted opening: a narrower hole, or holes further down. */
export function* narrow(lab: Lab, wrong: Opening, context: readonly Fill[]): Search<Opening[]> {
  const [site, twin] = wrong.sites
  if (twin || wrong.gap !== undefined) return []
  const opening = wrong.fallbacks && (yield* abstract(lab, site, wrong.fallbacks, context))
  return opening ? [opening] : yield* explore(lab, partsOf(site), context)
}

function partsOf(site: Site): Site[] {
  return site.node.children.length > MOST_CHILDREN ? [] : childSites(site)
}

function* abstract(
  lab: Lab,
  site: Site,
  holes: readonly Hole[],
  context: readonly Fill[],
): Search<Opening | undefined> {
  const tooNarrow: Hole[] = []
  for (const [index, hole] of holes.entries()) {
    const opening = lab.open([site], hole, { fallbacks: holes.slice(index + 1) })
    // In a context, the boundary is wherever the other parts happen to put it.
    const node = context.length === 0 && hole.outside
    if (node && (yield* lab.run([{ opening, node }])) === 'fails')
      tooNarrow.push({ ...hole, outside: undefined })
    else if ((yield* screen(lab, opening, context)) === 'holds') return opening
  }
  const hole = yield* inquire(lab, site, context)
  const opening = hole && lab.open([site], hole, { fallbacks: tooNarrow.length > 0 ? tooNarrow : undefined })
  return opening && (yield* screen(lab, opening, context)) === 'holds' ? opening : undefined
}

function* inquire(lab: Lab, site: Site, context: readonly Fill[]): Search<Hole | undefined> {
  const inquiry = site.node.inquire?.(lab.examples)
  if (!inquiry) return undefined
  let step = inquiry.next()
  while (!step.done && !lab.gate.stopped) {
    const fill = { opening: only(site, step.value), node: step.value }
    const outcome = yield* lab.run([...context, fill])
    // A run that was cut off shows no boundary.
    step = inquiry.next(outcome === 'fails' || (outcome === 'unresolved' && isRisky(fill)))
  }
  return step.done ? step.value : undefined
}

function only(site: Site, node: Node): Opening {
  const hole = {
    name: '',
    telling: [node],
    sample: () => node,
    matches: ({ hash }: Node) => hash === node.hash,
  }
  return { sites: [site], hole, borrowed: [] }
}

/** A first, cheap test of one opening. Those that hold are tested further, in groups. */
export function* screen(
  lab: Lab,
  opening: Opening,
  context: readonly Fill[],
): Search<'holds' | 'refuted' | 'invalid'> {
  const { hole, sites } = opening
  const filling = (node: Node): Fill[] => [...context, { opening, node }]
  const telling = hole.telling.filter(
    (node) => node.hash !== sites[0].node.hash && !isTaken(lab, opening, node),
  )
  if ([...telling, ...triedInPlace(opening)].some((node) => lab.hasPassed(filling(node)))) return 'refuted'

  let failing = 0
  let invalid = 0
  for (let index = 0; failing < FAILING_SAMPLES + FAILING_PER_INVALID * invalid; index++) {
    const node = (index < FIRST_TELLING && telling[index]) || sampleOf(opening, lab.random)
    if (isTaken(lab, opening, node) && index < MOST_REDRAWS) continue
    const outcome = yield* lab.run(filling(node))
    if (refutes(outcome, opening)) return 'refuted'
    if (outcome === 'fails') failing++
    else if (++invalid > MOST_INVALID) return 'invalid'
  }
  return 'holds'
}

/** Whether a name may equal another is a question of its own, asked when the holes are known. */
export function isTaken(lab: Lab, { hole }: Opening, sample: Node): boolean {
  return (
    hole.isName === true && lab.parts.some((part) => part.name !== undefined && part.hash === sample.hash)
  )
}

/** Members that the reducer has probably run in this place already, as it hoisted and deleted. */
function triedInPlace({ sites: [{ node }], hole, gap }: Opening): Node[] {
  if (gap !== undefined || node.reread || node.children.length > MOST_CHILDREN) return []
  const inside = Array.from(
    walk(node, (each) => !each.reread),
    (site) => site.node,
  ).slice(1, MOST_CHILDREN)
  return borrow(hole, inside)
}
