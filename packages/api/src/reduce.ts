import { type Options, resolveOptions, startSession } from '@boildown/driver'
import { hintFromError, refusalIn } from '@boildown/failure'
import { type Result, resultOrThrow } from './result.ts'
import { reduceInProcess, type Subject } from './run/in-process.ts'
import { performAsync } from './run/perform.ts'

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
  const resolved = resolveOptions(options)
  const inputs = [{ name: 'input', value: input }]
  let original: unknown
  const session = startSession(inputs, {
    ...resolved,
    hint: () => hintFromError(original),
    refusal: () => refusalIn(original),
  })
  const subject: Subject = {
    request: (args) => ({ check, args, falseFails: true }),
    options: resolved,
    onOriginal(error) {
      original = error
    },
  }
  return resultOrThrow(await performAsync(reduceInProcess({ inputs, session }, subject)))
}
