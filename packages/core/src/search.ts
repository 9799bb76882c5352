import { type PublishedAlgorithm, reduceAsPublished, type Settings } from './algorithms/published.ts'
import type { Gate, Search } from './gate.ts'
import { adoptKnownResult, inherit, type KnownCause, reduceWithKnownCauses } from './known-cause.ts'
import type { Node } from './node.ts'
import { type CheckedPattern, holds, type Samples, together } from './patterns/check.ts'
import { wordsIn } from './patterns/examples.ts'
import { generalize } from './patterns/generalize.ts'
import { nearestPassing } from './patterns/nearest.ts'
import { SAMPLINGS, type Sampling, type SamplingName } from './patterns/sampling.ts'
import { spotCheck } from './patterns/spot-check.ts'
import { Random } from './random.ts'
import { reduce } from './reducer.ts'
import { nodesOf } from './tree.ts'

export interface SearchOptions {
  readonly seed: number
  readonly generalize: boolean
  readonly deleteOnly: boolean
  readonly hint?: (() => string) | undefined
  readonly refusal?: (() => string | undefined) | undefined
  /** How many samples must fail for each hole. */
  readonly samples?: number | undefined
  /** Asked after the last check of the result. */
  readonly sampling?: (() => SamplingName) | undefined
  readonly constants?: Sampling['constants']
  readonly algorithm: 'auto' | PublishedAlgorithm
  readonly settings: Settings
  readonly knownCauses?: readonly KnownCause[] | undefined
  /** At the end, run the passing input once more, and a few samples of the pattern. */
  readonly rechecks?: boolean | undefined
}

export interface SearchResult {
  readonly minimal: Node
  readonly confirmed: boolean
  readonly complete: boolean
  readonly passing?: Node | undefined
  readonly generalized?: CheckedPattern | undefined
  /** The samples that were run at the end. Undefined if one passed, or none failed. */
  readonly rechecked?: Samples | undefined
}

/** The whole job: reduce, run the result once more, and generalise it. */
export function* search(gate: Gate, options: SearchOptions): Search<SearchResult> {
  if (options.knownCauses?.some(({ isSettled }) => isSettled)) {
    const isFound = adoptKnownResult(gate, options.knownCauses)
    const confirmed = isFound && (yield { candidate: gate.best, purpose: 'confirm' }) === 'fails'
    return { minimal: gate.best, confirmed, complete: true }
  }
  const said = { hint: options.hint?.(), refusal: options.refusal?.() }
  // Only the default reducer supports `deleteOnly`.
  if (options.deleteOnly) yield* reduce(gate, true, said)
  else if (options.algorithm === 'auto') yield* reduceWithKnownCauses(gate, options.knownCauses ?? [], said)
  else yield* reduceAsPublished(gate, options.algorithm, options.settings)
  return yield* conclude(gate, options)
}

/** The steps after any reduction: confirm the result, find the nearest passing input, and generalise. */
export function* conclude(
  gate: Gate,
  options: Omit<SearchOptions, 'algorithm' | 'settings'>,
): Search<SearchResult> {
  const complete = !gate.stopped
  const confirmed = (yield { candidate: gate.best, purpose: 'confirm' }) === 'fails'
  if (!complete || !confirmed) return { minimal: gate.best, confirmed, complete }

  const wantsPattern = options.generalize && !options.deleteOnly
  const controls = gate.passingControls
  const chosen = SAMPLINGS[options.sampling?.() ?? 'full']
  const sampling = { ...chosen, perHole: options.samples ?? chosen.perHole, constants: options.constants }
  const nearest = yield* nearestPassing(gate, wantsPattern ? sampling.neighbours : 0)
  // That the test passes without the culprit says less than that it passes with a sound item in its place.
  const isDeletion =
    nearest === undefined || nodesOf(nearest, isStructure).length < nodesOf(gate.best, isStructure).length
  let passing = (isDeletion && controls[0]) || nearest
  if (passing && options.rechecks) {
    const answer = yield { candidate: passing, purpose: 'recheck' }
    if (answer !== 'passes' && answer !== 'stop') passing = undefined
  }
  gate.reparse('syntax')
  const found: Pick<SearchResult, 'generalized' | 'rechecked'> = wantsPattern
    ? yield* findPattern(gate, sampling, options)
    : {}
  return { minimal: gate.best, confirmed, complete, passing, ...found }
}

const isStructure = (node: Node): boolean => !node.isText

function* findPattern(
  gate: Gate,
  sampling: Sampling,
  {
    seed,
    knownCauses = [],
    rechecks,
    hint,
  }: Pick<SearchOptions, 'seed' | 'knownCauses' | 'rechecks' | 'hint'>,
): Search<Pick<SearchResult, 'generalized' | 'rechecked'>> {
  const random = new Random(`recheck ${seed}`, wordsIn(gate.original))
  if (knownCauses.some(({ hash, holeSites }) => hash === gate.best.hash && holeSites.length === 0)) return {}
  const pattern = inherit(gate, knownCauses)
  const samples = pattern && !pattern.isRefuted && (yield* spotCheck(gate, pattern, random))
  if (pattern && samples && holds(samples)) return { generalized: { pattern, samples }, rechecked: samples }

  const generalized = yield* generalize(gate, new Random(seed), sampling, hint?.())
  if (!generalized || !rechecks || !sampling.hasExamples) return { generalized }
  const first = yield* spotCheck(gate, generalized.pattern, random)
  if (!first || !generalized.alternative) return { generalized, rechecked: first }
  const second = yield* spotCheck(gate, generalized.alternative, random)
  return { generalized, rechecked: second && together(first, second) }
}
