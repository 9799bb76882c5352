import { inspect } from 'node:util'
import { Random as Stream } from '@boildown/core'
import type { Choice, Facts } from '../choice.ts'
import { decodeReal, encodeReal } from '../reals.ts'

import { Fit, markOf, type Replay, type Source } from '../source.ts'
import { Aligner } from './aligner.ts'
import { boildownRunsGenerator, callPath, type Site } from './call-path.ts'
import { type Draw, Structure } from './structure.ts'

/** A generator's source of choices. Reduction moves them towards 0, `false` and the first item. */
export interface Random {
  /** A whole number. Both ends are included. */
  int(min: number, max: number): number
  bool(): boolean
  /** At least 0, and less than 1. */
  float(): number
  pick<T>(items: readonly T[]): T
}

/** A loop that draws until it gets something new would never end on the simplest value alone. */
const SIMPLEST_INVENTED = 50

const highest = { int: (_: number, max: number) => max, float: () => 0.99 }

/** A function that draws from `Random`, with no annotations. */
export class FunctionSource implements Source {
  readonly #generator: (random: Random) => unknown
  readonly #structure = new Structure()

  constructor(generator: (random: Random) => unknown) {
    this.#generator = generator
  }

  /** What `record` makes, without its cost. */
  generate(seed: number): unknown {
    return this.#generator(new Recorder(undefined, new Stream(seed), () => []).random)
  }

  record(seed: number): Replay {
    return this.#run(undefined, new Stream(seed))
  }

  replay(guide: Choice): Replay {
    return this.#run(guide, new Stream(0))
  }

  #run(guide: Choice | undefined, stream: Stream): Replay {
    const recorder = new Recorder(guide, stream, callPath)
    const value = boildownRunsGenerator(() => this.#generator(recorder.random))
    const choices = (): Choice => this.#structure.treeOf(recorder.draws)
    return { values: [value], fit: recorder.fit, isLazy: false, choices }
  }
}

class Recorder {
  readonly fit = new Fit()
  readonly draws: Draw[] = []
  readonly #aligner: Aligner | undefined
  readonly #stream: Stream

  readonly #inventsHighest: boolean

  readonly #pathTo: typeof callPath

  constructor(guide: Choice | undefined, stream: Stream, pathTo: typeof callPath) {
    this.#pathTo = pathTo
    this.#aligner = guide && new Aligner(guide)
    this.#inventsHighest = guide?.facts.inventsHighest ?? false
    this.#stream = stream
  }

  // Arrow functions, so that a generator may take them off the object.
  readonly random: Random = {
    int: (min, max) => {
      if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
        throw new RangeError(
          `boildown: random.int(min, max) needs whole numbers with min ≤ max, but got ${inspect(min)} and ${inspect(max)}.`,
        )
      }
      const path = this.#pathTo(this.random.int)
      const range = { min: BigInt(min), max: BigInt(max) }
      const value = this.#whole(path, range.min, range.max)
      const couldBe = (other: unknown): boolean =>
        Number.isInteger(other) && Number(other) >= min && Number(other) <= max
      return this.#note(path, { ...range, value }, Number(value), couldBe)
    },
    bool: () => {
      const path = this.#pathTo(this.random.bool)
      const value = this.#whole(path, 0n, 1n)
      const isSelection = value === 1n
      return this.#note(
        path,
        { value, max: 1n, isSelection },
        isSelection,
        (other) => typeof other === 'boolean',
      )
    },
    float: () => {
      const path = this.#pathTo(this.random.float)
      const { guide, stream } = this.#next(path)
      if (!guide && !stream) this.fit.invent()
      const wanted = stream?.float() ?? decodeReal(guide?.value ?? 0n)
      const couldBe = (other: unknown): boolean => typeof other === 'number' && other >= 0 && other < 1
      const real = couldBe(wanted) ? Math.abs(wanted) : 0
      return this.#note(path, { kind: 'real', value: encodeReal(real) }, real, couldBe)
    },
    pick: <T>(items: readonly T[]): T => {
      if (!(items?.length > 0)) {
        throw new RangeError(
          `boildown: random.pick(items) needs a list with an item in it, but got ${inspect(items)}.`,
        )
      }
      const path = this.#pathTo(this.random.pick)
      const { guide, stream } = this.#next(path)
      const index = stream?.int(0, items.length - 1) ?? this.fit.followItem(guide, Array.from(items))
      const facts = { value: BigInt(index), max: BigInt(items.length - 1), item: markOf(items[index]) }
      const couldBe = (other: unknown): boolean => Array.from(items, markOf).includes(markOf(other))
      return this.#note(path, facts, items[index] as T, couldBe)
    },
  }

  /** A draw follows its guide, unless there is a stream to take it from. */
  #next(path: Site[]): { guide?: Choice; stream?: Pick<Stream, 'int' | 'float'> } {
    if (!this.#aligner) return { stream: this.#stream }
    const guide = this.#aligner.next(path)
    if (guide?.facts.seed !== undefined) return { stream: new Stream(guide.facts.seed) }
    const isStuck = this.fit.invented >= SIMPLEST_INVENTED
    if (guide || !(isStuck || this.#inventsHighest)) return { guide }
    this.fit.invent()
    return { stream: isStuck ? this.#stream : highest }
  }

  #whole(path: Site[], min: bigint, max: bigint): bigint {
    const { guide, stream } = this.#next(path)
    return stream ? BigInt(stream.int(Number(min), Number(max))) : this.fit.follow(guide, min, max)
  }

  #note<T>(path: Site[], facts: Partial<Facts>, value: T, couldBe: (other: unknown) => boolean): T {
    this.draws.push({
      path,
      facts: { kind: 'draw', label: '', value: 0n, min: 0n, max: 0n, output: { value, couldBe }, ...facts },
    })
    return value
  }
}
