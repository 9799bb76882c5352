import { applyEdits, type Hole, type Node } from '@boildown/core'
import {
  ADMITTED,
  isReplaceable,
  OPTIONAL_FIELDS,
  type Slot,
  type Sort,
  simplestFor,
  sortOf,
} from '../javascript/grammar.ts'
import { holesFor } from '../javascript/holes.ts'
import { Atom, primitive } from '../values/atom.ts'
import { leafValue } from '../values/build.ts'
import { Composite, type Shape } from '../values/composite.ts'
import type { Origin, Place, ValueNode } from '../values/value-node.ts'

/** What the nodes of one syntax tree have in common: ESTree's or Babel's way to spell things. */
export interface AstDialect {
  /** Undefined if the source is not one statement or expression. */
  nodeFor(source: string, sort: Sort): ValueNode | undefined
  identifier(name: string): ValueNode
  /** Undefined if the tree cannot be printed. */
  print(tree: TreeNode): string | undefined
  accepts(tree: TreeNode): boolean
  readonly extension: string
}

const TOP: Slot = { parentType: '', field: '', isComputed: false }
/** How a literal was spelled, which is wrong once its value has changed. */
const SPELLING = new Set<unknown>(['raw', 'extra'])

function keyOf(property: Node): unknown {
  return leafValue(property.children[0] as ValueNode)
}

function fieldOf(properties: readonly Node[], key: string): ValueNode | undefined {
  return properties.find((property) => keyOf(property) === key)?.children[1] as ValueNode | undefined
}

/** A node of an ESTree or Babel syntax tree that was given as a value. */
export class TreeNode extends Composite {
  override readonly family = 'syntax tree'
  readonly dialect: AstDialect

  constructor(
    dialect: AstDialect,
    shape: Shape,
    children: readonly ValueNode[],
    place: Place,
    origin?: Origin,
  ) {
    super(shape, children, place, origin)
    this.dialect = dialect
  }

  static isOne(shape: Shape, children: readonly ValueNode[]): boolean {
    return shape.type === 'object' && fieldOf(children, 'type')?.type === 'string'
  }

  get #syntaxType(): string {
    return String(leafValue(fieldOf(this.children, 'type') as ValueNode))
  }

  /** Of a literal. */
  get #spelling(): string {
    const value = fieldOf(this.children, 'value')
    return value?.type === 'number' || value?.type === 'string' ? JSON.stringify(leafValue(value)) : ''
  }

  get #slot(): Slot {
    return this.place.slot ?? TOP
  }

  override get sort(): Sort | undefined {
    return sortOf(this.#syntaxType, this.#slot)
  }

  /** The sort that its place takes. */
  get #openSort(): Sort | undefined {
    return isReplaceable(this.#syntaxType, this.#slot) ? this.sort : undefined
  }

  override withChildren(children: readonly Node[]): TreeNode {
    const value = fieldOf(children, 'value')
    const valueChanged =
      !(value instanceof Composite) && value?.hash !== fieldOf(this.children, 'value')?.hash
    const kept = valueChanged ? children.filter((property) => !SPELLING.has(keyOf(property))) : children
    return new TreeNode(this.dialect, this.shape, kept as readonly ValueNode[], this.place, this.origin)
  }

  override movedTo(place: Place, origin = this.origin): TreeNode {
    return new TreeNode(this.dialect, this.shape, this.children, place, origin)
  }

  override replacedBy(other: Node): ValueNode {
    const needsWrapper = this.sort === 'statement' && other instanceof TreeNode && other.sort === 'expression'
    const wrapper = needsWrapper ? this.dialect.nodeFor('a', 'statement') : undefined
    if (!wrapper) return super.replacedBy(other)
    const index = wrapper.children.findIndex((property) => keyOf(property) === 'expression')
    const path = { parent: { parent: undefined, index }, index: 1 }
    return super.replacedBy(applyEdits(wrapper, [{ path, node: other }]).root)
  }

  override admits(descendant: Node): boolean {
    const openSort = this.#openSort
    return openSort !== undefined && ADMITTED[openSort].some((sort) => sort === descendant.sort)
  }

  override simpler(): ValueNode[] {
    const [sort, slot] = [this.#openSort, this.#slot]
    const absent = `${slot.parentType}.${slot.field}` in OPTIONAL_FIELDS ? [new Atom(primitive(null))] : []
    if (sort === undefined || sort === 'type') return absent
    const sources = simplestFor(sort, this.#syntaxType, slot)
    return [...absent, ...sources.flatMap((source) => this.dialect.nodeFor(source, sort) ?? [])]
  }

  override holes(): Hole[] {
    const nodeFor = (source: string): ValueNode =>
      this.dialect.nodeFor(source, this.sort ?? 'expression') ?? this
    return holesFor(this.#openSort === 'type' ? undefined : this.#openSort, this.#syntaxType, this.#slot).map(
      (hole) => ({
        name: hole.name,
        sharedNoun: hole.sharedNoun,
        edgeCases: hole.edgeCases.map(nodeFor),
        sample: (random) => nodeFor(hole.sample(random)),
        matches: (node) =>
          node instanceof TreeNode &&
          hole.matches({ type: node.#syntaxType, sort: node.sort, text: node.#spelling }),
      }),
    )
  }

  override placeholder(text: string): ValueNode {
    return this.dialect.identifier(text)
  }

  override isWellFormed(): boolean {
    return this.place.role !== 'root' || this.dialect.accepts(this)
  }
}
