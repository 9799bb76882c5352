import type { Node } from '@boildown/core'
import { debugError } from '@boildown/debug'
import { type Choice, compareChoices } from './choice.ts'
import { type Measure, measure } from './measure.ts'
import type { Alignment, Replay, Source } from './source.ts'

/**
 * The root of the tree: one run of the generator. An edit under it runs the generator again, so the
 * engine only ever sees choices that the generator really made.
 */
export class Generation implements Node {
  readonly family = 'generation'
  readonly type = 'generation'
  readonly optional = false
  readonly complexity = 0
  readonly source: Source
  readonly targetChoices: Choice
  /** This and `measure` are undefined if the target choices made no value. */
  readonly alignment: Alignment | undefined
  readonly measure: Measure | undefined
  readonly isLazy: boolean = false
  choices: Choice

  constructor(source: Source, target: Choice) {
    this.source = source
    this.targetChoices = target
    this.choices = target
    try {
      const replay = source.replay(target)
      this.choices = replay.choices(false)
      this.measure = measure(replay.values)
      this.isLazy = replay.isLazy
      this.alignment = replay.alignment
    } catch (error) {
      debugError('replaying choices', error)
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

  /** Makes the values again, so that no earlier test has changed them. */
  replay(): Replay {
    return this.source.replay(this.choices)
  }

  precedes(other: Node): boolean {
    return compareChoices(this.choices, (other as Generation).choices) < 0
  }

  isWellFormed(): boolean {
    return this.alignment !== undefined
  }

  withChildren([target]: readonly Node[]): Generation {
    return target ? new Generation(this.source, target as Choice) : this
  }

  replacedBy(other: Node): Node {
    return other
  }
}
