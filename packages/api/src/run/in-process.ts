/** Evaluates the driver's trials by calling the user's function in this process. */

import { debug } from '@boildown/debug'
import {
  Allocations,
  type Conclusion,
  type Evaluation,
  type Policy,
  type ResolvedOptions,
  reduceFailure,
  type Target,
  type Trial,
  type TrialRequest,
  toFailsWith,
  type Verdict,
} from '@boildown/driver'
import { describeError, describePlace, type Failure, failsAlike } from '@boildown/failure'
import { clock, openDebugLog, startProgress } from '@boildown/report'
import type { CallRequest, CallResult, Calls } from './perform.ts'
import { LONGEST_WATCH_MS } from './watchdog.ts'

export interface Subject {
  request(values: unknown[]): Omit<CallRequest, 'timeoutMs'>
  options: ResolvedOptions
  /** How the original failed before. Without it, the run of the original says what the failure is. */
  earlier?: Failure
  /** With this, the original is not run again, and took that long. */
  milliseconds?: number
  /** Verdicts by trial key, which the search reads and adds to. */
  verdicts?: Map<string, Verdict>
  onOriginal?(error: unknown): void
}

export interface CallEvaluation extends Evaluation {
  error?: unknown
}

type InProcessPolicy = Omit<Policy<CallEvaluation>, 'graceMs'>

/** For a busy machine. */
const GRACE_MS = 250

export function* reduceInProcess(
  target: Target,
  subject: Subject,
  policy: InProcessPolicy = {},
): Calls<Conclusion<CallEvaluation>> {
  const { timeLimit, maxRuns, signal, onProgress, outputDir } = subject.options
  openDebugLog(outputDir, 'test')
  const name = target.inputs.map((input) => input.name).join(', ')
  const line = onProgress ? undefined : startProgress()
  const evaluator = new CallEvaluator(subject)
  const trials = reduceFailure(target, {
    timeLimit,
    maxRuns,
    signal,
    graceMs: GRACE_MS,
    onProgress: (progress) => (onProgress ? onProgress(progress) : line?.update({ name, ...progress })),
    ...policy,
  })
  try {
    let step = trials.next()
    while (!step.done) step = trials.next(yield* evaluator.evaluate(step.value))
    return step.value
  } finally {
    line?.stop()
  }
}

class CallEvaluator {
  readonly #subject: Subject
  readonly #allocations = new Allocations()
  #original: Failure | undefined
  #hasRunOriginal = false

  constructor(subject: Subject) {
    this.#subject = subject
    this.#original = subject.earlier
  }

  *evaluate(request: TrialRequest): Calls<CallEvaluation> {
    const { trial, timeoutMs, route } = request
    if (!route) return yield* this.#evaluateOriginal(request)
    const verdicts = trial.mustRun ? undefined : this.#subject.verdicts
    const known = trial.purpose === 'confirm' ? undefined : verdicts?.get(trial.key)
    if (known) return { verdict: known, runs: 0 }
    if ((trial.isRisky && timeoutMs > LONGEST_WATCH_MS) || this.#allocations.isTooCostly(trial)) {
      return { verdict: 'unresolved', runs: 0 }
    }
    const noteAllocation = this.#allocations.measure(trial)
    const result = yield { ...this.#subject.request(trial.values()), timeoutMs, isRisky: trial.isRisky }
    noteAllocation()
    const evaluation = this.#judge(result, trial)
    if (result.kind !== 'unfinished') verdicts?.set(trial.key, evaluation.verdict)
    return evaluation
  }

  *#evaluateOriginal({ trial, timeoutMs }: TrialRequest): Calls<CallEvaluation> {
    const { request, earlier, milliseconds, onOriginal } = this.#subject
    if (milliseconds !== undefined && !trial.mustRun)
      return { ...failed(earlier?.error), runs: 0, milliseconds }
    const call = { ...request(trial.values()), timeoutMs }
    const startedAt = clock.now()
    const result = yield call
    const evaluation = { milliseconds: clock.now() - startedAt, ...this.#judge(result, trial) }
    if (evaluation.verdict !== 'fails' || this.#hasRunOriginal) return evaluation
    this.#hasRunOriginal = true
    // This one is the better original: its stack is not cut short.
    this.#original = { error: evaluation.error, input: trial.text() }
    onOriginal?.(evaluation.error)
    return evaluation
  }

  #judge(result: CallResult, trial: Trial): CallEvaluation {
    if (result.kind !== 'failed') return { verdict: result.kind === 'passed' ? 'passes' : 'unresolved' }
    const { error } = result
    const { sameFailure } = this.#subject.options
    if (!this.#original || failsAlike({ error, input: trial.text() }, this.#original, sameFailure))
      return failed(error)
    debug('unresolved', () => `another failure: ${describeError(error)}`)
    return { verdict: 'unresolved', error }
  }
}

const failed = (error: unknown): CallEvaluation => ({
  verdict: 'fails',
  error,
  evidence: () => ({ failsWith: toFailsWith(error, describePlace(error, process.cwd())) }),
})
