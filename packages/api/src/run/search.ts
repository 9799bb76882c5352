import { clock, type Report, startProgress } from '@boildown/report'
import { sameFailure } from '../judge/assertion.ts'
import type { Failure } from '../judge-types.ts'
import type { ResolvedOptions } from '../options.ts'
import type { Answer, Outcome, SerialSession, Trial, Verdict } from '../session-types.ts'
import { Allocations } from './allocations.ts'
import type { Attempt, Task } from './drive.ts'
import { longestWatch } from './watchdog.ts'

export interface Search {
  session: SerialSession
  /** What the progress line calls the input. */
  name: string
  attempt(values: unknown[]): Omit<Attempt, 'timeoutMs'>
  original: Failure
  /** How often the original has been run, and how many milliseconds one run took. */
  runs: number
  duration: number
  options: ResolvedOptions
  /** By when all must be over, the last check included, on `clock.now()`. */
  deadline?: number
  /** Verdicts by trial key, which the search reads and adds to. */
  verdicts?: Map<string, Verdict>
}

export interface Finding {
  outcome: Outcome
  /** What the result failed with in the last check. */
  error: unknown
  runs: number
  milliseconds: number
  stoppedBy?: Report['stoppedBy']
  /** Whether any candidate passed. */
  somePassed: boolean
}

/** A smaller input should not take much longer than the original. The constant is for a busy machine. */
export const timeoutFor = (duration: number): number => 10 * duration + 250

export function failsAlike(
  candidate: Failure,
  original: Failure,
  options: Pick<ResolvedOptions, 'sameFailure'>,
): boolean {
  return options.sameFailure
    ? options.sameFailure(candidate.error, original.error)
    : sameFailure(candidate, original)
}

/** Answers the engine's trials by running and judging them, until it is done or a limit is reached. */
export function* search(given: Search): Task<Finding> {
  const { session, name, original, duration, options, verdicts, deadline = Infinity } = given
  const { timeLimit = Infinity, maxRuns = Infinity, signal, onProgress } = options
  const startedAt = clock.now()
  const progress = onProgress ? undefined : startProgress()
  const allocations = new Allocations()
  let { runs } = given
  let { error } = original
  let stoppedBy: Finding['stoppedBy']
  let somePassed = false

  function limitReached({ purpose }: Trial): Finding['stoppedBy'] {
    if (signal?.aborted) return 'signal'
    const keptForLastCheck = purpose === 'reduce' ? 1 : 0
    if (runs + keptForLastCheck >= maxRuns) return 'maxRuns'
    if (clock.now() >= startedAt + timeLimit) return 'timeLimit'
    // There must be room for this run and for the last check.
    return clock.now() + 3 * duration >= deadline ? 'testTimeout' : undefined
  }

  function* answer(trial: Trial): Task<Answer> {
    if (trial.purpose === 'confirm') {
      return runs >= maxRuns && trial.key === session.original.key ? 'fails' : yield* judge(trial, deadline)
    }
    stoppedBy ??= limitReached(trial)
    if (stoppedBy !== undefined) return 'stop'
    return verdicts?.get(trial.key) ?? (yield* judge(trial, deadline - 1.5 * duration))
  }

  function* judge(trial: Trial, latest: number): Task<Verdict> {
    const timeoutMs = Math.min(timeoutFor(duration), Math.max(latest - clock.now(), duration))
    // Stopping a run skips its `finally` blocks, so that must happen only to one that is far too slow.
    if (trial.isRisky && (timeoutMs > longestWatch || timeoutMs < timeoutFor(duration))) return 'unresolved'
    if (allocations.isTooCostly(trial)) return 'unresolved'
    const noteAllocation = allocations.measure(trial)
    const run = yield { ...given.attempt(trial.values()), timeoutMs, isRisky: trial.isRisky }
    noteAllocation()
    runs++
    let verdict: Verdict = run.kind === 'passed' ? 'passes' : 'unresolved'
    if (run.kind === 'failed' && failsAlike({ error: run.error, input: trial.text() }, original, options)) {
      verdict = 'fails'
      if (trial.purpose === 'confirm') error = run.error
    }
    if (run.kind !== 'unfinished') verdicts?.set(trial.key, verdict)
    return verdict
  }

  try {
    let step = session.search.next()
    while (!step.done) {
      const runsBefore = runs
      const reply = yield* answer(step.value)
      somePassed ||= reply === 'passes'
      step = session.search.next(reply)
      if (runs === runsBefore) continue
      const { sizeBefore, sizeAfter: size } = session.best()
      onProgress?.({ sizeBefore, size, runs })
      progress?.update({ name, sizeBefore, size, runs })
    }
    return { outcome: step.value, error, runs, milliseconds: clock.now() - startedAt, stoppedBy, somePassed }
  } finally {
    progress?.stop()
  }
}
