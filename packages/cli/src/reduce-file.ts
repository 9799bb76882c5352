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
} from '@boildown/driver'
import type { ProgressState } from '@boildown/report'
import { CliError } from './cli-error.ts'
import { type Content, type Input, isFiles } from './files/input.ts'
import { type Failure, inWords, isPassing, judgeFor } from './judge/judge.ts'
import { Pool } from './pool.ts'
import type { Request } from './request.ts'
import type { CommandResult, Runner } from './run/runner.ts'
import { GRACE_MS, Timeouts } from './timeouts.ts'

export interface Job {
  request: Request
  input: Input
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

const isEmpty = (content: Content): boolean => (isFiles(content) ? content.size : content.length) === 0

/** How long the first run takes before the user is told how to reduce a hang. */
const LONG_FIRST_RUN_MS = 60_000

/** Ends a search whose result was guessed to hang, and does not. */
class WrongGuess extends Error {}

export async function reduceFile(job: Job): Promise<Conclusion<CommandEvaluation>> {
  const { request, input, runner, interrupt, keep, onProgress } = job
  const { maxRuns, timeLimit } = request.options
  let hint = ''
  let session = openSession(request, input, { hint: () => hint })
  const progress = { size: input.sizeOf(input.content), runs: 0 }
  onProgress(progress)

  const retries = new Retries(timeLimit, Math.min(MOST_RETRIES, (maxRuns ?? Infinity) - 1))
  const original = await runOriginal(job, retries)
  const judge = judgeFor(request, original)
  const timeouts = new Timeouts(request, original)
  const failure = judge.describe(original)
  hint = failure.message ?? ''
  // Each of a pattern's samples would have to be waited for to the end.
  if (timeouts.isHang) session = openSession(request, input, { generalize: false })

  async function examine(
    content: Content,
    limit: number,
    signal: AbortSignal,
  ): Promise<CommandEvaluation | undefined> {
    const run = await runner.run(content, limit, signal)
    if (!run) return undefined
    const verdict = judge.verdictOn(run)
    timeouts.note(run, limit, verdict)
    return { verdict, failure: judge.describe(run) }
  }

  // A command that is itself at fault fails on anything, which is worth knowing before a long search.
  const onEmpty = await examine(input.empty, timeouts.full, interrupt)
  if (onEmpty?.verdict === 'fails') throw failsOnEmpty(request, input, failure)

  const poolFor = (searching: Session): Pool =>
    new Pool(searching, request.jobs, async (trial, signal) => {
      const content = contentOf(trial)
      return (isEmpty(content) ? onEmpty : await examine(content, timeouts.forCandidate, signal))?.verdict
    })
  let pool = poolFor(session)
  const cancel = (): void => pool.cancel()
  interrupt.addEventListener('abort', cancel)
  const timer = timeLimit === undefined ? undefined : setTimeout(cancel, timeLimit)
  const stopped = (): Stop => ({ stoppedBy: interrupt.aborted ? 'signal' : 'timeLimit' })

  async function evaluate({ trial, route }: TrialRequest): Promise<CommandEvaluation | Stop> {
    if (!route && !trial.mustRun)
      return { verdict: 'fails', failure, milliseconds: original.milliseconds, runs: 0 }
    onProgress({ ...progress, isGeneralizing: trial.purpose === 'generalize' })
    if (trial.purpose === 'confirm') return lastCheck(trial)
    if (trial.mustRun) {
      cancel()
      return (await examine(contentOf(trial), timeouts.forCandidate, interrupt)) ?? stopped()
    }
    const verdict = await pool.verdictOn(trial)
    return verdict ? { verdict, runs: isEmpty(contentOf(trial)) ? 0 : 1 } : stopped()
  }

  /** Ctrl-C does not cut it short, since nothing is printed without it, but nobody waits long for it. */
  async function lastCheck(trial: Trial): Promise<CommandEvaluation | Stop> {
    if (trial.mustRun) cancel()
    const limit = interrupt.aborted ? Math.min(timeouts.full, timeouts.usual) : timeouts.forLastCheck
    const evaluation = await examine(contentOf(trial), limit, new AbortController().signal)
    if (timeouts.hasGuessed && evaluation?.verdict !== 'fails') throw new WrongGuess()
    return evaluation ?? stopped()
  }

  const startedAt = performance.now()
  function search(runs: number): Promise<Conclusion<CommandEvaluation>> {
    keep(input.content)
    const trials = reduceFailure<CommandEvaluation>(
      { inputs: [{ name: request.file }], session, isUnsteady: isMixed(retries.tally) },
      {
        maxRuns,
        timeLimit,
        spent: { runs, milliseconds: performance.now() - startedAt },
        signal: interrupt,
        graceMs: GRACE_MS,
        onProgress(state, gain) {
          progress.runs = state.runs
          if (!gain) return
          const best = gain.best.inputs[0]?.value() as Content
          progress.size = input.sizeOf(best)
          keep(best)
        },
      },
    )
    return evaluateAll(trials, evaluate).finally(cancel)
  }

  const conclusion = await search(retries.tally.runs + (onEmpty ? 1 : 0))
    .catch((error) => {
      if (!(error instanceof WrongGuess)) throw error
      timeouts.stopGuessing()
      session = openSession(request, input, { generalize: false })
      pool = poolFor(session)
      progress.size = input.sizeOf(input.content)
      return search(progress.runs + 1)
    })
    .finally(() => clearTimeout(timer))
  // The search may have gone back to a larger result that fails more often.
  if (conclusion.kind === 'reduced') keep(conclusion.outcome.inputs[0]?.value() as Content)
  return conclusion
}

async function runOriginal(
  { request, input, runner, interrupt }: Job,
  retries: Retries,
): Promise<CommandResult> {
  const advise = (): boolean =>
    process.stderr.write(
      'boildown: the command is still running. If it hangs, say with --timeout how long is too long.\n',
    )
  const reminder = request.timeout === undefined ? setTimeout(advise, LONG_FIRST_RUN_MS) : undefined
  const run = (): Promise<CommandResult | undefined> =>
    runner.run(input.content, request.timeout, interrupt).finally(() => clearTimeout(reminder))
  const original = await retries.untilFailure(run, (each) => !each || !isPassing(request, each))
  if (original) return original
  throw new CliError('interrupted', `interrupted before the command had ended on ${request.file}.`)
}

function openSession(
  { file, options, jobs }: Request,
  { content, restore }: Input,
  changes: { hint?: () => string; generalize?: boolean },
): Session {
  let refusal: unknown
  // A grammar may spell out the file's own line ends.
  for (const value of new Set([content, typeof content === 'string' ? restore(content) : content])) {
    try {
      const inputs = [{ name: file, value, file, isFolder: isFiles(content) }]
      return startSession(inputs, { ...options, ...changes, speculative: jobs > 1 })
    } catch (error) {
      const mistake = usersMistake(error)
      if (mistake === undefined) throw error
      refusal ??= new CliError('usage', mistake)
    }
  }
  throw refusal
}

function failsOnEmpty({ file, isScript }: Request, { content }: Input, failure: Failure): CliError {
  const advice = isScript
    ? 'Make the script check for the failure itself.'
    : 'Check the command, or tell the two apart with --match.'
  return new CliError(
    'fails-on-empty',
    `${isFiles(content) ? 'a run with no files' : 'an empty file'} fails in the same way as ${file} (${inWords(failure)}). ${advice}`,
  )
}
