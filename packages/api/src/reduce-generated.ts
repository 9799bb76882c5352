import {
  type Conclusion,
  type Options,
  type ResolvedOptions,
  resolveOptions,
  startGeneratedSession,
} from '@boildown/driver'
import { type Check, isThenable } from '@boildown/failure'
import { FunctionSource, type Random } from '@boildown/generators'
import { clock } from '@boildown/report'
import type { Result } from './result.ts'
import { resultOrThrow } from './result.ts'
import { type CallEvaluation, reduceInProcess } from './run/in-process.ts'
import { type CallRequest, type Calls, performAsync } from './run/perform.ts'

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
  return resultOrThrow(
    await performAsync(findAndReduce(new FunctionSource(generator), check, resolveOptions(options))),
  )
}

function* findAndReduce(
  source: FunctionSource,
  check: Check,
  options: ResolvedOptions,
): Calls<Conclusion<CallEvaluation>> {
  const { maxRuns = SEEDS, timeLimit = Infinity, signal } = options
  const request = (args: unknown[]): Omit<CallRequest, 'timeoutMs'> => ({ check, args, falseFails: true })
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
    const run = yield { ...request(values), timeoutMs: Infinity }
    if (run.kind !== 'failed') continue
    const milliseconds = clock.now() - startedAt
    const session = startGeneratedSession({ source, record: () => source.record(seed) }, options)
    const earlier = { error: run.error, input: session.original.text() }
    return yield* reduceInProcess(
      { inputs: [{ name: 'input' }], session },
      { request, options, earlier, milliseconds },
      { timeLimit: endsAt - clock.now(), spent: { runs } },
    )
  } while (runs < maxRuns && clock.now() < endsAt && !signal?.aborted)
  throw new Error(
    `boildown: check does not fail on what the generator made from ${runs} ${runs === 1 ? 'seed' : 'seeds'}, so there is nothing to reduce. It must throw, reject or return false.`,
  )
}
