import { combineHashes, hashText, type Node, type Segmentation } from '@boildown/core'
import { placeholder } from './atom.ts'
import { holdsBytes, segmentationsOf } from './bytes.ts'
import { StringNode } from './string.ts'
import { type Origin, type Place, ValueNode } from './value-node.ts'

export type Integrity = 'freeze' | 'seal' | 'preventExtensions'

/** Everything about an object except its content. */
export interface Shape {
  /** A `property` holds a key and a value, and so does a `pair` of a Map. */
  readonly type:
    | 'object'
    | 'array'
    | 'map'
    | 'set'
    | 'date'
    | 'regexp'
    | 'binary'
    | 'property'
    | 'pair'
    | 'inputs'
  /** Undefined for a sample, which gets the prototype of the realm that it is built in. */
  readonly prototype?: object | null
  /** The name of its class, when that is not the plain one of its type. */
  readonly className?: string | undefined
  /** For binary data: the built-in that holds it, such as `Uint8Array`. */
  readonly builtIn?: string
  readonly integrity?: Integrity | undefined
  /** For a property: its attributes, unless they are all true. */
  readonly attributes?: PropertyDescriptor | undefined
  /** What the object held when it was read. */
  original?: readonly ValueNode[]
  /** The source that made it, if a library did. */
  readonly source?: string | undefined
  /** Known once it was asked for. */
  isList?: boolean
  /** Set when the object occurs more than once. */
  id?: number
}

const LONGEST_TUPLE = 4
const BYTE_SIZE = 4
const MOST_SINGLE_BYTES = 16
const TYPE_HASHES = new Map<string, number>()

function hashOf({ type, className, builtIn, integrity, attributes, id }: Shape): number {
  if (className || builtIn || integrity || attributes || id !== undefined) {
    return hashText(JSON.stringify([type, className, builtIn, integrity, attributes, id]))
  }
  const hash = TYPE_HASHES.get(type) ?? hashText(`[${type}]`)
  TYPE_HASHES.set(type, hash)
  return hash
}

/** An object of any class that can be rebuilt, or one entry of it. */
export class Composite extends ValueNode {
  readonly family = 'composite'
  readonly shape: Shape
  readonly children: readonly ValueNode[]
  readonly size: number
  readonly complexity: number
  readonly hash: number

  constructor(shape: Shape, children: readonly ValueNode[], place: Place, origin?: Origin) {
    super(place, origin)
    this.shape = shape
    this.children = children
    let size = 0
    let complexity = 0
    let hash = hashOf(shape)
    for (const child of children) {
      const isQuoted = child.type === 'string' && !(shape.type === 'property' && child === children[0])
      size += child.size + (shape.type === 'inputs' ? 0 : isQuoted ? 4 : 2)
      complexity += child.complexity
      hash = combineHashes(hash, child.hash)
    }
    // Fewer bytes are smaller, whatever digits a mended length or checksum has.
    if (this.isBytes) size = BYTE_SIZE * children.length
    this.size = shape.source?.length ?? size + this.#framing()
    this.complexity = complexity
    // The same source makes other fields on another revision.
    this.hash = shape.source === undefined ? hash : hashText(shape.source)
  }

  get type(): string {
    return this.shape.type
  }

  get key(): string | undefined {
    return this.type === 'property' ? (this.children[0] as Node).text : undefined
  }

  /** A property is labelled by its key, and an object by its `type` property if it has one. */
  get label(): string | undefined {
    if (this.type === 'property') return `.${this.key}`
    const tag = this.type === 'object' && this.children.find((entry: Node) => entry.key === 'type')
    return tag ? (tag.children[1] as Node).text : undefined
  }

  get isList(): boolean {
    this.shape.isList ??= this.place.holes !== undefined && !this.shape.source && holdsItems(this.shape)
    return this.shape.isList
  }

  get isBytes(): boolean {
    return holdsBytes(this.shape.builtIn)
  }

  get isBulk(): boolean {
    return this.isBytes && this.children.length > MOST_SINGLE_BYTES
  }

  get isUnordered(): boolean {
    return this.type === 'object' || this.type === 'map' || this.type === 'set'
  }

  withChildren(children: readonly Node[]): Composite {
    return new Composite(this.shape, children as readonly ValueNode[], this.place, this.origin)
  }

  movedTo(place: Place, origin = this.origin): Composite {
    return new Composite(this.shape, this.children, place, origin)
  }

  override admits(descendant: Node): boolean {
    if (this.place.role !== 'root') return super.admits(descendant)
    const isAlike = descendant instanceof Composite && descendant.type === this.type
    return isAlike && descendant.sort === 'value' && descendant.shape.prototype === this.shape.prototype
  }

  /** A descendant that is hoisted here keeps its own origin. */
  protected override originFor(other: ValueNode): Origin | undefined {
    return other.origin
  }

  /** Even in a fixed place, a composite may be replaced by itself with fewer children. */
  protected override takes(other: ValueNode): boolean {
    return (other instanceof Composite && other.shape === this.shape) || super.takes(other)
  }

  simpler(): ValueNode[] {
    return this.isOpen && !this.shape.source
      ? [this.withChildren(this.children.filter((child) => !child.optional))]
      : []
  }

  segmentations(): Iterable<Segmentation> {
    return this.isBytes ? segmentationsOf(this) : []
  }

  placeholder(text: string): ValueNode {
    const label = placeholder(text)
    return this.type === 'property' ? new Composite({ type: 'property' }, [label], this.place) : label
  }

  /** Two equal keys would be built as one, and the value would not be the one that is shown. */
  isWellFormed(): boolean {
    if (this.type === 'regexp') return compiles(this.children)
    if (!this.isUnordered) return true
    const keys = this.children.map((child) => (this.type === 'set' ? child : child.children[0]))
    const primitives = keys.flatMap((key) => (key && !(key instanceof Composite) ? [key.hash] : []))
    return new Set(primitives).size === primitives.length
  }

  /** The characters around the children, beyond two for each of them. */
  #framing(): number {
    const empty = this.children.length === 0 ? 2 : 0
    switch (this.shape.type) {
      case 'inputs':
      case 'pair':
        return 0
      case 'property':
        return -2
      case 'array':
        return empty
      case 'object':
        return 2
      default:
        return 'new Map()'.length + empty
    }
  }
}

/** The value of an entry, or else the child itself. */
export function contentOf<Child extends Node>(child: Child): Child {
  return child.type === 'property' || child.type === 'pair' ? (child.children[1] as Child) : child
}

/** A short array of mixed types is a tuple, and an object is a list only if all that it holds are objects. */
function holdsItems({ type, original = [] }: Shape): boolean {
  const types = new Set(original.map((child) => contentOf(child).type))
  if (type === 'object') return original.length > 2 && types.size === 1 && types.has('object')
  const isCollection = type === 'array' || type === 'set' || type === 'map'
  return isCollection && original.length > 1 && (types.size === 1 || original.length > LONGEST_TUPLE)
}

function compiles([source, flags]: readonly ValueNode[]): boolean {
  try {
    return (
      source instanceof StringNode && flags instanceof StringNode && !!new RegExp(source.text, flags.text)
    )
  } catch {
    return false
  }
}
