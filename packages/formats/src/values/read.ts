// Takes a snapshot of values as a tree.

import { types } from 'node:util'
import { fold } from '@boildown/core'
import type { FormatHints } from '../detect.ts'
import { quote } from '../quote.ts'
import { placeholderFor } from '../secrets/finder.ts'
import { secrets } from '../secrets/secrets.ts'
import { Atom, gap, primitive, reference } from './atom.ts'
import { describe, shapeOf } from './classify.ts'
import { Composite, type Shape } from './composite.ts'
import { sourceOfMade } from './made-objects.ts'
import { elementsOf, type ObjectPart, partsOf } from './parts.ts'
import { type PlaceRules, UNCHANGING } from './rules.ts'
import { StringNode } from './string.ts'
import { FIXED, type Origin, type Place, type ValueNode } from './value-node.ts'

export interface ValueSource extends FormatHints {
  readonly value: unknown
  readonly name?: string
}

export type Rewrite = (text: string) => string

/** A node that is finished, or one that waits for its children. */
type Pending = ValueNode | Unfinished | Unread

interface Unfinished {
  readonly shape: Shape
  readonly place: Place
  readonly origin: Origin | undefined
  readonly children: readonly Pending[]
  readonly rules: PlaceRules
}

interface Unread {
  readonly value: unknown
  readonly place: Place
  readonly origin: Origin | undefined
  readonly rules: PlaceRules
  readonly source?: ValueSource
}

const PAIR: Shape = { type: 'pair' }
const PROPERTY: Shape = { type: 'property' }

/** One reader serves all inputs of a session, so that it sees what they share. */
export class Reader {
  readonly #shapes = new Map<object, Shape>()
  readonly #ids = new Map<unknown, number>()
  readonly #keys = new Map<string, ValueNode>()
  readonly #isNew: boolean
  readonly #hide: Rewrite | undefined
  /** The format hints for strings inside a value. */
  #inner: Record<'free' | 'plain', FormatHints> = { free: {}, plain: {} }
  /** Some object occurs more than once. */
  hasSharing = false

  /** With `isNew`, objects get their prototypes only when they are built. `hide` replaces secrets in a string. */
  constructor({ isNew = false, hide }: { isNew?: boolean; hide?: Rewrite | undefined } = {}) {
    this.#hide = hide
    this.#isNew = isNew
  }

  read(source: ValueSource, rules: PlaceRules): ValueNode {
    const { value, name = '', timeLimit } = source
    this.#inner = { free: { timeLimit }, plain: { format: 'text', timeLimit } }
    const origin = { parent: undefined, step: () => name }
    const top: Unread = { value, place: rules.root, origin, rules, source }
    return fold<Pending, ValueNode>(
      this.#open(top),
      // Objects are opened depth first, so that a shared one is printed in full where it first occurs.
      (pending) => ('value' in pending ? [this.#open(pending)] : 'hash' in pending ? [] : pending.children),
      (pending, children) => {
        if ('hash' in pending) return pending
        if ('value' in pending) return children[0] as ValueNode
        // An array that was pushed to has room for many more items than a property has.
        const exact = children.slice()
        if (pending.origin) pending.shape.original = exact
        return new Composite(pending.shape, exact, pending.place, pending.origin)
      },
    )
  }

  #open({ value, place, origin, rules, source }: Unread): ValueNode | Unfinished {
    if (typeof value === 'string') {
      const hints = source ?? this.#inner[place.role === 'free' ? 'free' : 'plain']
      return new StringNode({ original: this.#hide?.(value) ?? value, hints }, place, origin)
    }
    if (typeof value !== 'symbol' && Object(value) !== value) return new Atom(primitive(value), place, origin)
    const object = value as object
    const known = this.#shapes.get(object)
    if (known) {
      this.hasSharing = true
      known.id = this.#idOf(object)
      return new Atom(reference(known.id), place, origin)
    }
    const found = typeof value === 'symbol' ? undefined : shapeOf(object)
    if (!found) {
      const type = typeof value === 'symbol' ? 'symbol' : 'opaque'
      return new Atom(
        { type, value, shown: sourceOfMade(value) ?? describe(object), id: this.#idOf(value) },
        place,
        origin,
      )
    }
    const secret = this.#hide && found.type === 'binary' ? secretIn(object) : undefined
    if (secret)
      return new Atom({ type: 'opaque', value, shown: secret, id: this.#idOf(value) }, place, origin)
    const made = sourceOfMade(object)
    const shape = this.#isNew ? { type: found.type } : made ? { ...found, source: made } : found
    const inner = made ? UNCHANGING : rules
    this.#shapes.set(object, shape)
    const children =
      shape.type === 'binary'
        ? binaryItems(object, inner)
        : partsOf(object, shape.type).map((part) =>
            this.#pendingOf(part, { value, place, origin, rules: inner }, shape),
          )
    return { shape, place, origin, children, rules }
  }

  #pendingOf(part: ObjectPart, owner: Unread, { integrity }: Shape): Pending {
    const { rules, origin: parent } = owner
    const unread = (value: unknown, place: Place, origin?: Origin): Unread => ({
      value,
      place,
      origin,
      rules,
    })
    switch (part.kind) {
      case 'gap':
        return new Atom(gap(part.length), rules.element)
      case 'internal':
        return unread(part.value, rules.internal)
      case 'item':
        return unread(part.value, rules.item, { parent, step: part.index })
      case 'pair': {
        const { key, value } = part
        const origin = {
          parent,
          step: () =>
            `.get(${Object(key) === key ? '…' : typeof key === 'string' ? quote(key) : String(key)})`,
        }
        const children = [unread(key, rules.value), unread(value, rules.value, origin)]
        return { shape: PAIR, place: rules.entry, origin: undefined, children, rules }
      }
      case 'property': {
        const { key, descriptor } = part
        const origin = { parent, step: key }
        const accessor = (): Atom => {
          const shown = '/* getter */ undefined'
          return new Atom(
            { type: 'accessor', value: descriptor, shown, id: this.#idOf(descriptor) },
            FIXED,
            origin,
          )
        }
        const value = 'value' in descriptor ? unread(descriptor.value, rules.value, origin) : accessor()
        const children = [this.#keyNode(unread(key, rules.key)), value]
        const shape = propertyShape(descriptor, integrity)
        return { shape, place: rules.entry, origin: undefined, children, rules }
      }
    }
  }

  /** Records repeat their keys, which would otherwise be half of their tree. */
  #keyNode(key: Unread): Pending {
    if (typeof key.value !== 'string') return key
    const known = this.#keys.get(key.value)
    const node = known?.place === key.place ? known : (this.#open(key) as ValueNode)
    this.#keys.set(key.value, node)
    return node
  }

  #idOf(value: unknown): number {
    const id = this.#ids.get(value) ?? this.#ids.size
    this.#ids.set(value, id)
    return id
  }
}

function propertyShape(descriptor: PropertyDescriptor, integrity: Shape['integrity']): Shape {
  const { enumerable = true, configurable = true, writable = true } = descriptor
  const isOrdinary =
    enumerable && (integrity === 'freeze' || (writable && (configurable || integrity === 'seal')))
  return isOrdinary ? PROPERTY : { type: 'property', attributes: { enumerable, configurable, writable } }
}

/** Bytes that hold a secret are kept whole, and shown as its placeholder. */
function secretIn(binary: object): string | undefined {
  const bytes = types.isTypedArray(binary)
    ? Buffer.from(binary.buffer, binary.byteOffset, binary.byteLength)
    : Buffer.from(binary as ArrayBuffer)
  const [match] = secrets().find(bytes.toString('latin1'))
  return match && `/* bytes with ${placeholderFor(match.name)} */ {}`
}

/** Equal elements are one node, so a megabyte of bytes costs 256 of them. */
function binaryItems(binary: object, rules: PlaceRules): Atom[] {
  const atoms = new Map<unknown, Atom>()
  return Array.from(elementsOf(binary), (element) => {
    const key = Object.is(element, -0) ? '-0' : element
    const atom = atoms.get(key) ?? new Atom(primitive(element), rules.element)
    atoms.set(key, atom)
    return atom
  })
}
