import type { SamplingName } from '@boildown/core'
import { debug } from '@boildown/debug'
import { clock, type Details, type Report } from '@boildown/report'
import type { Budget } from './budget.ts'
import type { StoredKnownCause } from './session/known-cause.ts'
import type { Answer, Outcome, SerialSession, Trial, Verdict } from './session/session-types.ts'
import type { Evaluation, Policy, Trials } from './target.ts'
import { type InputLabel, toReport } from './to-report.ts'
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
  /** After the last check of the result. */
  onConfirmed?: ((last: E, somePassed: boolean) => void) | undefined
}

export interface Searched<E> {
  outcome: Outcome
  /** The last check of the result. */
  last: E
  /** The result, and the samples of its pattern that failed in this process. */
  examples: { trial: Trial; evaluation: E }[]
  log: VerdictLog
  somePassed: boolean
  sizes: Details['sizes']
}

/** What a report shows is always run, and never taken from a stored log. */
const isShown = ({ purpose }: Trial): boolean => purpose === 'confirm' || purpose === 'recheck'

/** Answers one session's trials: from a log where there is one, and otherwise by a run, within the budget. */
export class Search<E extends Evaluation> {
  readonly #plan: SearchPlan<E>
  readonly #stored: Verdict[]
  readonly #answers: Answer[] = []
  readonly #examples: Searched<E>['examples'] = []
  #last: E
  /** Of the trial in hand, if it was run. */
  #evaluation: E | undefined
  /** The last candidate that failed. It becomes the best once its controls have been run. */
  #contender: { key: string; evaluation: E } | undefined
  #isPatternStored = false
  #sampling: SamplingName | undefined

  constructor(plan: SearchPlan<E>) {
    this.#plan = plan
    this.#stored = plan.storedLog ? verdictsIn(plan.storedLog) : []
    this.#last = plan.first
    this.#sampling = plan.sampling
  }

  /** Throws when the search takes another course than its stored log. */
  *run(): Trials<Searched<E>, E> {
    const { session, policy, knownCauses, storedLog } = this.#plan
    const keys: string[] = []
    const sizes: Details['sizes'] = [[0, session.best().sizeBefore]]
    let step = session.search.next()
    while (!step.done) {
      const trial = step.value
      this.#evaluation = undefined
      const answer = yield* this.#answer(trial)
      this.#checkCourse(trial, answer)
      this.#answers.push(answer)
      keys.push(trial.key)
      policy.onAnswer?.(answer, this.#sampling)
      if (trial.purpose === 'confirm' && answer === 'fails') {
        session.setSampling?.(this.#sampling ?? 'full')
        this.#plan.onConfirmed?.(this.#last, this.#answers.includes('passes'))
      }
      step = session.search.next(answer)
      const size = session.best().sizeAfter
      if (size !== sizes.at(-1)?.[1] || trial.purpose === 'confirm') sizes.push([keys.length, size])
      debug(
        'trial',
        `${keys.length} ${trial.purpose} ${trial.key} ${answer}${this.#evaluation ? '' : ' (not run)'}, best size ${size}`,
      )
      this.#reportProgress(trial, answer)
    }
    debug('passes', () => JSON.stringify(session.statistics?.()))
    const log = { ...toVerdictLog(knownCauses, this.#answers, keys), sampling: this.#sampling }
    return {
      outcome: storedLog ? this.#checkedPartOf(step.value) : step.value,
      last: this.#last,
      examples: this.#examples,
      log: storedLog && storedLog.answers.length >= log.answers.length ? storedLog : log,
      somePassed: this.#answers.includes('passes'),
      sizes,
    }
  }

  *#answer(trial: Trial): Trials<Answer, E> {
    const { session, budget, resumed } = this.#plan
    const index = this.#answers.length
    const stored = isShown(trial) ? undefined : this.#stored[index]
    this.#isPatternStored ||= stored !== undefined && trial.purpose === 'generalize'
    const known = stored ?? resumed[index]
    // A limit that was reached before a restart is still reached, and says which it is.
    if (known === 'stop' && budget.allows(trial)) budget.stoppedBy = 'totalTimeLimit'
    if (known !== undefined) {
      // The report needs this process's own run of the result.
      if (known === 'fails' && (trial.purpose === 'confirm' || session.learnsFromRuns))
        yield* this.#run(trial)
      return known
    }
    if (trial.purpose === 'confirm') return yield* this.#lastCheck(trial)
    return budget.allows(trial) ? yield* this.#run(trial) : 'stop'
  }

  *#lastCheck(trial: Trial): Trials<Answer, E> {
    const { session, budget, policy, first } = this.#plan
    const isSpent = budget.stoppedBy === 'maxRuns' ? !budget.hasRunsFor(1) : budget.stoppedBy !== undefined
    if (isSpent && trial.key === session.original.key) {
      this.#last = first
      return 'fails'
    }
    const checks = this.#plan.knownCauses.some(({ isSettled }) => isSettled) ? 1 : (policy.lastChecks ?? 1)
    let [answer, shortest]: [Answer, number] = ['fails', Infinity]
    for (
      let count = 0;
      count === 0 || (count < checks && answer === 'fails' && budget.hasRunsFor(1));
      count++
    ) {
      if (count > 0) this.#examples.pop()
      const start = clock.now()
      answer = yield* this.#run(trial)
      shortest = Math.min(shortest, (clock.now() - start) / (this.#last.runs || 1))
    }
    if (policy.scalesSampling) this.#sampling ??= budget.samplingFor(shortest)
    return answer
  }

  *#run(trial: Trial): Trials<Answer, E> {
    const { budget, knownCauses } = this.#plan
    const { timeoutMs, isShortened } = budget.timeoutFor(trial)
    // Stopping a run skips its `finally` blocks, so that must happen only to one that is far too slow.
    if (trial.isRisky && isShortened) return 'unresolved'
    const evaluation = yield {
      trial,
      timeoutMs,
      route: { knownCauses, answers: this.#answers, sampling: this.#sampling },
    }
    if (!('verdict' in evaluation)) {
      budget.stoppedBy ??= evaluation.stoppedBy
      return 'stop'
    }
    budget.runs += evaluation.runs ?? 1
    this.#evaluation = evaluation
    if (trial.purpose === 'confirm') this.#last = evaluation
    if (evaluation.verdict === 'fails' && isShown(trial)) this.#examples.push({ trial, evaluation })
    return evaluation.verdict
  }

  #checkCourse({ key }: Trial, answer: Answer): void {
    const index = this.#answers.length
    const differs = answer !== (this.#stored[index] ?? answer) && answer !== 'stop'
    if (differs || (index + 1 === this.#stored.length && key !== this.#plan.storedLog?.lastKey)) {
      throw new Error('the search took another course than its stored log')
    }
  }

  #reportProgress({ purpose, key }: Trial, answer: Answer): void {
    const { inputs, session, policy, budget } = this.#plan
    const evaluation = this.#evaluation
    if (!evaluation) return
    if (purpose === 'reduce' && answer === 'fails') this.#contender = { key, evaluation }
    const best = session.best()
    const contender = this.#contender
    const isGain = contender !== undefined && contender.key === (best.key ?? contender.key)
    if (isGain) this.#contender = undefined
    else if (evaluation.runs === 0) return
    const { runs, milliseconds } = budget
    const report = (): Report =>
      toReport(inputs, best, { runs, milliseconds, ...contender?.evaluation.evidence?.() })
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
