import { availableParallelism } from 'node:os'
import { usersMistake } from '@boildown/core'
import {
  type Conclusion,
  type Evaluation,
  evaluateAll,
  isMixed,
  MOST_RETRIES,
  Retries,
  reduceFailure,
  type Session,
  type Stop,
  startSession,
  type Trial,
  type TrialRequest,
  timeoutFor,
} from '@boildown/driver'
import type { ProgressState } from '@boildown/report'
import { CliError } from './cli-error.ts'
import type { Content, InputFile } from './files/input-file.ts'
import { type Failure, inWords, isPassing, judgeFor } from './judge/judge.ts'
import { Pool } from './pool.ts'
import type { Request } from './request.ts'
import type { Runner } from './run/runner.ts'

export interface Job {
  request: Request
  input: InputFile
  runner: Runner
  interrupt: AbortSignal
  /** Called with each failing content that is the smallest so far. */
  keep(best: Content): void
  onProgress(progress: Pick<ProgressState, 'size' | 'runs' | 'isGeneralizing'>): void
}

export interface CommandEvaluation extends Evaluation {
  failure?: Failure
}

const contentOf = (trial: Trial): Content => trial.values()[0] as Content

/** For a busy machine. */
const GRACE_MS = 1000

export async function reduceFile(job: Job): Promise<Conclusion<CommandEvaluation>> {
  const { request, input, runner, interrupt, keep, onProgress } = job
  const { maxRuns, timeLimit } = request.options
  let hint = ''
  const session = openSession(request, input, () => hint)
  const progress = { size: input.restore(input.content).length, runs: 0 }
  onProgress(progress)

  const retries = new Retries(timeLimit, Math.min(MOST_RETRIES, (maxRuns ?? Infinity) - 1))
  const original = await retries.untilFailure(
    () => runner.run(input.content, request.timeout, interrupt),
    (run) => !run || !isPassing(request, run),
  )
  if (!original)
    throw new CliError('interrupted', `interrupted before the command had ended on ${request.file}.`)
  const judge = judgeFor(request, original)
  const { milliseconds } = original
  const usualTimeout = timeoutFor(milliseconds, GRACE_MS) * Math.max(1, request.jobs / availableParallelism())
  const timeout = request.timeout ?? usualTimeout
  const failure = judge.describe(original)
  hint = failure.message ?? ''

  // A command that is itself at fault fails on anything, which is worth knowing before a long search.
  const onEmpty = await runner.run(input.content.slice(0, 0), timeout, interrupt)
  if (onEmpty && judge.verdictOn(onEmpty) === 'fails') throw failsOnEmpty(request, failure)
  keep(input.content)

  const pool = new Pool(session, request.jobs, async (trial, signal) => {
    const content = contentOf(trial)
    const run = content.length === 0 ? onEmpty : await runner.run(content, timeout, signal)
    return run && judge.verdictOn(run)
  })
  const cancel = (): void => pool.cancel()
  interrupt.addEventListener('abort', cancel)
  const timer = timeLimit === undefined ? undefined : setTimeout(cancel, timeLimit)
  const stopped = (): Stop => ({ stoppedBy: interrupt.aborted ? 'signal' : 'timeLimit' })

  async function evaluate({ trial, route }: TrialRequest): Promise<CommandEvaluation | Stop> {
    if (!route && !trial.mustRun)
      return { verdict: 'fails', failure, milliseconds, runs: retries.tally.runs + (onEmpty ? 1 : 0) }
    onProgress({ ...progress, isGeneralizing: trial.purpose === 'generalize' })
    if (trial.mustRun) cancel()
    else if (trial.purpose !== 'confirm') {
      const verdict = await pool.verdictOn(trial)
      return verdict ? { verdict, runs: Math.min(contentOf(trial).length, 1) } : stopped()
    }
    // Ctrl-C does not cut it short, since nothing is printed without it, but nobody waits long for it.
    const limit = interrupt.aborted ? Math.min(timeout, usualTimeout) : timeout
    const signal = trial.purpose === 'confirm' ? new AbortController().signal : interrupt
    const run = await runner.run(contentOf(trial), limit, signal)
    return run ? { verdict: judge.verdictOn(run), failure: judge.describe(run) } : stopped()
  }

  const trials = reduceFailure<CommandEvaluation>(
    { inputs: [{ name: request.file }], session, isUnsteady: isMixed(retries.tally) },
    {
      maxRuns,
      timeLimit,
      signal: interrupt,
      graceMs: GRACE_MS,
      onProgress({ runs }, gain) {
        progress.runs = runs
        if (!gain) return
        const best = gain.best.inputs[0]?.value() as Content
        progress.size = input.restore(best).length
        keep(best)
      },
    },
  )
  const conclusion = await evaluateAll(trials, evaluate).finally(() => {
    clearTimeout(timer)
    cancel()
  })
  // The search may have gone back to a larger result that fails more often.
  if (conclusion.kind === 'reduced') keep(conclusion.outcome.inputs[0]?.value() as Content)
  return conclusion
}

function openSession({ file, options, jobs }: Request, input: InputFile, hint: () => string): Session {
  let refusal: unknown
  // A grammar may spell out the file's own line ends.
  for (const value of new Set([input.content, input.restore(input.content)])) {
    try {
      return startSession([{ name: file, value, file }], { ...options, hint, speculative: jobs > 1 })
    } catch (error) {
      const mistake = usersMistake(error)
      if (mistake === undefined) throw error
      refusal ??= new CliError('usage', mistake)
    }
  }
  throw refusal
}

function failsOnEmpty({ file, isScript }: Request, failure: Failure): CliError {
  const advice = isScript
    ? 'Make the script check for the failure itself.'
    : 'Check the command, or tell the two apart with --match.'
  return new CliError(
    'fails-on-empty',
    `an empty file fails in the same way as ${file} (${inWords(failure)}). ${advice}`,
  )
}
