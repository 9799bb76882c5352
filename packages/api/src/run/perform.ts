import { LONGEST_TIME_MS } from '@boildown/driver'
import {
  boildownAwaitsCheck,
  boildownCallsCheck,
  type Check,
  isSkip,
  isThenable,
  returnedFalse,
} from '@boildown/failure'
import { clock } from '@boildown/report'
import { isolateRunner } from './runner-state.ts'
import { watched } from './watchdog.ts'

/** A request to call the user's function once. */
export interface CallRequest {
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
export type CallResult = { kind: 'passed' | 'skipped' | 'unfinished' } | { kind: 'failed'; error: unknown }

/** Work that asks for calls and is told how they went, so that it is written once for synchronous and asynchronous code. */
export type Calls<T> = Generator<CallRequest, T, CallResult>

/** Enough frames to follow an assertion's call path out to the check. */
const stackTraceLimit = 100
/** How long an asynchronous search may keep timers and signals waiting. */
const YIELD_EVERY_MS = 25

export function performSync<T>(task: Calls<T>): T {
  let step = task.next()
  while (!step.done) {
    const started = start(step.value)
    step = task.next(started.finish(started.run ?? { kind: 'unfinished' }))
  }
  return step.value
}

export async function performAsync<T>(task: Calls<T>): Promise<T> {
  let step = task.next()
  while (!step.done) step = task.next(await yieldToEventLoop(await performCall(step.value)))
  return step.value
}

/** The functions that have given a promise. */
const asynchronous = new WeakSet<Check>()

/** A promise only where the function gives one. */
export function performCall(request: CallRequest): CallResult | Promise<CallResult> {
  if (request.isRisky && asynchronous.has(request.check)) return { kind: 'unfinished' }
  const { run, settled, finish } = start(request)
  if (settled) asynchronous.add(request.check)
  return settled ? within(request.timeoutMs, settled).then(finish).then(yieldToEventLoop) : finish(run)
}

let lastYield = 0

async function yieldToEventLoop(run: CallResult): Promise<CallResult> {
  if (clock.now() - lastYield > YIELD_EVERY_MS) {
    await new Promise((resolve) => clock.setImmediate(resolve))
    lastYield = clock.now()
  }
  return run
}

type Started = { finish(run: CallResult): CallResult } & (
  | { run: CallResult; settled?: never }
  | { run?: never; settled: Promise<CallResult> }
)

function start({ check, self, args, falseFails, timeoutMs, isRisky }: CallRequest): Started {
  const isolation = isolateRunner(args)
  const usersLimit = Error.stackTraceLimit
  const raised = usersLimit < stackTraceLimit && Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
  function finish(run: CallResult): CallResult {
    if (raised) Error.stackTraceLimit = usersLimit
    return isolation.restore() && run.kind === 'passed' ? { kind: 'skipped' } : run
  }
  const returned = (value: unknown): CallResult =>
    value === false && falseFails ? threw(returnedFalse()) : { kind: 'passed' }

  return isolation.run(() => {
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

const threw = (error: unknown): CallResult =>
  isSkip(error) ? { kind: 'skipped' } : { kind: 'failed', error }

function within(timeoutMs: number, settled: Promise<CallResult>): Promise<CallResult> {
  return new Promise((resolve) => {
    const delay = Math.min(Math.max(timeoutMs, 1), LONGEST_TIME_MS)
    const timer = clock.setTimeout(() => resolve({ kind: 'unfinished' }), delay)
    settled.then((run) => {
      clock.clearTimeout(timer)
      resolve(run)
    })
  })
}
