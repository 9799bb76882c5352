/** The two ways in which a test with a property is run again. */

import type { PropertyFailure } from '@boildown/analysis'
import { callRun, isFailure, PropertyWatch, skipped } from '@boildown/driver'
import type { Property, RandomSource, Value } from '@boildown/generators'
import type { Intercepted, PropertyHooks } from './interceptor.ts'

export interface Watched {
  intercepted: Intercepted
  watch: PropertyWatch
  generated: number
  sources?: RandomSource[]
}

/** Lets fast-check find and shrink the failure again, and watches. */
export class SeedReplayHooks implements PropertyHooks {
  /** In the order in which the test ran them. */
  readonly watched = new Map<Property, Watched>()
  readonly #failure: PropertyFailure | undefined

  /** With a `failure`, every property gets its seed in place of the test's own. */
  constructor(failure: PropertyFailure | undefined) {
    this.#failure = failure
  }

  generate(intercepted: Intercepted, own: RandomSource, runId?: number): Value<unknown[]> {
    const watched = this.#watchedOf(intercepted)
    const failure = this.#failure
    watched.sources ??= failure ? intercepted.sourcesFor(failure.seed, failure.index + 1) : []
    const random = watched.sources[runId ?? watched.generated++]?.clone() ?? own
    return watched.watch.generating(random, runId, () =>
      intercepted.methods.generate.call(intercepted.property, random, runId),
    )
  }

  shrink(intercepted: Intercepted, value: Value<unknown[]>): Iterable<Value<unknown[]>> {
    this.#watchedOf(intercepted).watch.shrinking(value)
    return intercepted.methods.shrink.call(intercepted.property, value)
  }

  run(intercepted: Intercepted, ...args: unknown[]): unknown {
    const { watch } = this.#watchedOf(intercepted)
    // A runner rewrites the errors that reach it, and these are yet to be compared.
    return callRun(intercepted.methods.run, intercepted.property, args, (answer) =>
      isFailure(watch.answered(answer)) ? { error: new Error('the predicate failed') } : answer,
    )
  }

  #watchedOf(intercepted: Intercepted): Watched {
    const watched = this.watched.get(intercepted.property) ?? {
      intercepted,
      watch: new PropertyWatch(),
      generated: 0,
    }
    this.watched.set(intercepted.property, watched)
    return watched
  }
}

/** Runs one of the test's properties once, on a candidate, and then ends the test. The earlier ones pass unrun. */
export class CandidateHooks implements PropertyHooks {
  /** What the property's `run` answered. */
  answer: unknown = skipped(false)
  readonly #seen = new Set<Property>()
  readonly #ordinal: number
  #valuesFor: ((property: Property) => unknown[]) | undefined

  constructor(ordinal: number, valuesFor: (property: Property) => unknown[]) {
    this.#ordinal = ordinal
    this.#valuesFor = valuesFor
  }

  generate({ methods, property }: Intercepted, random: RandomSource, runId?: number): Value<unknown[]> {
    return methods.generate.call(property, random, runId)
  }

  shrink({ methods, property }: Intercepted, value: Value<unknown[]>): Iterable<Value<unknown[]>> {
    return methods.shrink.call(property, value)
  }

  run({ methods, property }: Intercepted, _: unknown[], ...more: unknown[]): unknown {
    const valuesFor = this.#valuesFor
    if (!valuesFor || this.#seen.add(property).size <= this.#ordinal) {
      const answer = valuesFor ? null : skipped(true)
      return Reflect.get(property, 'isAsync')?.call(property) ? Promise.resolve(answer) : answer
    }
    this.#valuesFor = undefined
    return callRun(methods.run, property, [valuesFor(property), ...more], (answer) => {
      this.answer = answer
      return skipped(true)
    })
  }
}
