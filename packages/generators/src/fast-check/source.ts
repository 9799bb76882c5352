import type { Choice } from '../choice.ts'
import type { Replay, Source } from '../source.ts'
import { generate } from './generate.ts'
import { readChoices } from './read.ts'
import { type ChoiceDraft, Recording, Tape, toChoice } from './tape.ts'
import { type BuiltIn, isArbitrary, type RandomSource, type Value } from './types.ts'

/** What `fc.property` and `fc.asyncProperty` return, in version 4 and 5. */
export interface Property {
  generate(random: RandomSource, runId?: number): Value<unknown[]>
  shrink(value: Value<unknown[]>): Iterable<Value<unknown[]>>
  run(values: unknown[], ...more: unknown[]): unknown
}

/** A property's arbitraries as a generator of its arguments. */
export class PropertySource implements Source {
  readonly #property: Property

  private constructor(property: Property) {
    this.#property = property
  }

  get #arguments(): BuiltIn {
    return Reflect.get(this.#property, 'arb')
  }

  /** Undefined for a property that `fc.property` did not make. */
  static of(property: Property): PropertySource | undefined {
    return isArbitrary(Reflect.get(property, 'arb')) ? new PropertySource(property) : undefined
  }

  replay(target: Choice): Replay {
    return this.#run(undefined, [target], undefined)
  }

  /** Generates what fast-check did with this random source, in the run with that number. */
  record(random: RandomSource, runId: number | undefined): Replay {
    return this.#run(random.clone(), [], runId)
  }

  read({ value_, context }: Value): Choice | undefined {
    return readChoices(this.#arguments, value_, context)
  }

  #run(source: RandomSource | undefined, targets: Choice[], runId: number | undefined): Replay {
    const recording = new Recording()
    const tape = new Tape(recording, source, targets)
    // The property works out the bias from the run's number.
    const arb = { generate: (_: unknown, bias: number | undefined) => generate(this.#arguments, tape, bias) }
    const { value_: values } = this.#property.generate.call({ arb }, tape, runId)
    const { alignment, isLazy } = recording
    return { values, alignment, isLazy, choices: (hasRun) => toChoice(tape.last as ChoiceDraft, hasRun) }
  }
}
