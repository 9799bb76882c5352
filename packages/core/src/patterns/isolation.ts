// DDSET's isolation: holes must hold together. Filling them all in one run also saves most runs.
import type { Search } from '../gate.ts'
import type { Node } from '../node.ts'
import { isTaken, MOST_HOLES, narrow } from './abstraction.ts'
import { borrow } from './examples.ts'
import { isRisky, type Lab, type Outcome, refutes } from './lab.ts'
import { countShown, draw, type Fill, type Opening } from './opening.ts'

const JOINT_SAMPLES = 8
const BORROWED_TELLING = 5
const MOST_SIBLINGS = 4

/** Fills that together lose the failure, and how. */
export interface Refutation {
  readonly fills: readonly Fill[]
  readonly outcome: Outcome
}

/** Narrows `openings` until they hold together. In every run, `context` fills other parts of the input. */
export function* isolate(lab: Lab, found: readonly Opening[], context: readonly Fill[]): Search<Opening[]> {
  let openings = [...found]
  while (openings.length > 0 && countShown(openings) <= MOST_HOLES && !lab.gate.stopped) {
    const refutation = yield* challenge(lab, openings, context)
    if (!refutation) break
    openings = yield* revise(lab, openings, refutation, context)
  }
  return openings
}

/**
 * Narrows the openings that are to blame. Each is explored again while its accomplices stay
 * harmless, so that none of several independent causes hides behind another.
 */
export function* revise(
  lab: Lab,
  openings: readonly Opening[],
  refutation: Refutation,
  context: readonly Fill[],
): Search<Opening[]> {
  const culprits = yield* blame(lab, refutation, context)
  const revised: Opening[] = []
  for (const opening of openings) {
    const accomplices = culprits.get(opening)
    if (!accomplices) {
      revised.push(opening)
      continue
    }
    if (opening.gap !== undefined && refutation.outcome === 'passes') lab.closed.push(opening)
    const harmless = [...context, ...accomplices]
    const narrower = yield* narrow(lab, opening, harmless)
    revised.push(...(accomplices.length > 0 ? yield* isolate(lab, narrower, harmless) : narrower))
  }
  return revised
}

/** Each opening of a least set that loses the failure, with the fills of the rest of that set. */
function* blame(
  lab: Lab,
  { fills, outcome }: Refutation,
  context: readonly Fill[],
): Search<Map<Opening, Fill[]>> {
  function* suffices(some: readonly Fill[]): Search<boolean> {
    return some.length > 0 && (yield* lab.run([...context, ...some])) === outcome
  }
  let needed = fills
  for (const fill of fills) {
    const others = needed.filter((other) => other !== fill)
    if (yield* suffices(others)) needed = others
  }
  // What was only added to the input gives way before what was in it.
  const additions = needed.filter(({ opening }) => opening.gap !== undefined)
  if (additions.length > 0) return new Map(additions.map(({ opening }) => [opening, []]))

  const culprits = new Map(needed.map((fill) => [fill.opening, needed.filter((other) => other !== fill)]))
  // Where any two of three parts make the failure, the third is a cause as well.
  const rest = needed.slice(1)
  for (const fill of rest.length > 0 ? fills : []) {
    if (!culprits.has(fill.opening) && (yield* suffices([...rest, fill]))) culprits.set(fill.opening, rest)
  }
  return culprits
}

function* challenge(
  lab: Lab,
  openings: readonly Opening[],
  context: readonly Fill[],
): Search<Refutation | undefined> {
  const untried = openings.filter((opening) => !lab.vetted.has(opening))
  const telling = untried.map((opening) => tellingOf(lab, opening).map((node) => ({ opening, node })))
  const queues = telling.map((fills) => fills.filter((fill) => !isRisky(fill)))
  while (queues.some((queue) => queue.length > 0)) {
    const refutation = yield* runTogether(lab, nextRound(queues), context)
    if (refutation) return refutation
  }
  for (const fills of telling) {
    // Each may cost a time-out, so they go one by one, and only until the first does.
    for (const fill of fills.filter(isRisky)) {
      const outcome = yield* lab.run([...context, fill])
      if (outcome === 'passes') return { fills: [fill], outcome }
      if (outcome !== 'fails') break
    }
  }
  for (const opening of untried) lab.vetted.add(opening)
  for (let count = 0; count < JOINT_SAMPLES && untried.length > 0 && openings.length > 1; count++) {
    const fills = draw(lab.root, openings, lab.random)
    const outcome = yield* lab.run([...context, ...fills])
    if (outcome === 'passes') return { fills, outcome }
  }
  return undefined
}

/** Random samples would never equal another part of the input, so those parts are tried too. */
function tellingOf(lab: Lab, opening: Opening): Node[] {
  const { hole, borrowed } = opening
  const siblings = borrow(
    hole,
    lab.parts.toSorted((a, b) => a.size - b.size),
  ).slice(0, MOST_SIBLINGS)
  return [...hole.telling, ...siblings, ...borrowed.slice(0, BORROWED_TELLING)].filter(
    (node) => !isTaken(lab, opening, node),
  )
}

/** The head of each queue. A name that another opening has just taken waits a round. */
function nextRound(queues: readonly Fill[][]): Fill[] {
  const fills: Fill[] = []
  for (const queue of queues) {
    const [head] = queue
    if (!head || (head.opening.hole.isName && fills.some(({ node }) => node.hash === head.node.hash)))
      continue
    fills.push(head)
    queue.shift()
  }
  return fills
}

/** A sample that is not valid would hide what the others show, so such a group is halved. */
function* runTogether(
  lab: Lab,
  fills: readonly Fill[],
  context: readonly Fill[],
): Search<Refutation | undefined> {
  const [first, second] = fills
  if (!first) return undefined
  const outcome = yield* lab.run([...context, ...fills])
  if (outcome === 'fails' || outcome === 'stop') return undefined
  if (outcome === 'passes' || !second) return refutes(outcome, first.opening) ? { fills, outcome } : undefined
  const half = fills.length >> 1
  return (
    (yield* runTogether(lab, fills.slice(0, half), context)) ??
    (yield* runTogether(lab, fills.slice(half), context))
  )
}
