import type { Inputs } from '@boildown/formats'
import {
  type Measure,
  measure,
  readValues,
  textOf,
  transcriptsOf,
  withTranscripts,
} from '@boildown/generators'
import type { ReducedInput, Reduction, Trial } from './session-types.ts'

interface Snapshot {
  inputs: Inputs
  measure: Measure
}

/** One list of generated values, which can be made again, run and shown. */
export class GeneratedValues {
  /** What `make` gave for the latest run. */
  lastRun: { values: unknown[] } | undefined
  readonly #make: () => { values: unknown[] }
  #pristine: Snapshot | undefined
  #transcripts: string[] = []

  constructor(make: () => { values: unknown[] }) {
    this.#make = make
  }

  get inputs(): Inputs {
    return this.#read().inputs
  }

  get measure(): Measure {
    return this.#read().measure
  }

  get hasTranscripts(): boolean {
    return this.#transcripts.length > 0
  }

  trial(purpose: Trial['purpose'], key: string): Trial {
    const values = (): unknown[] => {
      this.lastRun = this.#make()
      // A generator may put a time or a counter into its values, and what is shown must be what was run.
      if (purpose === 'confirm') this.#pristine = snapshotOf(this.lastRun.values)
      return this.lastRun.values
    }
    const text = (): string => textOf(this.#make().values, this.lastRun?.values)
    return { key, purpose, values, text }
  }

  noteRun(): void {
    if (this.lastRun) this.#transcripts = transcriptsOf(this.lastRun.values)
    this.lastRun = undefined
  }

  isSmallerThan(other: GeneratedValues): boolean {
    const [own, others] = [this.measure, other.measure]
    return own.parts === others.parts ? own.characters < others.characters : own.parts < others.parts
  }

  shown(texts = this.inputs.shown()): string[] {
    return texts.map((text) => withTranscripts(text, this.#transcripts))
  }

  reduction(original: GeneratedValues): Reduction {
    const generated = this
    let inputs: ReducedInput[] | undefined
    return {
      sizeBefore: original.#characters(),
      sizeAfter: this.#characters(),
      get inputs(): ReducedInput[] {
        inputs ??= generated.#views()
        return inputs
      },
    }
  }

  #views(): ReducedInput[] {
    return this.inputs.views().map((view, index) => {
      const shown = withTranscripts(view.shown, this.#transcripts)
      const kind = shown === view.shown ? view.kind : 'value'
      return { ...view, shown, kind, keptFrom: [], value: () => this.#freshValues()[index] }
    })
  }

  #characters(): number {
    return this.hasTranscripts ? this.shown().join('').length : this.inputs.characters
  }

  #freshValues(): unknown[] {
    const { values } = this.#make()
    const { hash } = this.measure
    return hash === undefined || measure(values).hash === hash ? values : this.inputs.values(globalThis)
  }

  #read(): Snapshot {
    this.#pristine ??= snapshotOf(this.#make().values)
    return this.#pristine
  }
}

function snapshotOf(values: unknown[]): Snapshot {
  const size = measure(values)
  return { inputs: readValues(values, size.hash === undefined), measure: size }
}
