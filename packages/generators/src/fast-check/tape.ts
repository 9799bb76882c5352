import { Choice, type Facts, type Kind } from '../choice.ts'
import { Alignment } from '../source.ts'
import type { RandomSource } from './types.ts'

/** A choice while it is being made. */
export interface ChoiceDraft {
  facts: Facts
  children: (ChoiceDraft | Choice)[]
  /** For an arbitrary that draws while the test runs: what it is expected to draw. */
  expected?: readonly Choice[]
}

export function toChoice(draft: ChoiceDraft | Choice, hasRun: boolean): Choice {
  if (draft instanceof Choice) return draft
  const made = draft.children.map((child) => toChoice(child, hasRun))
  return new Choice(draft.facts, hasRun ? made : [...made, ...(draft.expected?.slice(made.length) ?? [])])
}

/** What all tapes of one generation share. */
export class Recording {
  readonly alignment = new Alignment()
  isLazy = false
}

/**
 * The random source that an arbitrary is given. It records the choices of one node. They come from `source`
 * if there is one, and otherwise from the target choices.
 */
export class Tape implements RandomSource {
  readonly recording: Recording
  readonly source: RandomSource | undefined
  readonly #targets: readonly Choice[]
  readonly made: (ChoiceDraft | Choice)[]
  #read = 0
  #written = 0
  onClone: (() => void) | undefined

  constructor(
    recording: Recording,
    source: RandomSource | undefined,
    targets: readonly Choice[],
    made: Tape['made'] = [],
  ) {
    this.recording = recording
    this.source = source
    this.#targets = targets
    this.made = made
  }

  /** A tape for a node under this one. */
  under(targets: readonly Choice[] = []): Tape {
    return new Tape(this.recording, this.source, targets)
  }

  get upcoming(): Choice | undefined {
    return this.#targets[this.#read]
  }

  get last(): ChoiceDraft | Choice | undefined {
    return this.made[this.#written - 1]
  }

  /** The next target of that kind. Those of other kinds, left over from a changed branch, are skipped. */
  take(kind: Kind): Choice | undefined {
    for (let index = this.#read; index < this.#targets.length; index++) {
      if (this.#targets[index]?.type !== kind) continue
      this.#read = index + 1
      return this.#targets[index]
    }
    return undefined
  }

  write(draft: ChoiceDraft | Choice | undefined): void {
    if (draft) this.made[this.#written++] = draft
  }

  /** A clone draws the same again, so it writes over the same choices. */
  clone(): Tape {
    this.onClone?.()
    const clone = new Tape(this.recording, this.source?.clone(), this.#targets, this.made)
    clone.#read = this.#read
    clone.#written = this.#written
    return clone
  }

  nextBigInt(min: bigint, max: bigint): bigint {
    return this.#draw(min, max, this.source?.nextBigInt(min, max))
  }

  nextInt(min = -0x80000000, max = 0x7fffffff): number {
    const drawn = this.source && BigInt(this.source.nextInt(min, max))
    return Number(this.#draw(BigInt(min), BigInt(max), drawn))
  }

  // The last three are fast-check 4's, which makes them from the same integers.
  next(bits: number): number {
    return this.nextInt(0, (1 << bits) - 1)
  }

  nextBoolean(): boolean {
    return this.nextInt(0, 1) === 1
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53
  }

  #draw(min: bigint, max: bigint, drawn: bigint | undefined): bigint {
    const value = drawn ?? this.recording.alignment.follow(this.take('draw'), min, max)
    this.write({ facts: { kind: 'draw', label: 'draw', value, min, max }, children: [] })
    return value
  }
}

/** A source that gives one answer, for steering a built-in arbitrary's own `generate`. */
export function answering(value: bigint): RandomSource {
  const source: RandomSource = { clone: () => source, nextInt: () => Number(value), nextBigInt: () => value }
  return source
}
