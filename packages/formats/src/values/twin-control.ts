// A control for values: the failing input, with one part replaced by a twin that passes.

import type { Control, Node, Objection } from '@boildown/core'
import { Composite, contentOf } from './composite.ts'
import { newNode } from './new-nodes.ts'
import { StringNode } from './string.ts'
import type { Origin, ValueNode } from './value-node.ts'
import { mapValues, replaced, valuesIn } from './walk-values.ts'

/** Deeper parts are left as they are. */
const DEEPEST = 200

/** What the other items of a list say about a field of the culprit. */
export interface Siblings {
  /** A value that one of them has there, and the culprit does not. */
  otherValue(field: ValueNode): ValueNode | undefined
  /** It is one of a few codes, and no amount. */
  hasFewValues(field: ValueNode): boolean
}

/**
 * Refuses a candidate in three cases:
 * - Its deleted keys, changed types and flipped booleans make the passing input fail, or break it.
 * - It passes once those parts get a sibling's values, so that their absence stands in for the culprit.
 * - It has changed a text or a code for which nonsense fails too, so that only the user's own says anything.
 */
export class TwinControl implements Control {
  readonly input: Node
  readonly #failing: ValueNode
  readonly #siblings: Siblings | undefined
  /** Each part of the failing input. */
  readonly #own = new Map<Origin, ValueNode>()
  /** What stands there in the passing one. Null where it has nothing. */
  readonly #twins = new Map<Origin, ValueNode | null>()

  constructor(failing: ValueNode, pairs: [own: ValueNode, twin: ValueNode][], siblings?: Siblings) {
    this.#failing = failing
    this.#siblings = siblings
    for (const part of valuesIn(failing)) if (part.origin) this.#own.set(part.origin, part)
    for (const [own, twin] of pairs) this.#pair(own, twin, 0)
    this.input = this.withEditsOf(failing)
  }

  objectionsTo(candidate: Node): Objection[] {
    const refilled = this.#refilled(candidate as ValueNode)
    return [
      [{ input: this.withEditsOf(candidate), verdicts: ['fails', 'unresolved'] }],
      ...(refilled.hash === candidate.hash ? [] : [[{ input: refilled, verdicts: ['passes'] }] as const]),
      ...valuesIn(candidate as ValueNode).flatMap((part) => this.#objectionsToNonsense(part)),
    ]
  }

  #objectionsToNonsense(part: ValueNode): Objection[] {
    const own = part.origin && this.#own.get(part.origin)
    if (own?.type !== part.type || own.hash === part.hash) return []
    const isCode = own.type === 'number' && this.#siblings?.hasFewValues(own)
    const nonsense = own instanceof StringNode ? newNode(part.size === 0 ? '' : 'a') : isCode && newNode(0)
    if (!nonsense) return []
    const other = this.#otherValue(own)
    if (!other) return [[{ input: replaced(this.input as ValueNode, own, nonsense), verdicts: ['fails'] }]]
    return [
      [
        { input: replaced(this.#failing, own, nonsense), verdicts: ['fails'] },
        { input: replaced(this.#failing, own, other), verdicts: ['passes'] },
      ],
    ]
  }

  #otherValue(own: ValueNode): ValueNode | undefined {
    const twin = own.origin && this.#twins.get(own.origin)
    return twin && twin.hash !== own.hash ? twin : this.#siblings?.otherValue(own)
  }

  #refilled(candidate: ValueNode): ValueNode {
    return mapValues(candidate, (node) => {
      const own = node.origin && this.#twins.has(node.origin) ? this.#own.get(node.origin) : undefined
      if (!own) return node
      if (own.type !== node.type) return this.#otherValue(own)?.movedTo(node.place) ?? node
      if (!(own instanceof Composite) || own.type !== 'object' || own.isList) return node
      const keys = new Set(node.children.map(({ key }) => key))
      const refills = own.children.flatMap((entry: Node) => {
        const value = contentOf(entry)
        const other = keys.has(entry.key) ? undefined : this.#otherValue(value as ValueNode)
        return other ? entry.withChildren([entry.children[0] as Node, value.replacedBy(other)]) : []
      })
      return refills.length > 0 ? node.withChildren([...node.children, ...refills]) : node
    })
  }

  #pair(own: ValueNode, twin: ValueNode | undefined, depth: number): void {
    if (own.origin) this.#twins.set(own.origin, twin ?? null)
    if (!(own instanceof Composite && twin instanceof Composite) || own.type !== twin.type || depth > DEEPEST)
      return
    for (const [index, child] of own.children.entries()) {
      const { key } = child as Node
      const other =
        key === undefined ? twin.children[index] : twin.children.find((each: Node) => each.key === key)
      this.#pair(contentOf(child), other && contentOf(other), depth + 1)
    }
  }

  withEditsOf(candidate: Node): ValueNode {
    const root = candidate as ValueNode
    const convert = (node: ValueNode, depth: number): ValueNode | null => {
      const { origin, place } = node
      const own = origin && this.#own.get(origin)
      const twin = origin && this.#twins.get(origin)
      const keepsKind = own?.type === node.type && (node.type !== 'boolean' || own.hash === node.hash)
      if (twin === null) return keepsKind ? null : node
      if (!(node instanceof Composite) || depth > DEEPEST)
        return keepsKind ? (twin ?? own).movedTo(place) : node
      const isOpen =
        twin?.type === node.type &&
        own?.children.length !== 0 &&
        !node.shape.source &&
        /^(object|array)$/.test(node.type)
      if (twin && keepsKind && !isOpen) return twin.movedTo(place)
      const children = node.children.map((child) => convert(child, depth + 1))
      if (contentOf<ValueNode>(node) !== node && children.includes(null)) return null
      return node.withChildren([
        ...children.filter((child) => child !== null),
        ...(isOpen ? keysOnlyIn(twin, node) : []),
      ])
    }
    return convert(root, 0) ?? root
  }
}

/** The culprit may be a key that is missing. */
function keysOnlyIn(twin: ValueNode, own: Composite): readonly Node[] {
  const keys = new Set([...(own.shape.original ?? []), ...own.children].map((child: Node) => child.key))
  return twin.children.filter(({ key }) => key !== undefined && !keys.has(key))
}
