import { isOff, type Options, resolveOptions } from '@boildown/driver'
import {
  boildownAwaitsCheck,
  boildownCallsCheck,
  type Check,
  isSkip,
  isSnapshotMismatch,
  isThenable,
  type Parameters,
  readParameters,
  returnedFalse,
  stackOf,
  textField,
} from '@boildown/failure'
import { clock, hasReport } from '@boildown/report'
import { type Calls, performAsync, performSync } from '../run/perform.ts'
import { insideCandidate, suppressedErrors } from '../run/runner-state.ts'
import { type Arguments, captureArguments, endsWithDone } from './arguments.ts'
import { attach, declined, fault } from './attach.ts'
import { snapshotReason } from './expectation.ts'
import { type FailedCall, reduceCall, type Wrapped } from './reduce-call.ts'
import { isProperty, wrapProperty } from './wrap-property.ts'

/**
 * Wraps a test body. When a call fails, its arguments are reduced, and the error is rethrown with the
 * report appended and the result as its `boildown` property.
 */
export function reduceOnFail<Args extends unknown[], Returned, This = unknown>(
  body: (this: This, ...args: Args) => Returned,
  options?: Options,
): (this: This, ...args: Args) => Returned
/** Wraps a fast-check property. Its counterexample is reduced to a smaller one that its arbitraries can generate. */
export function reduceOnFail<Property extends { generate: unknown; run: unknown }>(
  property: Property,
  options?: Options,
): Property
export function reduceOnFail(subject: unknown, options?: Options): unknown {
  if (isProperty(subject)) return wrapProperty(subject, resolveOptions(options))
  if (typeof subject !== 'function') {
    throw new TypeError(
      'boildown: reduceOnFail needs a function (a test body or a predicate) or a fast-check property.',
    )
  }
  return wrapFunction(subject as (...args: unknown[]) => unknown, options)
}

function wrapFunction<Args extends unknown[], Returned, This>(
  body: (this: This, ...args: Args) => Returned,
  options?: Options,
): (this: This, ...args: Args) => Returned {
  const check = body as unknown as Check
  const wrapped: Wrapped = { check, options: resolveOptions(options), known: [] }
  const parameters = readParameters(check)

  function wrapper(this: This, ...args: Args): Returned {
    // In a replica or in another search, reducing is someone else's job.
    if (isOff() || process.env.BOILDOWN_REPLICA || insideCandidate()) return body.apply(this, args)
    return watch({ wrapped, parameters, wrapper, self: this, args }) as Returned
  }

  // Runners read `length` to pass `done`, and Vitest reads the source to see which fixtures are used.
  return Object.defineProperties(wrapper, {
    length: { value: body.length },
    name: { value: body.name },
    toString: { value: () => body.toString(), writable: true, configurable: true },
  })
}

interface Call {
  wrapped: Wrapped
  parameters: Parameters
  wrapper: (...args: never[]) => unknown
  self: unknown
  args: unknown[]
}

function watch(call: Call): unknown {
  const { wrapped, wrapper, self, args } = call
  const capture = captureSafely(call)
  const suppressedBefore = suppressedErrors().length
  const startedAt = clock.now()
  const callers = {}

  const passed = (value: unknown): boolean => value !== false || !isFastCheck(callers)
  const explained = (error: unknown, isAsync: boolean): Calls<unknown> =>
    explain(call, capture, { self, args, error, startedAt, isAsync, isPredicate: isFastCheck(callers) })

  async function settle(pending: PromiseLike<unknown>): Promise<unknown> {
    try {
      const value = await boildownAwaitsCheck(pending)
      declineSnapshots(suppressedBefore)
      if (passed(value)) return value
      throw returnedFalse()
    } catch (error) {
      throw await performAsync(explained(error, true))
    }
  }

  try {
    const value = boildownCallsCheck(wrapped.check, self, args)
    if (value === false || isThenable(value)) Error.captureStackTrace(callers, wrapper)
    if (isThenable(value)) return settle(value)
    declineSnapshots(suppressedBefore)
    if (passed(value)) return value
    throw returnedFalse()
  } catch (error) {
    Error.captureStackTrace(callers, wrapper)
    throw performSync(explained(error, false))
  }
}

/** A fault in copying must not fail a green test, so it is kept until the copies are needed. */
function captureSafely({ args, parameters }: Call): () => Arguments {
  try {
    const captured = captureArguments(args, parameters)
    return () => captured
  } catch (error) {
    return () => {
      throw error
    }
  }
}

/** Returns what to throw in place of the error. */
function* explain(
  { wrapped, parameters }: Call,
  capture: () => Arguments,
  failed: Omit<FailedCall, 'captured'>,
): Calls<unknown> {
  const { error, args } = failed
  if (isSkip(error) || hasReport(textField(error, 'message') ?? '')) return error
  try {
    const captured = capture()
    if (captured.inputs.length === 0) return error
    if (endsWithDone(args, parameters)) {
      return attach(
        error,
        declined('a test that takes a done callback cannot be run again. Return a promise instead.'),
      )
    }
    return attach(error, yield* reduceCall(wrapped, { ...failed, captured }))
  } catch (cause) {
    return attach(error, fault(cause))
  }
}

/** Jest does not throw when a snapshot differs: it notes the error and goes on. */
function declineSnapshots(suppressedBefore: number): void {
  const mismatch = suppressedErrors().slice(suppressedBefore).find(isSnapshotMismatch)
  if (mismatch && !hasReport(textField(mismatch, 'message') ?? '')) attach(mismatch, declined(snapshotReason))
}

function isFastCheck(callers: object): boolean {
  return /node_modules[\\/]@?fast-check[\\/]/.test(stackOf(callers).frames[0]?.file ?? '')
}
