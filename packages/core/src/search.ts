import { type PublishedAlgorithm, reduceAsPublished, type Settings } from './algorithms/published.ts'
import type { Gate, Search } from './gate.ts'
import type { Node } from './node.ts'
import type { CheckedPattern } from './patterns/check.ts'
import { generalize } from './patterns/generalize.ts'
import { nearestPassing } from './patterns/nearest.ts'
import { Random } from './random.ts'
import { reduce } from './reducer.ts'

export interface SearchOptions {
  readonly seed: number
  readonly generalize: boolean
  readonly deleteOnly: boolean
  readonly hint?: (() => string) | undefined
  readonly algorithm: 'auto' | PublishedAlgorithm
  readonly settings: Settings
}

export interface Findings {
  readonly minimal: Node
  readonly confirmed: boolean
  readonly complete: boolean
  readonly passing?: Node | undefined
  readonly generalized?: CheckedPattern | undefined
}

/** The whole job: reduce, run the result once more, and generalise it. */
export function* search(gate: Gate, options: SearchOptions): Search<Findings> {
  // Only the default reducer can promise to replace nothing.
  if (options.algorithm === 'auto' || options.deleteOnly)
    yield* reduce(gate, options.deleteOnly, options.hint?.())
  else yield* reduceAsPublished(gate, options.algorithm, options.settings)
  return yield* conclude(gate, options)
}

/** What follows any reduction. */
export function* conclude(
  gate: Gate,
  options: Omit<SearchOptions, 'algorithm' | 'settings'>,
): Search<Findings> {
  const complete = !gate.stopped
  const confirmed = (yield { candidate: gate.best, purpose: 'confirm' }) === 'fails'
  if (!complete || !confirmed) return { minimal: gate.best, confirmed, complete }

  const wantsPattern = options.generalize && !options.deleteOnly
  const passing = yield* nearestPassing(gate, wantsPattern)
  gate.reread('syntax')
  const generalized = wantsPattern ? yield* generalize(gate, new Random(options.seed), passing) : undefined
  return { minimal: gate.best, confirmed, complete, passing, generalized }
}
