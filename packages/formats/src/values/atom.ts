import { type HoleSearch, hashText, type Node } from '@boildown/core'
import { simplerNumbers } from '../numbers.ts'
import { complexityOf } from '../text/complexity.ts'
import { FREE, type Origin, type Place, ValueNode } from './value-node.ts'

export interface Atomic {
  /**
   * A primitive's `typeof`, or: `opaque`, kept by reference; `accessor`, a property's descriptor;
   * `gap`, a count of missing array items; `reference`, the id of an object that occurs earlier;
   * `absent`, the value of a key that a pattern lacks.
   */
  readonly type: string
  readonly value: unknown
  readonly shown: string
  /** Tells apart things that are shown alike. */
  readonly id?: number
}

export function primitive(value: unknown): Atomic {
  const shown = Object.is(value, -0) ? '-0' : typeof value === 'bigint' ? `${value}n` : String(value)
  return { type: value === null ? 'null' : typeof value, value, shown }
}

/** Prints as `text`, to show a hole. */
export function placeholder(text: string): Atom {
  // The value is for a syntax tree, which is built in order to be printed.
  const value = { type: 'Identifier', name: text, toString: () => text }
  return new Atom({ type: 'placeholder', value, shown: text })
}

export function gap(length: number): Atomic {
  return { type: 'gap', value: length, shown: String(length) }
}

export function reference(id: number): Atomic {
  return { type: 'reference', value: id, shown: 'ref1', id }
}

const NO_CHILDREN: readonly Node[] = []

/** A value with no parts. */
export class Atom extends ValueNode {
  readonly family = 'atom'
  readonly content: Atomic
  readonly children = NO_CHILDREN
  readonly hash: number

  constructor(content: Atomic, place: Place = FREE, origin?: Origin) {
    super(place, origin)
    this.content = content
    this.hash = hashText(`${content.type}${content.id ?? ''} ${content.shown}`)
  }

  get type(): string {
    return this.content.type
  }

  get isAbsent(): boolean {
    return this.type === 'absent'
  }

  /** `true` and `false` count alike, so that `false` can be the simpler. */
  get size(): number {
    return this.type === 'boolean' ? 4 : this.content.shown.length
  }

  get complexity(): number {
    const { value, shown } = this.content
    if (typeof value === 'boolean') return Number(value)
    const magnitude =
      typeof value === 'number' || typeof value === 'bigint' ? Math.abs(Number(value)) : Number.NaN
    return Number.isFinite(magnitude) ? Math.log2(1 + magnitude) * 1000 : complexityOf(shown)
  }

  get numericValue(): number | undefined {
    const { value } = this.content
    const isNumeric = this.type === 'number' || this.type === 'bigint' || this.type === 'gap'
    return isNumeric && this.place.role !== 'fixed' && Number.isFinite(Number(value))
      ? Number(value)
      : undefined
  }

  withChildren(): Atom {
    return this
  }

  movedTo(place: Place, origin = this.origin): Atom {
    return new Atom(this.content, place, origin)
  }

  withNumericValue(value: number): Atom {
    // A longer gap could make the array longer than an array can be.
    if (this.type === 'gap')
      return this.#holding(gap(Math.max(1, Math.min(Math.trunc(value), this.numericValue ?? 1))))
    return this.#holding(primitive(this.type === 'bigint' ? BigInt(Math.trunc(value)) : value))
  }

  simpler(): Atom[] {
    if (this.place.role === 'fixed') return []
    if (this.type === 'boolean') return [this.#holding(primitive(false))]
    if (this.type === 'gap') return [this.withNumericValue(1)]
    if (this.type === 'number' || this.type === 'bigint') {
      return simplerNumbers(Number(this.content.value)).map((value) => this.withNumericValue(value))
    }
    const isForeign = this.type === 'opaque' || this.type === 'reference' || this.type === 'symbol'
    return isForeign && this.place.role === 'free' ? [this.#holding(primitive(null))] : []
  }

  *searchHole(examples: readonly Node[]): HoleSearch {
    const search = this.place.holes?.search(this, examples)
    return search && (yield* search)
  }

  placeholder(text: string): Atom {
    return placeholder(text)
  }

  #holding(content: Atomic): Atom {
    return new Atom(content, this.place, this.origin)
  }
}
