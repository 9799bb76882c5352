import type { Node } from '@boildown/core'
import { type Choice, compareChoices } from './choice.ts'
import { type Measure, measure } from './measure.ts'
import type { Fit, Replay, Source } from './source.ts'

/**
 * The root of the tree: one run of the generator. An edit under it runs the generator again, so the
 * engine only ever sees choices that the generator really made.
 */
export class Generation implements Node {
  readonly type = 'generation'
  readonly optional = false
  readonly roughness = 0
  readonly source: Source
  readonly guide: Choice
  /** Both are absent when the guide made no value. */
  readonly fit: Fit | undefined
  readonly measure: Measure | undefined
  readonly isLazy: boolean = false
  choices: Choice

  constructor(source: Source, guide: Choice) {
    this.source = source
    this.guide = guide
    this.choices = guide
    try {
      const replay = source.replay(guide)
      this.choices = replay.choices(false)
      this.measure = measure(replay.values)
      this.isLazy = replay.isLazy
      this.fit = replay.fit
    } catch {
      // A filter refused it, or the generator has no value for these choices.
    }
  }

  get children(): readonly Choice[] {
    return [this.choices]
  }

  /** The value counts too, since one draw can choose a large constant. */
  get size(): number {
    return this.choices.size + (this.measure?.parts ?? 0)
  }

  get hash(): number {
    return this.isWellFormed() ? this.choices.hash : -this.choices.hash
  }

  /** New values, which no test has had. */
  replay(): Replay {
    return this.source.replay(this.choices)
  }

  precedes(other: Node): boolean {
    return compareChoices(this.choices, (other as Generation).choices) < 0
  }

  isWellFormed(): boolean {
    return this.fit !== undefined
  }

  withChildren([guide]: readonly Node[]): Generation {
    return guide ? new Generation(this.source, guide as Choice) : this
  }

  replacedBy(other: Node): Node {
    return other
  }
}
