import type { Choice } from './choice.ts'
import { clamp } from './integers.ts'

/** A generator, as the search sees it. */
export interface Source {
  /** Runs it, taking each choice from `target` where one fits. It throws if that makes no value. */
  replay(target: Choice): Replay
}

export interface Replay {
  readonly values: unknown[]
  readonly alignment: Alignment
  /** Some choices are drawn only while the test runs. */
  readonly isLazy: boolean
  /** The choices as they were really made. Until the test has run, lazy ones are taken from the target. */
  choices(hasRun: boolean): Choice
}

/** A generator that needs this many choices beyond its target is taken to be in an endless loop. */
const MOST_FILLED = 2000

/** How well a run of the generator lined up with the target choices that it was replayed from. */
export class Alignment {
  /** How many choices the target lacked. */
  filled = 0
  /** Where the run first departed from the target: the choice that did not fit, or the last that did. */
  mismatch: { readonly at: Choice | undefined } | undefined
  /** The draws whose range has lost values at the top, as an index's does when its list gets shorter. */
  readonly narrowed = new Map<Choice, bigint>()
  #last: Choice | undefined

  fillMissing(): void {
    this.mismatch ??= { at: this.#last }
    if (++this.filled > MOST_FILLED) throw new RangeError('boildown: the generator does not end.')
  }

  /** The target's value, or the nearest one in range. */
  follow(target: Choice | undefined, min: bigint, max: bigint): bigint {
    if (!target) {
      this.fillMissing()
      return clamp(0n, min, max)
    }
    this.#last = target
    if (max < target.facts.max) this.narrowed.set(target, target.facts.max - max)
    const value = clamp(target.value, min, max)
    if (value !== target.value) this.mismatch ??= { at: target }
    return value
  }

  /** The index at which the target's item now stands, or else the target's own index. */
  followItem(target: Choice | undefined, items: readonly unknown[]): number {
    const wanted = target?.facts.item
    const { mismatch } = this
    const index = Number(this.follow(target, 0n, BigInt(items.length - 1)))
    if (wanted === undefined) return index
    const moved = markOf(items[index]) === wanted ? index : items.findIndex((item) => markOf(item) === wanted)
    this.mismatch = moved < 0 ? (mismatch ?? { at: target }) : mismatch
    return moved < 0 ? index : moved
  }
}

/** A key by which to recognise an item in another run. Nested objects are left out: they change with the run. */
export function markOf(item: unknown): string {
  const own = (value: unknown): string => (Object(value) === value ? typeof value : String(value))
  if (typeof item !== 'object' || item === null) return own(item)
  return Object.values(Object.getOwnPropertyDescriptors(item))
    .map(({ value }) => own(value))
    .join()
}
