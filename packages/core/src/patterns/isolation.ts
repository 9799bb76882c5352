// DDSET's isolation: holes must hold together. Filling them all in one run also saves most runs.
import type { Search } from '../gate.ts'
import type { Node } from '../node.ts'
import { isTaken, MOST_HOLES, narrow } from './abstraction.ts'
import { type GeneralizerContext, isRisky, refutes, type SampleResult } from './context.ts'
import { membersAmong } from './examples.ts'
import { countShown, draw, type Fill, type HoleSite } from './hole-site.ts'

const EDGE_CASES_FROM_ORIGINAL = 5
const MOST_SIBLINGS = 4

/** Fills with which the input no longer fails the same way, and the result of that run. */
export interface Refutation {
  readonly fills: readonly Fill[]
  readonly result: SampleResult
}

/** Narrows `holeSites` until they hold together. In every run, `otherFills` fills other parts of the input. */
export function* isolate(
  context: GeneralizerContext,
  found: readonly HoleSite[],
  otherFills: readonly Fill[],
): Search<HoleSite[]> {
  let holeSites = [...found]
  while (holeSites.length > 0 && countShown(holeSites) <= MOST_HOLES && !context.gate.stopped) {
    const refutation = yield* findRefutation(context, holeSites, otherFills)
    if (!refutation) break
    holeSites = yield* revise(context, holeSites, refutation, otherFills)
  }
  return holeSites
}

/**
 * Narrows the hole sites that are to blame for a refutation. Each is searched again with the other blamed
 * ones filled so that they do not cause the failure. So of several independent causes, all are found.
 */
export function* revise(
  context: GeneralizerContext,
  holeSites: readonly HoleSite[],
  refutation: Refutation,
  otherFills: readonly Fill[],
): Search<HoleSite[]> {
  const blamed = yield* blame(context, refutation, otherFills)
  const revised: HoleSite[] = []
  for (const holeSite of holeSites) {
    const partners = blamed.get(holeSite)
    if (!partners) {
      revised.push(holeSite)
      continue
    }
    if (holeSite.gap !== undefined && refutation.result === 'passes') context.closed.push(holeSite)
    const harmless = [...otherFills, ...partners]
    const narrower = yield* narrow(context, holeSite, harmless)
    revised.push(...(partners.length > 0 ? yield* isolate(context, narrower, harmless) : narrower))
  }
  return revised
}

/** Finds a minimal set of fills that loses the failure. Maps each of its hole sites to the set's other fills. */
function* blame(
  context: GeneralizerContext,
  { fills, result }: Refutation,
  otherFills: readonly Fill[],
): Search<Map<HoleSite, Fill[]>> {
  function* suffices(some: readonly Fill[]): Search<boolean> {
    return some.length > 0 && (yield* context.run([...otherFills, ...some])) === result
  }
  let needed = fills
  for (const fill of fills) {
    const others = needed.filter((other) => other !== fill)
    if (yield* suffices(others)) needed = others
  }
  // Blame what was inserted at a gap before what replaced a part of the input.
  const additions = needed.filter(({ holeSite }) => holeSite.gap !== undefined)
  if (additions.length > 0) return new Map(additions.map(({ holeSite }) => [holeSite, []]))

  const blamed = new Map(needed.map((fill) => [fill.holeSite, needed.filter((other) => other !== fill)]))
  // Where any two of three parts make the failure, the third is a cause as well.
  const rest = needed.slice(1)
  for (const fill of rest.length > 0 ? fills : []) {
    if (!blamed.has(fill.holeSite) && (yield* suffices([...rest, fill]))) blamed.set(fill.holeSite, rest)
  }
  return blamed
}

function* findRefutation(
  context: GeneralizerContext,
  holeSites: readonly HoleSite[],
  otherFills: readonly Fill[],
): Search<Refutation | undefined> {
  const untried = holeSites.filter((holeSite) => !context.edgeCasesRun.has(holeSite))
  const edgeCases = untried.map((holeSite) =>
    edgeCasesOf(context, holeSite).map((node) => ({ holeSite, node })),
  )
  const queues = edgeCases.map((fills) => fills.filter((fill) => !isRisky(fill)))
  while (queues.some((queue) => queue.length > 0)) {
    const refutation = yield* runTogether(context, nextRound(queues), otherFills)
    if (refutation) return refutation
  }
  for (const fills of edgeCases) {
    // A risky sample may cost a time-out, so they run one by one, and only until one is unresolved.
    for (const fill of fills.filter(isRisky)) {
      const result = yield* context.run([...otherFills, fill])
      if (result === 'passes') return { fills: [fill], result }
      if (result !== 'fails') break
    }
  }
  for (const holeSite of untried) context.edgeCasesRun.add(holeSite)
  for (let count = 0; count < context.sampling.joint && untried.length > 0 && holeSites.length > 1; count++) {
    const fills = draw(context.root, holeSites, context.random)
    const result = yield* context.run([...otherFills, ...fills])
    if (result === 'passes') return { fills, result }
  }
  return undefined
}

/** A hole's edge cases, and members from the input itself, which random samples would never equal. */
function edgeCasesOf(context: GeneralizerContext, holeSite: HoleSite): Node[] {
  const { hole, fromOriginal } = holeSite
  const siblings = membersAmong(
    hole,
    context.parts.toSorted((a, b) => a.size - b.size),
  ).slice(0, MOST_SIBLINGS)
  return [...hole.edgeCases, ...siblings, ...fromOriginal.slice(0, EDGE_CASES_FROM_ORIGINAL)].filter(
    (node) => !isTaken(context, holeSite, node),
  )
}

/** Takes the head of each queue. A name that another hole site has just taken waits for the next round. */
function nextRound(queues: readonly Fill[][]): Fill[] {
  const fills: Fill[] = []
  for (const queue of queues) {
    const [head] = queue
    if (!head || (head.holeSite.hole.isName && fills.some(({ node }) => node.hash === head.node.hash)))
      continue
    fills.push(head)
    queue.shift()
  }
  return fills
}

/** Runs the fills at once. One invalid sample would hide what the others show, so such a group is halved. */
function* runTogether(
  context: GeneralizerContext,
  fills: readonly Fill[],
  otherFills: readonly Fill[],
): Search<Refutation | undefined> {
  const [first, second] = fills
  if (!first) return undefined
  const result = yield* context.run([...otherFills, ...fills])
  if (result === 'fails' || result === 'stop') return undefined
  if (result === 'passes' || !second) return refutes(result, first.holeSite) ? { fills, result } : undefined
  const half = fills.length >> 1
  return (
    (yield* runTogether(context, fills.slice(0, half), otherFills)) ??
    (yield* runTogether(context, fills.slice(half), otherFills))
  )
}
