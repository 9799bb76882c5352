import { debug } from '@boildown/debug'
import { clock, type Report, type Tally } from '@boildown/report'
import type { Budget } from './budget.ts'
import { runTrial } from './run-trial.ts'
import type { Answer, Trial } from './session/session-types.ts'
import type { Evaluation, Route, Trials, Unsteadiness } from './target.ts'
import { MOST_RETRIES } from './unsteady/retries.ts'
import {
  failsOften,
  holds,
  isMixed,
  isSeldom,
  NO_RUNS,
  runsToSee,
  sum,
  withRun,
} from './unsteady/statistics.ts'
import type { Gain } from './unsteady/trail.ts'

/** The runs of one trial. */
export interface Series<E> {
  tally: Tally
  /** The last that failed, or else the last. */
  evaluation: E | undefined
  /** A limit ended it. */
  isCutShort: boolean
}

export interface Judged<E> {
  answer: Answer
  evaluation: E | undefined
}

/** The original is run until it has failed this often, or for this many runs. */
const [ENOUGH_FAILURES, LONGEST_MEASUREMENT] = [30, 600]
/** The chance of taking a failing input for a passing one. What a report shows needs a hundred right verdicts. */
const MISS = { reducing: 0.02, shown: 0.001 }
/** After so many candidates in a row that fail too seldom, the best is at the edge, where each verdict is costly. */
const MOST_CLOSE_CALLS = { candidates: 15, runs: 4000 }
const LAST_ROUND = 4

/** Gives verdicts on a failure that does not always repeat, each from as many runs as it needs. */
export class Repeater<E extends Evaluation> {
  readonly state: Unsteadiness
  /** Of the last check. */
  result: Tally = NO_RUNS
  /** For each sample of a pattern, whether its first run failed. */
  readonly firstRuns: boolean[] = []
  readonly #budget: Budget
  /** The runs so far of each input that has failed, by its key. */
  readonly #failing = new Map<string, Series<E>>()
  /** Since a candidate last failed often enough. */
  #closeCalls: Tally[] = []

  constructor(budget: Budget, state: Unsteadiness) {
    this.#budget = budget
    this.state = state
    budget.keepRoomFor(state.original.runs)
  }

  /** Adds to what is known of how often the original fails. */
  *measureOriginal(trial: Trial): Trials<void, E> {
    const series = yield* this.#repeat(
      trial,
      undefined,
      ({ runs, failed }) =>
        failed >= ENOUGH_FAILURES || runs >= (failed > 0 ? LONGEST_MEASUREMENT : MOST_RETRIES),
      this.#budget.measurement(),
    )
    this.state.original = sum(this.state.original, series.tally)
    this.#budget.keepRoomFor(this.#measuredRuns)
  }

  /** At first one failure is enough for a candidate. Once a result has not held, it must fail often. */
  *judge(trial: Trial, route: Route): Trials<Judged<E>, E> {
    const { original, isStrict } = this.state
    if (trial.purpose === 'reduce' && this.#isAtEdge) return { answer: 'unresolved', evaluation: undefined }
    const isReducing = trial.purpose === 'reduce' || trial.purpose === 'control'
    const mostRuns = isReducing ? runsToSee(original, MISS.reducing) : runsToSee(this.result, MISS.shown)
    const decide = (tally: Tally): boolean | undefined =>
      isStrict && trial.purpose === 'reduce'
        ? failsOften(tally, original)
        : tally.failed > 0 || (tally.runs >= mostRuns ? false : undefined)
    const { tally, evaluation, isCutShort } = yield* this.#repeat(
      trial,
      route,
      (sofar) => decide(sofar) !== undefined,
      () => this.#budget.allows(trial),
    )
    if (isCutShort) return { answer: 'stop', evaluation: undefined }
    if (trial.purpose === 'generalize') this.firstRuns.push(tally.runs === 1 && tally.failed === 1)
    if (trial.purpose === 'reduce' && tally.failed > 0)
      this.#closeCalls = decide(tally) ? [] : [...this.#closeCalls, tally]
    // One that fails seldom does not pass.
    const otherwise = evaluation?.verdict === 'passes' ? 'passes' : 'unresolved'
    return { answer: decide(tally) ? 'fails' : otherwise, evaluation }
  }

  /** Measures the result on new runs. One that fails seldom stands only if there is no way to find a better. */
  *lastCheck(trial: Trial, route: Route): Trials<Judged<E>, E> {
    const { original, round } = this.state
    const mayGoOn = this.#budget.measurement()
    const fresh = yield* this.#repeat(
      trial,
      route,
      ({ runs }) => runs >= this.#measuredRuns,
      (count) => (count === 0 && this.#budget.hasRunsFor(1)) || mayGoOn(count),
    )
    const { tally, evaluation } = (fresh.isCutShort && this.#failing.get(trial.key)) || fresh
    this.result = tally
    this.#closeCalls = []
    // In a hurry, only a clear shortfall is worth the risk of a larger result.
    const isWorthMore =
      this.#budget.canAfford(4 * this.#measuredRuns) ||
      (isSeldom(tally, original) && this.#budget.measurement()(0))
    const isFinal = round >= LAST_ROUND || !isWorthMore
    return {
      answer: holds(tally, original) || (isFinal && tally.failed > 1) ? 'fails' : 'unresolved',
      evaluation,
    }
  }

  /** For a search that may get no time for its last check. */
  rateSoFar(gain: Gain | undefined): Report['rate'] {
    const result = gain && this.#failing.get(gain.trial.key)?.tally
    return result && this.state.hasVaried ? { result, original: this.state.original } : undefined
  }

  get hasRoundsLeft(): boolean {
    return this.state.round < LAST_ROUND
  }

  /** The last gain that fails about as often as the original, by bisection. The very last is the likeliest. */
  *lastThatHolds(gains: Gain[], routeTo: (gain: Gain) => Route): Trials<Gain | undefined, E> {
    const { original } = this.state
    let [good, bad] = [-1, gains.length]
    for (let index = bad - 1; index > good; index = (good + bad) >> 1) {
      const gain = gains[index] as Gain
      const { tally } = yield* this.#repeat(
        gain.trial,
        routeTo(gain),
        (sofar) => failsOften(sofar, original) !== undefined || sofar.runs >= 2 * this.#measuredRuns,
        this.#budget.measurement(),
      )
      if (failsOften(tally, original) ?? holds(tally, original)) good = index
      else bad = index
    }
    return gains[good]
  }

  get #isAtEdge(): boolean {
    const { candidates, runs } = MOST_CLOSE_CALLS
    return this.#closeCalls.length >= candidates && this.#closeCalls.reduce(sum).runs >= runs
  }

  /** As many as show the original's failure often enough. */
  get #measuredRuns(): number {
    const { runs, failed } = this.state.original
    return Math.min(Math.ceil((ENOUGH_FAILURES * runs) / Math.max(failed, 1)), LONGEST_MEASUREMENT)
  }

  *#repeat(
    trial: Trial,
    route: Route | undefined,
    isEnough: (tally: Tally) => boolean,
    mayGoOn: (count: number) => boolean,
  ): Trials<Series<E>, E> {
    const series: Series<E> = { tally: NO_RUNS, evaluation: undefined, isCutShort: false }
    do {
      const askedAt = clock.now()
      const evaluation = mayGoOn(series.tally.runs)
        ? yield* runTrial<E>(this.#budget, { ...trial, mustRun: true }, route)
        : undefined
      series.isCutShort = !evaluation
      if (!evaluation) break
      const { verdict, runs, milliseconds = clock.now() - askedAt } = evaluation
      if (verdict === 'fails' || series.tally.failed === 0) series.evaluation = evaluation
      series.tally = withRun(series.tally, verdict === 'fails')
      if (!route && verdict === 'unresolved') this.state.hasOtherFailures = true
      // A run that passes may take far longer than one that throws.
      else if (!route) this.#budget.noteDuration(milliseconds)
      // An invalid candidate stays invalid, and one that hangs is costly to try again.
      const isInvalid = verdict === 'unresolved' && series.tally.failed === 0 && !this.state.hasOtherFailures
      if (isInvalid || runs === 0) break
    } while (!isEnough(series.tally))
    this.#note(trial, series)
    return series
  }

  #note({ key, purpose }: Trial, series: Series<E>): void {
    debug('repeats', `${purpose} ${key} failed in ${series.tally.failed} of ${series.tally.runs}`)
    this.state.hasVaried ||= isMixed(series.tally)
    const earlier = this.#failing.get(key)
    if (purpose === 'generalize' || (series.tally.failed === 0 && !earlier)) return
    const { evaluation } = series.tally.failed > 0 || !earlier ? series : earlier
    this.#failing.set(key, { ...series, evaluation, tally: sum(series.tally, earlier?.tally ?? NO_RUNS) })
  }
}
