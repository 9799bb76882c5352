import { inspect } from 'node:util'
import { Random as Stream, usageError } from '@boildown/core'
import type { Choice, Facts } from '../choice.ts'
import { decodeReal, encodeReal } from '../reals.ts'

import { Alignment, markOf, type Replay, type Source } from '../source.ts'
import { Aligner } from './aligner.ts'
import { boildownRunsGenerator, type CallSite, callPath } from './call-path.ts'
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

/** After this many missing draws, fill at random: a loop that draws until it gets a new value would never end. */
const MOST_FILLED_SIMPLEST = 50

const highest = { int: (_: number, max: number) => max, float: () => 0.99 }

/** A function that draws from `Random`, with no annotations. */
export class FunctionSource implements Source {
  readonly #generator: (random: Random) => unknown
  readonly #structure = new Structure()

  constructor(generator: (random: Random) => unknown) {
    this.#generator = generator
  }

  /** Makes the same value as `record`, without the cost of reading the stack. */
  generate(seed: number): unknown {
    return this.#generator(new Recorder(undefined, new Stream(seed), () => []).random)
  }

  record(seed: number): Replay {
    return this.#run(undefined, new Stream(seed))
  }

  replay(target: Choice): Replay {
    return this.#run(target, new Stream(0))
  }

  #run(target: Choice | undefined, stream: Stream): Replay {
    const recorder = new Recorder(target, stream, callPath)
    const value = boildownRunsGenerator(() => this.#generator(recorder.random))
    const choices = (): Choice => this.#structure.treeOf(recorder.draws)
    return { values: [value], alignment: recorder.alignment, isLazy: false, choices }
  }
}

class Recorder {
  readonly alignment = new Alignment()
  readonly draws: Draw[] = []
  readonly #aligner: Aligner | undefined
  readonly #stream: Stream

  readonly #fillsHighest: boolean

  readonly #pathTo: typeof callPath

  constructor(target: Choice | undefined, stream: Stream, pathTo: typeof callPath) {
    this.#pathTo = pathTo
    this.#aligner = target && new Aligner(target)
    this.#fillsHighest = target?.facts.fillsHighest ?? false
    this.#stream = stream
  }

  // Arrow functions, so that a generator may take them off the object.
  readonly random: Random = {
    int: (min, max) => {
      if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
        throw usageError(
          `random.int(min, max) needs whole numbers with min ≤ max, but got ${inspect(min)} and ${inspect(max)}.`,
          RangeError,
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
      const { target, stream } = this.#next(path)
      if (!target && !stream) this.alignment.fillMissing()
      const wanted = stream?.float() ?? decodeReal(target?.value ?? 0n)
      const couldBe = (other: unknown): boolean => typeof other === 'number' && other >= 0 && other < 1
      const real = couldBe(wanted) ? Math.abs(wanted) : 0
      return this.#note(path, { kind: 'real', value: encodeReal(real) }, real, couldBe)
    },
    pick: <T>(items: readonly T[]): T => {
      if (!(items?.length > 0)) {
        throw usageError(
          `random.pick(items) needs a list with an item in it, but got ${inspect(items)}.`,
          RangeError,
        )
      }
      const path = this.#pathTo(this.random.pick)
      const { target, stream } = this.#next(path)
      const index = stream?.int(0, items.length - 1) ?? this.alignment.followItem(target, Array.from(items))
      const facts = { value: BigInt(index), max: BigInt(items.length - 1), item: markOf(items[index]) }
      const couldBe = (other: unknown): boolean => Array.from(items, markOf).includes(markOf(other))
      return this.#note(path, facts, items[index] as T, couldBe)
    },
  }

  /** Where the next draw comes from: its target choice, or else a random stream. */
  #next(path: CallSite[]): { target?: Choice; stream?: Pick<Stream, 'int' | 'float'> } {
    if (!this.#aligner) return { stream: this.#stream }
    const target = this.#aligner.next(path)
    if (target?.facts.seed !== undefined) return { stream: new Stream(target.facts.seed) }
    const isStuck = this.alignment.filled >= MOST_FILLED_SIMPLEST
    if (target || !(isStuck || this.#fillsHighest)) return { target }
    this.alignment.fillMissing()
    return { stream: isStuck ? this.#stream : highest }
  }

  #whole(path: CallSite[], min: bigint, max: bigint): bigint {
    const { target, stream } = this.#next(path)
    return stream ? BigInt(stream.int(Number(min), Number(max))) : this.alignment.follow(target, min, max)
  }

  #note<T>(path: CallSite[], facts: Partial<Facts>, value: T, couldBe: (other: unknown) => boolean): T {
    this.draws.push({
      path,
      facts: { kind: 'draw', label: '', value: 0n, min: 0n, max: 0n, output: { value, couldBe }, ...facts },
    })
    return value
  }
}
