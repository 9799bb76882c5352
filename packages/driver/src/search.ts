import type { SamplingName } from '@boildown/core'
import { debug } from '@boildown/debug'
import { clock, type Details, type Report } from '@boildown/report'
import type { Budget } from './budget.ts'
import type { Judged, Repeater } from './repeater.ts'
import { runTrial } from './run-trial.ts'
import type { StoredKnownCause } from './session/known-cause.ts'
import type { Answer, Outcome, SerialSession, Trial, Verdict } from './session/session-types.ts'
import type { Evaluation, Policy, Route, Trials } from './target.ts'
import { type InputLabel, toReport } from './to-report.ts'
import { rateOf } from './unsteady/statistics.ts'
import { areAlike, type Clearance, clearOfEdge, quotesTime } from './unsteady/time-edge.ts'
import { Trail } from './unsteady/trail.ts'
import { toVerdictLog, type VerdictLog, verdictsIn } from './verdict-log.ts'

export interface SearchPlan<E extends Evaluation> {
  inputs: InputLabel[]
  session: SerialSession
  policy: Policy<E>
  budget: Budget
  /** How the original failed. */
  first: E
  knownCauses: StoredKnownCause[]
  storedLog?: VerdictLog | undefined
  /** The answers from before a restart. */
  resumed: Answer[]
  /** What was chosen before a restart, or for the stored log. */
  sampling: SamplingName | undefined
  /** For a failure that does not always repeat. Without it, a verdict is one run. */
  repeater?: Repeater<E> | undefined
  /** For a failure by time, whose first search has ended at the edge. */
  clearance?: Clearance | undefined
  /** After the last check of the result. */
  onConfirmed?: ((last: E, somePassed: boolean) => void) | undefined
}

export interface Searched<E> {
  outcome: Outcome
  /** The last check of the result. */
  last: E
  /** The result, and the samples of its pattern that failed in this process. */
  examples: { trial: Trial; evaluation: E }[]
  /** Absent where a replay could not be trusted. */
  log: VerdictLog | undefined
  somePassed: boolean
  /** One passed before the last check of the result. */
  smallerPassed: boolean
  sizes: Details['sizes']
}

/** What a report shows is always run, and never taken from a stored log. */
const isShown = ({ purpose }: Trial): boolean => purpose === 'confirm' || purpose === 'recheck'

/** How often a result must fail whose search is suspect. */
const SUSPECT_CHECKS = 5
/** A sample that passes after this many have failed is run again, or a pattern would be tried until it is lucky. */
const LONG_STREAK = 30

/** Answers one session's trials: from a log where there is one, and otherwise by a run, within the budget. */
export class Search<E extends Evaluation> {
  readonly trail = new Trail()
  /** Set if it has ended at the edge of a time limit. */
  retreat: ReturnType<typeof clearOfEdge>
  readonly #plan: SearchPlan<E>
  readonly #stored: Verdict[]
  readonly #answers = this.trail.answers
  readonly #examples: Searched<E>['examples'] = []
  #last: E
  /** Of the trial in hand, if it was run. */
  #evaluation: E | undefined
  #milliseconds: number | undefined
  /** Of the last candidate that failed, if it was run. */
  #failure: E | undefined
  /** How many samples in a row have failed. */
  #streak = 0
  /** Two runs of one input have disagreed. */
  #hasDisagreed = false
  #isPatternStored = false
  #sampling: SamplingName | undefined

  constructor(plan: SearchPlan<E>) {
    this.#plan = plan
    this.#stored = plan.storedLog ? verdictsIn(plan.storedLog) : []
    this.#last = plan.first
    this.#sampling = plan.sampling
  }

  /** Throws when the search takes another course than its stored log. Undefined where its result is not to be trusted. */
  *run(): Trials<Searched<E> | undefined, E> {
    const { session, policy, knownCauses, storedLog } = this.#plan
    const keys: string[] = []
    const sizes: Details['sizes'] = [[0, session.best().sizeBefore]]
    let smallerPassed = false
    let step = session.search.next()
    while (!step.done) {
      const trial = step.value
      ;[this.#evaluation, this.#milliseconds] = [undefined, undefined]
      const answer = yield* this.#answer(trial)
      this.#checkCourse(trial, answer)
      if (trial.purpose === 'confirm') this.retreat = this.#retreatFromEdge()
      if (this.#hasDisagreed || this.retreat) return undefined
      keys.push(trial.key)
      policy.onAnswer?.(answer, this.#sampling)
      if (trial.purpose === 'confirm' && answer === 'fails') {
        session.setSampling?.(this.#sampling ?? 'full')
        smallerPassed = this.#answers.includes('passes')
        this.#plan.onConfirmed?.(this.#last, smallerPassed)
      }
      step = session.search.next(answer)
      const isGain = this.trail.note(trial, answer, session.best(), this.#milliseconds)
      const size = session.best().sizeAfter
      if (size !== sizes.at(-1)?.[1] || trial.purpose === 'confirm') sizes.push([keys.length, size])
      debug(
        'trial',
        `${keys.length} ${trial.purpose} ${trial.key} ${answer}${this.#evaluation ? '' : ' (not run)'}, best size ${size}`,
      )
      if (trial.purpose === 'reduce' && answer === 'fails') this.#failure = this.#evaluation
      this.#reportProgress(isGain)
    }
    debug('passes', () => JSON.stringify(session.statistics?.()))
    const log = { ...toVerdictLog(knownCauses, this.#answers, keys), sampling: this.#sampling }
    return {
      outcome: storedLog ? this.#checkedPartOf(step.value) : step.value,
      last: this.#last,
      examples: this.#examples,
      log: this.#plan.clearance
        ? undefined
        : storedLog && storedLog.answers.length >= log.answers.length
          ? storedLog
          : log,
      somePassed: this.#answers.includes('passes'),
      smallerPassed,
      sizes,
    }
  }

  /** What leads another process to the trial that follows this many answers. */
  routeTo(count: number): Route {
    const answers = count === this.#answers.length ? this.#answers : this.#answers.slice(0, count)
    return { knownCauses: this.#plan.knownCauses, answers, sampling: this.#sampling }
  }

  *#answer(trial: Trial): Trials<Answer, E> {
    const { session, budget, resumed, storedLog, clearance } = this.#plan
    const index = this.#answers.length
    const stored = isShown(trial) ? undefined : this.#stored[index]
    this.#isPatternStored ||= stored !== undefined && trial.purpose === 'generalize'
    const known = stored ?? resumed[index]
    // A limit that was reached before a restart is still reached, and says which it is.
    if (known === 'stop' && budget.allows(trial)) budget.stoppedBy = 'totalTimeLimit'
    if (trial.purpose === 'confirm') {
      // The report needs this process's own run of the result.
      const answer =
        (known ?? 'fails') === 'fails' ? yield* this.#lastCheck(trial, known !== undefined) : known
      // What an earlier search has left may simply not apply.
      const isOwn = !storedLog && !this.#isSettled && !this.#plan.repeater
      this.#hasDisagreed = isOwn && answer !== 'fails' && answer !== 'stop'
      return answer as Answer
    }
    if (known === 'fails' && session.learnsFromRuns) yield* this.#run(trial)
    if (known !== undefined) return known
    if (!budget.allows(trial)) return 'stop'
    if (clearance && trial.purpose === 'reduce') return yield* this.#runClearOfEdge(trial, clearance)
    const answer = yield* this.#run(trial)
    if (trial.purpose === 'generalize' && !this.#plan.repeater && !storedLog)
      yield* this.#watchStreak(trial, answer)
    return answer
  }

  get #isSettled(): boolean {
    return this.#plan.knownCauses.some(({ isSettled }) => isSettled)
  }

  /** Time decides a failure that states its own, or that comes and goes at the edge. */
  #retreatFromEdge(): Search<E>['retreat'] {
    const { budget, first, repeater, clearance, storedLog } = this.#plan
    if (repeater || clearance || storedLog) return undefined
    const retreat = clearOfEdge(this.trail, budget.duration)
    const result = this.trail.gains.at(-1)?.milliseconds
    // A busy machine delays runs too, but seldom so that the one which passed is as slow as the one which failed.
    if (!retreat || (this.#hasDisagreed && areAlike(this.#milliseconds, result))) return retreat
    const ofResult = quotesTime(this.#failure?.evidence?.(), result)
    return ofResult && quotesTime(first.evidence?.(), budget.duration) ? retreat : undefined
  }

  *#runClearOfEdge(trial: Trial, { least }: Clearance): Trials<Answer, E> {
    if (least === undefined) return 'unresolved'
    const answer = yield* this.#run({ ...trial, mustRun: true })
    return answer === 'fails' && (this.#milliseconds ?? 0) < least ? 'unresolved' : answer
  }

  *#watchStreak(trial: Trial, answer: Answer): Trials<void, E> {
    if (answer === 'fails') this.#streak++
    if (answer !== 'passes') return
    if (this.#streak >= LONG_STREAK && this.#plan.budget.allows(trial))
      this.#hasDisagreed = (yield* this.#run({ ...trial, mustRun: true })) === 'fails'
    this.#streak = 0
  }

  *#lastCheck(trial: Trial, isReplayed: boolean): Trials<Answer, E> {
    const { session, budget, policy, first, repeater } = this.#plan
    const isSpent = budget.stoppedBy === 'maxRuns' ? !budget.hasRunsFor(1) : budget.stoppedBy !== undefined
    if (isSpent && trial.key === session.original.key && !repeater) {
      this.#last = first
      return 'fails'
    }
    const checks =
      repeater || isReplayed || this.#isSettled
        ? 1
        : (policy.lastChecks ?? (this.trail.isSuspect() ? SUSPECT_CHECKS : 1))
    const mayGoOn = policy.lastChecks === undefined ? budget.measurement() : () => budget.hasRunsFor(1)
    let [answer, shortest]: [Answer, number] = ['fails', Infinity]
    for (let count = 0; count === 0 || (count < checks && answer === 'fails' && mayGoOn(count)); count++) {
      if (count > 0) this.#examples.pop()
      const [start, runs] = [clock.now(), budget.runs]
      answer = yield* this.#run(trial)
      shortest = Math.min(shortest, (clock.now() - start) / (budget.runs - runs || 1))
    }
    // Some samples take many runs to fail, and those that pass take more.
    if (repeater) shortest *= 3 / rateOf(repeater.result)
    if (policy.scalesSampling) this.#sampling ??= budget.samplingFor(shortest)
    return answer
  }

  *#run(trial: Trial): Trials<Answer, E> {
    const askedAt = clock.now()
    const { answer, evaluation } = yield* this.#judge(trial, this.routeTo(this.#answers.length))
    if (!evaluation) return answer
    this.#evaluation = evaluation
    if (evaluation.runs !== 0) this.#milliseconds = (clock.now() - askedAt) / (evaluation.runs ?? 1)
    if (trial.purpose === 'confirm') this.#last = evaluation
    if (answer === 'fails' && isShown(trial)) this.#examples.push({ trial, evaluation })
    return answer
  }

  *#judge(trial: Trial, route: Route): Trials<Judged<E>, E> {
    const { budget, repeater } = this.#plan
    if (repeater)
      return yield* trial.purpose === 'confirm'
        ? repeater.lastCheck(trial, route)
        : repeater.judge(trial, route)
    const evaluation = yield* runTrial<E>(budget, trial, route)
    return { answer: evaluation?.verdict ?? 'stop', evaluation }
  }

  #checkCourse({ key }: Trial, answer: Answer): void {
    const index = this.#answers.length
    const differs = answer !== (this.#stored[index] ?? answer) && answer !== 'stop'
    if (differs || (index + 1 === this.#stored.length && key !== this.#plan.storedLog?.lastKey)) {
      throw new Error('the search took another course than its stored log')
    }
  }

  #reportProgress(isNewBest: boolean): void {
    const { inputs, session, policy, budget, repeater } = this.#plan
    const failure = this.#failure
    const isGain = isNewBest && failure !== undefined
    if (!this.#evaluation || (!isGain && this.#evaluation.runs === 0)) return
    const best = session.best()
    const { runs, milliseconds } = budget
    const rate = repeater?.rateSoFar(this.trail.gains.at(-1))
    const report = (): Report =>
      toReport(inputs, best, { runs, milliseconds, rate, ...failure?.evidence?.() })
    const progress = { sizeBefore: best.sizeBefore, size: best.sizeAfter, runs }
    policy.onProgress?.(progress, isGain ? { best, report } : undefined)
  }

  /** Of a stored result, nothing is shown that this run did not see for itself. */
  #checkedPartOf(outcome: Outcome): Outcome {
    const { pattern, passes } = outcome
    const samples = this.#isPatternStored ? pattern?.rechecked : pattern?.samples
    return {
      ...outcome,
      pattern: pattern && samples && { ...pattern, samples },
      passes: this.#answers.includes('stop') ? undefined : passes,
    }
  }
}
