import type { Hole, HoleSearch, Node, Surroundings } from '@boildown/core'

/**
 * What a place allows. A `free` one takes any value, a `root` any of the same class, a `key` any
 * name, a `part` (of a date, say) a simpler value of its type, and a `fixed` one no other.
 */
export type Role = 'free' | 'root' | 'key' | 'part' | 'fixed'

export interface Place {
  readonly role: Role
  readonly optional: boolean
  /** Undefined where a pattern always shows the value as it is. */
  readonly holes?: HoleSource
}

/** What a value may become in a pattern. Samples are nodes too, so the node classes cannot import their holes. */
export interface HoleSource {
  holes(node: ValueNode): Hole[]
  search(node: ValueNode, examples: readonly Node[]): HoleSearch | undefined
  surroundings(node: ValueNode): Surroundings[]
}

/** The way to a value in the original, last step first. A function renders a step that is no key. */
export interface Origin {
  readonly parent: Origin | undefined
  readonly step: PropertyKey | (() => string)
}

export const FREE: Place = { role: 'free', optional: false }
export const FIXED: Place = { role: 'fixed', optional: false }

/** A node of a JavaScript value. */
export abstract class ValueNode implements Node {
  abstract readonly family: string
  abstract readonly type: string
  abstract readonly size: number
  abstract readonly complexity: number
  abstract readonly hash: number
  abstract readonly children: readonly Node[]
  readonly place: Place
  readonly origin: Origin | undefined

  constructor(place: Place, origin: Origin | undefined) {
    this.place = place
    this.origin = origin
  }

  get optional(): boolean {
    return this.place.optional
  }

  get sort(): string | undefined {
    return this.isOpen ? 'value' : undefined
  }

  /** Other values may stand here, so it may become a hole. */
  protected get isOpen(): boolean {
    return this.place.role === 'free' || this.place.role === 'root'
  }

  abstract withChildren(children: readonly Node[]): ValueNode
  abstract movedTo(place: Place, origin?: Origin): ValueNode

  replacedBy(other: Node): ValueNode {
    // Equal parts are edited together, and one of them may be in a place that forbids the edit. It then stays.
    const value = other as ValueNode
    return this.takes(value) ? value.movedTo(this.place, this.originFor(value)) : this
  }

  protected originFor(_: ValueNode): Origin | undefined {
    return this.origin
  }

  protected takes(other: ValueNode): boolean {
    const { role } = this.place
    return role === 'root' ? other.type === this.type || other.type === 'placeholder' : role !== 'fixed'
  }

  holes(): Hole[] {
    return this.place.holes?.holes(this) ?? []
  }

  surroundings(): Surroundings[] {
    return this.place.holes?.surroundings(this) ?? []
  }

  admits(descendant: Node): boolean {
    return this.place.role === 'free' && descendant.sort === 'value'
  }
}
