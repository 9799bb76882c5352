import { availableParallelism } from 'node:os'
import {
  type Answer,
  type Outcome,
  type Session,
  startSession,
  type Trial,
  usersMistake,
} from '@boildown/api'
import type { ProgressState, Report } from '@boildown/report'
import type { Content, InputFile } from './files/input-file.ts'
import { type Failure, inWords, judgeFor } from './judge/judge.ts'
import { Pool } from './pool.ts'
import { Refusal } from './refusal.ts'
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

export interface Finding extends Pick<Report, 'runs' | 'milliseconds' | 'stoppedBy'> {
  outcome: Outcome
  /** How the result failed in the last check. */
  failure: Failure
}

const contentOf = (trial: Trial): Content => trial.values()[0] as Content

/** A smaller input should not take much longer than the original. The constant is for a busy machine. */
const timeoutFor = (duration: number, jobs: number): number =>
  (10 * duration + 1000) * Math.max(1, jobs / availableParallelism())

export async function reduceFile({
  request,
  input,
  runner,
  interrupt,
  keep,
  onProgress,
}: Job): Promise<Finding> {
  const startedAt = performance.now()
  const { maxRuns = Infinity, timeLimit } = request.options
  let hint = ''
  const session = openSession(request, input, () => hint)
  let size = input.restore(input.content).length
  let runs = 0

  onProgress({ size, runs })
  const original = await runner.run(input.content, request.timeout, interrupt)
  if (!original)
    throw new Refusal('interrupted', `interrupted before the command had ended on ${request.file}.`)
  const judge = judgeFor(request, original)
  const defaultTimeout = timeoutFor(original.milliseconds, request.jobs)
  const timeout = request.timeout ?? defaultTimeout
  let failure = judge.describe(original)
  hint = failure.message ?? ''

  const onEmpty = await runner.run(input.content.slice(0, 0), timeout, interrupt)
  if (onEmpty && judge.verdictOn(onEmpty) === 'fails') throw failsOnEmpty(request, failure)
  runs = onEmpty ? 2 : 1
  keep(input.content)

  const pool = new Pool(session, request.jobs, async (trial, signal) => {
    const content = contentOf(trial)
    const run = content.length === 0 ? onEmpty : await runner.run(content, timeout, signal)
    return run && judge.verdictOn(run)
  })
  let stoppedBy: Finding['stoppedBy'] = interrupt.aborted ? 'signal' : undefined
  function stop(reason: Finding['stoppedBy']): void {
    stoppedBy ??= reason
    pool.cancel()
  }
  interrupt.addEventListener('abort', () => stop('signal'))
  const timer = timeLimit === undefined ? undefined : setTimeout(() => stop('timeLimit'), timeLimit)

  async function lastCheck(trial: Trial): Promise<Answer> {
    if (stoppedBy && trial.key === session.original.key) return 'fails'
    // Ctrl-C does not cut it short, since nothing is printed without it, but nobody waits long for it.
    const limit = interrupt.aborted ? Math.min(timeout, defaultTimeout) : timeout
    const run = await runner.run(contentOf(trial), limit, new AbortController().signal)
    if (!run) return 'stop'
    runs++
    failure = judge.describe(run)
    return judge.verdictOn(run)
  }

  async function answer(trial: Trial): Promise<Answer> {
    if (trial.purpose === 'confirm') return lastCheck(trial)
    const keptForLastCheck = trial.purpose === 'reduce' ? 1 : 0
    if (runs + keptForLastCheck >= maxRuns) stop('maxRuns')
    const verdict = stoppedBy ? undefined : await pool.verdictOn(trial)
    if (verdict && contentOf(trial).length > 0) runs++
    return verdict ?? 'stop'
  }

  try {
    let step = session.search.next()
    while (!step.done) {
      const { purpose } = step.value
      onProgress({ size, runs, isGeneralizing: purpose === 'generalize' })
      const reply = await answer(step.value)
      step = session.search.next(reply)
      if (purpose !== 'reduce' || reply !== 'fails') continue
      const best = session.best().inputs[0]?.value() as Content
      size = input.restore(best).length
      keep(best)
    }
    return { outcome: step.value, failure, runs, milliseconds: performance.now() - startedAt, stoppedBy }
  } finally {
    clearTimeout(timer)
    pool.cancel()
  }
}

function openSession({ file, options, jobs }: Request, input: InputFile, hint: () => string): Session {
  let refusal: unknown
  // A grammar may spell out the file's own line ends.
  for (const value of new Set([input.content, input.restore(input.content)])) {
    try {
      return startSession([{ name: file, value, file }], { ...options, hint, speculative: jobs > 1 })
    } catch (error) {
      if (usersMistake(error) === undefined) throw error
      refusal ??= new Refusal('usage', (error as Error).message.replace(/^boildown: /, ''))
    }
  }
  throw refusal
}

function failsOnEmpty({ file, isScript }: Request, failure: Failure): Refusal {
  const advice = isScript
    ? 'Make the script check for the failure itself.'
    : 'Check the command, or tell the two apart with --match.'
  return new Refusal(
    'fails-on-empty',
    `an empty file fails in the same way as ${file} (${inWords(failure)}). ${advice}`,
  )
}
