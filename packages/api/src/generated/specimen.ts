import type { Inputs } from '@boildown/formats'
import { accountsOf, measure, readValues, textOf, withAccounts } from '@boildown/generators'
import type { ReducedInput, Reduction, Trial } from '../session-types.ts'

/** One list of generated values, which can be made again, run and shown. */
export class Specimen {
  /** What `make` gave for the latest run. */
  lastRun: { values: unknown[] } | undefined
  readonly #make: () => { values: unknown[] }
  #pristine: { inputs: Inputs; measure: ReturnType<typeof measure> } | undefined
  #accounts: string[] = []

  constructor(make: () => { values: unknown[] }) {
    this.#make = make
  }

  get inputs(): Inputs {
    return this.#read().inputs
  }

  get measure(): ReturnType<typeof measure> {
    return this.#read().measure
  }

  get hasActors(): boolean {
    return this.#accounts.length > 0
  }

  trial(purpose: Trial['purpose'], key: string): Trial {
    const values = (): unknown[] => {
      this.lastRun = this.#make()
      return this.lastRun.values
    }
    const text = (): string => textOf(this.#make().values, this.lastRun?.values)
    return { key, purpose, values, text }
  }

  noteRun(): void {
    if (this.lastRun) this.#accounts = accountsOf(this.lastRun.values)
    this.lastRun = undefined
  }

  isSmallerThan(other: Specimen): boolean {
    const [own, others] = [this.measure, other.measure]
    return own.parts === others.parts ? own.characters < others.characters : own.parts < others.parts
  }

  shown(texts = this.inputs.shown()): string[] {
    return texts.map((text) => withAccounts(text, this.#accounts))
  }

  reduction(original: Specimen): Reduction {
    const specimen = this
    let inputs: ReducedInput[] | undefined
    return {
      sizeBefore: original.#characters(),
      sizeAfter: this.#characters(),
      get inputs(): ReducedInput[] {
        inputs ??= specimen.#views()
        return inputs
      },
    }
  }

  #views(): ReducedInput[] {
    return this.inputs.views().map((view, index) => {
      const shown = withAccounts(view.shown, this.#accounts)
      const kind = shown === view.shown ? view.kind : 'value'
      return { ...view, shown, kind, keptFrom: [], value: () => this.#make().values[index] }
    })
  }

  #characters(): number {
    return this.hasActors ? this.shown().join('').length : this.inputs.characters
  }

  #read(): { inputs: Inputs; measure: ReturnType<typeof measure> } {
    if (!this.#pristine) {
      const { values } = this.#make()
      const size = measure(values)
      this.#pristine = { inputs: readValues(values, size.hash === undefined), measure: size }
    }
    return this.#pristine
  }
}
