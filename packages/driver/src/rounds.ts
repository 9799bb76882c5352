/** The search for a failure that does not always repeat. */
import { debug } from '@boildown/debug'
import type { Report } from '@boildown/report'
import type { Budget } from './budget.ts'
import type { Repeater } from './repeater.ts'
import type { Search, Searched } from './search.ts'
import type { Answer, Outcome, Trial } from './session/session-types.ts'
import type { Evaluation, Trials } from './target.ts'
import { isMixed, runsToSee } from './unsteady/statistics.ts'

export interface Rounds<E extends Evaluation> {
  original: Trial
  budget: Budget
  repeater: Repeater<E>
  /** A new search, which is first given these answers. */
  start(answers: Answer[]): Search<E>
}

/**
 * Searches until a result holds, each time from the last gain that did. It begins with the search whose single
 * runs have proved unreliable, or with the answers to replay. Undefined if the original did not fail again.
 */
export function* searchInRounds<E extends Evaluation>(
  rounds: Rounds<E>,
  from: Search<E> | Answer[],
): Trials<(Searched<E> & Pick<Report, 'rate'>) | undefined, E> {
  const { repeater, original, budget, start } = rounds
  const { state } = repeater
  if (state.round === 0) yield* repeater.measureOriginal(original)
  if (state.original.failed === 0) return undefined
  let answers = Array.isArray(from)
    ? from
    : isWorthStartingAnew(rounds, from)
      ? []
      : yield* goBack(rounds, from)
  for (state.round ||= 1; ; state.round++) {
    debug('unsteady', () => `${JSON.stringify(state)}, from answer ${answers.length}`)
    const search = start(answers)
    const searched = (yield* search.run()) as Searched<E>
    if (searched.outcome.confirmed || !repeater.hasRoundsLeft) return withRate(searched, repeater)
    // The original's rate may have been measured too high.
    if (!budget.stoppedBy) yield* repeater.measureOriginal(original)
    answers = yield* goBack(rounds, search, search.trail.gains.slice(0, -1))
  }
}

/** Where the original passes at times, so have candidates that hold the failure, and their verdicts mislead. */
function isWorthStartingAnew<E extends Evaluation>(
  { repeater, budget }: Rounds<E>,
  search: Search<E>,
): boolean {
  const { original } = repeater.state
  return isMixed(original) && budget.canAfford(2 * search.trail.answers.length * runsToSee(original, 0.02))
}

/** The answers that lead to the last of these gains that holds. */
function* goBack<E extends Evaluation>(
  { repeater }: Rounds<E>,
  search: Search<E>,
  gains = search.trail.gains,
): Trials<Answer[], E> {
  const held = yield* repeater.lastThatHolds(gains, ({ askedAfter }) => search.routeTo(askedAfter))
  repeater.state.isStrict ||= held !== search.trail.gains.at(-1)
  return search.trail.answersUpTo(held)
}

/** Neither a log nor a known cause is left, since a later search would check them with single runs. */
function withRate<E extends Evaluation>(
  searched: Searched<E>,
  repeater: Repeater<E>,
): Searched<E> & Pick<Report, 'rate'> {
  const { state, result } = repeater
  const unstored = { ...searched, log: undefined }
  if (!state.hasVaried || result.runs === 0) return unstored
  const pattern = byFirstRuns(searched.outcome.pattern, repeater.firstRuns)
  const outcome = { ...searched.outcome, pattern, knownCause: undefined }
  return { ...unstored, outcome, rate: { result, original: state.original } }
}

/** A sample is run until it fails, which would make every figure 100 of 100. The figure's samples are the last. */
function byFirstRuns(pattern: Outcome['pattern'], firstRuns: boolean[]): Outcome['pattern'] {
  if (!pattern) return undefined
  const { run, areAll } = pattern.samples
  if (areAll || pattern.samples === pattern.rechecked || firstRuns.length < run) return undefined
  return { ...pattern, samples: { run, failed: firstRuns.slice(-run).filter(Boolean).length } }
}
