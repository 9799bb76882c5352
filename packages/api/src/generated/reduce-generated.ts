import { FunctionSource, type Random } from '@boildown/generators'
import { clock } from '@boildown/report'
import { type Options, type ResolvedOptions, resolveOptions } from '../options.ts'
import { confirmedResult } from '../reduce.ts'
import type { Result } from '../result.ts'
import { type Check, isThenable } from '../run/call.ts'
import { type Attempt, driveAsync, type Task } from '../run/drive.ts'
import { type Finding, search } from '../run/search.ts'
import { startGeneratedSession } from './session.ts'

/** How many seeds are tried when no `maxRuns` says otherwise. */
const SEEDS = 10_000

/**
 * Tries seeds until `check` fails on what `generator` makes, and then reduces the generator's choices,
 * so that the result is a value which it could have made.
 */
export async function reduceGenerated<T>(
  generator: (random: Random) => T,
  check: (input: T) => unknown,
  options?: Options,
): Promise<Result<T>> {
  if (typeof generator !== 'function' || typeof check !== 'function') {
    throw new TypeError('boildown: reduceGenerated(generator, check) needs two functions.')
  }
  return confirmedResult(
    await driveAsync(findAndReduce(new FunctionSource(generator), check, resolveOptions(options))),
  )
}

function* findAndReduce(source: FunctionSource, check: Check, options: ResolvedOptions): Task<Finding> {
  const { maxRuns = SEEDS, timeLimit = Infinity, signal } = options
  const attempt = (args: unknown[]): Omit<Attempt, 'timeoutMs'> => ({ check, args, falseFails: true })
  const endsAt = clock.now() + timeLimit
  let runs = 0
  do {
    const seed = options.seed + runs++
    const values = [source.generate(seed)]
    if (isThenable(values[0])) {
      throw new TypeError(
        'boildown: the generator returned a promise. It must be synchronous; check need not be.',
      )
    }
    const startedAt = clock.now()
    const run = yield { ...attempt(values), timeoutMs: Infinity }
    if (run.kind !== 'failed') continue
    const duration = clock.now() - startedAt
    const session = startGeneratedSession({ source, record: () => source.record(seed) }, options)
    const original = { error: run.error, input: session.original.text() }
    const left = { ...options, timeLimit: endsAt - clock.now() }
    return yield* search({ session, name: 'input', attempt, original, runs, duration, options: left })
  } while (runs < maxRuns && clock.now() < endsAt && !signal?.aborted)
  throw new Error(
    `boildown: check does not fail on what the generator made from ${runs} ${runs === 1 ? 'seed' : 'seeds'}, so there is nothing to reduce. It must throw, reject or return false.`,
  )
}
