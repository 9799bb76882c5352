import type { Choice } from './choice.ts'
import { clamp } from './integers.ts'

/** A generator, as the search sees it. */
export interface Source {
  /** Runs it, taking each choice from `guide` where one fits. It throws if that makes no value. */
  replay(guide: Choice): Replay
}

export interface Replay {
  readonly values: unknown[]
  readonly fit: Fit
  /** Some choices are drawn only while the test runs. */
  readonly isLazy: boolean
  /** The choices as they were really made. Until the test has run, lazy ones are as the guide had them. */
  choices(hasRun: boolean): Choice
}

/** A generator that needs this many choices beyond its guide is taken to be in an endless loop. */
const MOST_INVENTED = 2000

/** How well a guide fitted a run of the generator. */
export class Fit {
  /** How many choices the guide did not have. */
  invented = 0
  /** Where the run first left the guide: the choice that did not fit, or the last that did. */
  misfit: { readonly at: Choice | undefined } | undefined
  /** The draws whose range has lost values at the top, as an index's does when its list gets shorter. */
  readonly narrowed = new Map<Choice, bigint>()
  #last: Choice | undefined

  invent(): void {
    this.misfit ??= { at: this.#last }
    if (++this.invented > MOST_INVENTED) throw new RangeError('boildown: the generator does not end.')
  }

  /** The guide's value, or the nearest one in range. */
  follow(guide: Choice | undefined, min: bigint, max: bigint): bigint {
    if (!guide) {
      this.invent()
      return clamp(0n, min, max)
    }
    this.#last = guide
    if (max < guide.facts.max) this.narrowed.set(guide, guide.facts.max - max)
    const value = clamp(guide.value, min, max)
    if (value !== guide.value) this.misfit ??= { at: guide }
    return value
  }

  /** The index at which the guide's item now stands, or else the guide's own. */
  followItem(guide: Choice | undefined, items: readonly unknown[]): number {
    const wanted = guide?.facts.item
    const { misfit } = this
    const index = Number(this.follow(guide, 0n, BigInt(items.length - 1)))
    if (wanted === undefined) return index
    const moved = markOf(items[index]) === wanted ? index : items.findIndex((item) => markOf(item) === wanted)
    this.misfit = moved < 0 ? (misfit ?? { at: guide }) : misfit
    return moved < 0 ? index : moved
  }
}

/** Tells an item in one run from its like in another. Nested objects are left out: they change with the run. */
export function markOf(item: unknown): string {
  const own = (value: unknown): string => (Object(value) === value ? typeof value : String(value))
  if (typeof item !== 'object' || item === null) return own(item)
  return Object.values(Object.getOwnPropertyDescriptors(item))
    .map(({ value }) => own(value))
    .join()
}
