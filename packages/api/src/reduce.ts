import { clock } from '@boildown/report'
import { hintFromError } from './hint.ts'
import { type Options, type ResolvedOptions, resolveOptions } from './options.ts'
import { type Result, toResult } from './result.ts'
import type { Check } from './run/call.ts'
import { type Attempt, driveAsync, type Task } from './run/drive.ts'
import { type Finding, search } from './run/search.ts'
import { startSession } from './session.ts'

/**
 * Finds the smallest input on which `check` fails as it does on `input`. `check` is a test body: it
 * fails by throwing, rejecting or returning false. `input` itself is never changed.
 */
export async function reduce<T>(
  input: T,
  check: (input: T) => unknown,
  options?: Options,
): Promise<Result<T>> {
  if (typeof check !== 'function') {
    throw new TypeError('boildown: reduce(input, check) needs a function as its second argument.')
  }
  return confirmedResult(await driveAsync(reduceInput(input, check, resolveOptions(options))))
}

export function confirmedResult<T>(finding: Finding): Result<T> {
  if (!finding.outcome.confirmed) {
    throw new Error(
      'boildown: the failure does not repeat: an input that had failed did not fail the same way again. Make check depend on its input alone.',
      { cause: finding.error },
    )
  }
  return toResult<T>(finding, { fromValues: ([value]) => value as T, toValues: (value) => [value] })
}

function* reduceInput(value: unknown, check: Check, options: ResolvedOptions): Task<Finding> {
  const name = 'input'
  const session = startSession([{ name, value }], {
    ...options,
    hint: (): string => hintFromError(original.error),
  })
  const attempt = (args: unknown[]): Omit<Attempt, 'timeoutMs'> => ({ check, args, falseFails: true })

  const startedAt = clock.now()
  const run = yield { ...attempt(session.original.values()), timeoutMs: Infinity }
  const duration = clock.now() - startedAt
  if (run.kind !== 'failed') {
    throw new Error(
      'boildown: check does not fail on the input, so there is nothing to reduce. It must throw, reject or return false.',
    )
  }
  const original = { error: run.error, input: session.original.text() }
  return yield* search({ session, name, attempt, original, runs: 1, duration, options })
}
