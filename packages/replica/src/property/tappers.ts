/** The two ways in which a test with a property is run again. */

import type { PropertyFailure } from '@boildown/analysis'
import { callRun, isFailure, PropertyWatch, skipped } from '@boildown/api'
import type { Property, RandomSource, Value } from '@boildown/generators'
import type { Tapped, Tapper } from './tap.ts'

export interface Watched {
  tapped: Tapped
  watch: PropertyWatch
  generated: number
  sources?: RandomSource[]
}

/** Lets fast-check find and shrink the failure again, and watches. */
export class Repeater implements Tapper {
  /** In the order in which the test ran them. */
  readonly watched = new Map<Property, Watched>()
  readonly #failure: PropertyFailure | undefined

  /** With a `failure`, every property gets its seed in place of the test's own. */
  constructor(failure: PropertyFailure | undefined) {
    this.#failure = failure
  }

  generate(tapped: Tapped, own: RandomSource, runId?: number): Value<unknown[]> {
    const watched = this.#watchedOf(tapped)
    const failure = this.#failure
    watched.sources ??= failure ? tapped.sourcesFor(failure.seed, failure.index + 1) : []
    const random = watched.sources[runId ?? watched.generated++]?.clone() ?? own
    return watched.watch.generating(random, runId, () =>
      tapped.methods.generate.call(tapped.property, random, runId),
    )
  }

  shrink(tapped: Tapped, value: Value<unknown[]>): Iterable<Value<unknown[]>> {
    this.#watchedOf(tapped).watch.shrinking(value)
    return tapped.methods.shrink.call(tapped.property, value)
  }

  run(tapped: Tapped, ...args: unknown[]): unknown {
    const { watch } = this.#watchedOf(tapped)
    // A runner rewrites the errors that reach it, and these are yet to be compared.
    return callRun(tapped.methods.run, tapped.property, args, (answer) =>
      isFailure(watch.answered(answer)) ? { error: new Error('the predicate failed') } : answer,
    )
  }

  #watchedOf(tapped: Tapped): Watched {
    const watched = this.watched.get(tapped.property) ?? { tapped, watch: new PropertyWatch(), generated: 0 }
    this.watched.set(tapped.property, watched)
    return watched
  }
}

/** Runs one of the test's properties once, on a candidate, and then ends the test. The earlier ones pass unrun. */
export class Substituter implements Tapper {
  /** What the property's `run` answered. */
  answer: unknown = skipped(false)
  readonly #seen = new Set<Property>()
  readonly #ordinal: number
  #valuesFor: ((property: Property) => unknown[]) | undefined

  constructor(ordinal: number, valuesFor: (property: Property) => unknown[]) {
    this.#ordinal = ordinal
    this.#valuesFor = valuesFor
  }

  generate({ methods, property }: Tapped, random: RandomSource, runId?: number): Value<unknown[]> {
    return methods.generate.call(property, random, runId)
  }

  shrink({ methods, property }: Tapped, value: Value<unknown[]>): Iterable<Value<unknown[]>> {
    return methods.shrink.call(property, value)
  }

  run({ methods, property }: Tapped, _: unknown[], ...more: unknown[]): unknown {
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
