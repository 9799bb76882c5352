import { clock } from '@boildown/report'
import { longestTime } from '../options.ts'
import {
  boildownAwaitsCheck,
  boildownCallsCheck,
  type Check,
  isSkip,
  isThenable,
  returnedFalse,
} from './call.ts'
import { shieldRunner } from './runners.ts'
import { watched } from './watchdog.ts'

/** A request to run the user's function once. */
export interface Attempt {
  check: Check
  self?: unknown
  args: unknown[]
  /** Whether returning `false` is a failure. A test runner ignores what a test returns. */
  falseFails: boolean
  /** Milliseconds to wait for a promise. */
  timeoutMs: number
  /** It may loop for ever. A synchronous function is stopped after `timeoutMs`, and any other is not called. */
  isRisky?: boolean | undefined
}

/** `unfinished`: it did not settle in time. `skipped`: it ended with neither a pass nor an error. */
export type Run = { kind: 'passed' | 'skipped' | 'unfinished' } | { kind: 'failed'; error: unknown }

/** Work that asks for runs and is told how they went, so that it is written once for both drivers. */
export type Task<T> = Generator<Attempt, T, Run>

/** Enough frames to follow an assertion's call path out to the check. */
const stackTraceLimit = 100
/** How long an asynchronous search may keep timers and signals waiting. */
const breathingPeriod = 25

export function driveSync<T>(task: Task<T>): T {
  let step = task.next()
  while (!step.done) {
    const started = start(step.value)
    step = task.next(started.finish(started.run ?? { kind: 'unfinished' }))
  }
  return step.value
}

export async function driveAsync<T>(task: Task<T>): Promise<T> {
  let step = task.next()
  while (!step.done) step = task.next(await breathe(await performAttempt(step.value)))
  return step.value
}

/** The functions that have given a promise. */
const asynchronous = new WeakSet<Check>()

/** A promise only where the function gives one. */
export function performAttempt(attempt: Attempt): Run | Promise<Run> {
  if (attempt.isRisky && asynchronous.has(attempt.check)) return { kind: 'unfinished' }
  const { run, settled, finish } = start(attempt)
  if (settled) asynchronous.add(attempt.check)
  return settled ? within(attempt.timeoutMs, settled).then(finish).then(breathe) : finish(run)
}

let lastBreath = 0

async function breathe(run: Run): Promise<Run> {
  if (clock.now() - lastBreath > breathingPeriod) {
    await new Promise((resolve) => clock.setImmediate(resolve))
    lastBreath = clock.now()
  }
  return run
}

type Started = { finish(run: Run): Run } & (
  | { run: Run; settled?: never }
  | { run?: never; settled: Promise<Run> }
)

function start({ check, self, args, falseFails, timeoutMs, isRisky }: Attempt): Started {
  const shield = shieldRunner(args)
  const usersLimit = Error.stackTraceLimit
  const raised = usersLimit < stackTraceLimit && Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
  function finish(run: Run): Run {
    if (raised) Error.stackTraceLimit = usersLimit
    return shield.lift() && run.kind === 'passed' ? { kind: 'skipped' } : run
  }
  const returned = (value: unknown): Run =>
    value === false && falseFails ? threw(returnedFalse()) : { kind: 'passed' }

  return shield.run(() => {
    try {
      const call = (): unknown => boildownCallsCheck(check, self, args)
      const value = isRisky ? watched(timeoutMs, call) : call()
      if (!isThenable(value)) return { finish, run: returned(value) }
      return { finish, settled: boildownAwaitsCheck(value).then(returned, threw) }
    } catch (error) {
      return { finish, run: threw(error) }
    }
  })
}

const threw = (error: unknown): Run => (isSkip(error) ? { kind: 'skipped' } : { kind: 'failed', error })

function within(timeoutMs: number, settled: Promise<Run>): Promise<Run> {
  return new Promise((resolve) => {
    const delay = Math.min(Math.max(timeoutMs, 1), longestTime)
    const timer = clock.setTimeout(() => resolve({ kind: 'unfinished' }), delay)
    settled.then((run) => {
      clock.clearTimeout(timer)
      resolve(run)
    })
  })
}
