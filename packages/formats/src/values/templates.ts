// Reads a minimal input as variables. Reduction took keys, items and types from it that a condition may need,
// so it is walked beside the original, which has them.
import type { Hole, Node, Template, Variable } from '@boildown/core'
import { isFreeAt } from '../holes/notations.ts'
import { cellVariables } from '../text/cell-variables.ts'
import { textVariables } from '../text/variables.ts'
import { Composite, contentOf } from './composite.ts'
import { StringNode } from './string.ts'
import type { ValueNode } from './value-node.ts'
import { entryOf, lineVariable, listVariable, type Part, scalarVariable } from './variables.ts'

const MOST_PEERS = 200
const MOST_RESTORED_KEYS = 24
const MOST_LISTS = 2
const MOST_VARIABLES = 60
const DEEPEST = 20
/** A longer string is a document, whose variables are inside it. */
const LONGEST_STRING = 300

/** First with single values, then with one list as a whole, then with the numbers inside strings, then with lines. */
export function templatesOf(
  minimal: Composite,
  original: Composite,
  holes: ReadonlyMap<Node, Hole>,
): Template[] {
  const build = (options: Options): TemplateBuilder => new TemplateBuilder(minimal, original, holes, options)
  // A list that lost all its items may be one that another list's items refer to.
  const opened = build({ opensLists: true })
  const first = opened.hasLostItems ? opened : build({})
  const others = [
    ...first.lists
      .slice(-MOST_LISTS)
      .reverse()
      .map((list) => build({ list })),
    ...(first.hasNumberInString ? [build({ opensStrings: true })] : []),
    ...(first.hasLine ? [build({ readsLines: true })] : []),
  ]
  return [first, ...others].filter(({ variables }) => variables.size > 0 && variables.size <= MOST_VARIABLES)
}

interface Options {
  /** This list is one variable, and so are not its items. */
  readonly list?: Node
  /** Lists and their items are read even where a hole has held for them. */
  readonly opensLists?: boolean
  readonly opensStrings?: boolean
  /** What is left of a text of many lines is read as one of its lines. */
  readonly readsLines?: boolean
}

class TemplateBuilder implements Template {
  readonly root: Node
  readonly variables = new Map<Node, Variable>()
  /** Those whose items were read one by one, the outermost first. */
  readonly lists: Node[] = []
  hasNumberInString = false
  hasLostItems = false
  hasLine = false
  readonly #holes: ReadonlyMap<Node, Hole>
  readonly #options: Options

  constructor(minimal: Composite, original: Composite, holes: ReadonlyMap<Node, Hole>, options: Options) {
    this.#holes = holes
    this.#options = options
    this.root = minimal.withChildren(
      minimal.children.map((input, index) => {
        const own = original.children[index]
        const name = typeof own?.origin?.step === 'function' ? own.origin.step() : undefined
        return this.#read(
          input,
          { key: minimal.children.length > 1 ? name : undefined, minimal: input, own, peers: [own] },
          0,
        )
      }),
    )
  }

  #read(node: ValueNode, part: Part, depth: number): ValueNode {
    if (!node.place.holes || depth > DEEPEST || node.type === 'reference') return node
    const { own } = part
    // A hole of the type that reduction chose says nothing of the type that the original has.
    const isRetyped =
      own?.type === 'array' && node.type !== 'array' && this.#holes.get(node)?.name !== '<any value>'
    const matters = isRetyped || !isFreeAt(node, this.#holes)
    if (node instanceof Composite && node.type !== 'date') {
      const { source, id, original = [] } = node.shape
      if (source || id !== undefined || node.type === 'binary' || node.type === 'regexp') return node
      const lostItems = node.children.length === 0 && original.length > 0
      const isHole = this.#holes.has(node) && !this.#options.opensLists
      this.hasLostItems ||= lostItems && matters && node.type === 'array'
      const isWholeList = node === this.#options.list || isHole || lostItems || node.type !== own?.type
      const list = own?.type === 'array' && isWholeList && listVariable(part, matters, this.#neededIn(node))
      if (list) return this.#holding(own, node, list)
      const isRecord = node.type === 'object' && !node.isList
      // Records that have to be equal may be so for lack of their keys.
      if (isHole && !(isRecord && matters)) return node
      return isRecord ? this.#record(node, part, depth) : this.#list(node, part, depth)
    }
    if (node instanceof StringNode && own instanceof StringNode) {
      const isDocument =
        own.size > LONGEST_STRING || own.text.trim().includes('\n') || !node.language.isFreeText
      const line = matters && isDocument ? lineVariable(node, own, part.key) : undefined
      this.hasLine ||= line !== undefined
      if (line && this.#options.readsLines) return this.#holding(node, node, line)
      if (isDocument || this.#options.opensStrings) return this.#text(node, own, matters)
      this.hasNumberInString ||= matters && /\d/.test(node.text)
    }
    const variable = own?.type === 'array' ? listVariable(part, matters, []) : scalarVariable(part, matters)
    return variable && own ? this.#holding(own, node, variable) : node
  }

  /** The entries of a list's first item that hold a value which matters. */
  #neededIn({ children: [item] }: Composite): Node[] {
    const entries = item?.type === 'object' && !this.#holes.has(item) ? item.children : []
    return entries.filter(
      (entry) => !(contentOf(entry) instanceof Composite) && !isFreeAt(contentOf(entry), this.#holes),
    )
  }

  #holding(content: ValueNode, place: ValueNode, variable: Variable): ValueNode {
    const node = content.movedTo(place.place, place.origin)
    this.variables.set(node, variable)
    return node
  }

  #text(node: StringNode, own: StringNode, matters: boolean): ValueNode {
    const [whole] = matters ? node.children : []
    const found = !whole
      ? []
      : (cellVariables(whole, own.children[0], node.keptOffsets, this.#holes) ??
        textVariables(whole, own.text, node.language.extension === 'json', this.#holes))
    for (const [part, variable] of found) this.variables.set(part, variable)
    return node
  }

  /** A node that was hoisted has no peers but its own original. */
  #peersOf(node: Composite, { own, peers }: Part): Composite[] {
    const isInPlace = own instanceof Composite && own.shape === node.shape
    const all = isInPlace ? peers : [node.withChildren(node.shape.original ?? node.children)]
    return all.filter((peer) => peer instanceof Composite).filter(({ type }) => type === node.type)
  }

  #list(node: Composite, part: Part, depth: number): ValueNode {
    const original = (node.shape.original ?? []).map(contentOf)
    const lists = this.#peersOf(node, part)
    const isTuple = !node.isList && new Set(original.map(({ type }) => type)).size > 1
    const all = spread(lists.flatMap(({ children }) => spread(children).map(contentOf)))
    if (node.type === 'array' && !isTuple && node.children.length > 0) this.lists.push(node)
    return node.withChildren(
      node.children.map((child) => {
        const item = contentOf(child)
        const own = original.find(({ origin }) => origin === item.origin) ?? item
        const peers = isTuple
          ? lists.flatMap(({ children }) => children[original.indexOf(own)] ?? [])
          : startingAt(own, all)
        return withContent(child, this.#read(item, { key: undefined, minimal: item, own, peers }, depth + 1))
      }),
    )
  }

  #record(node: Composite, part: Part, depth: number): ValueNode {
    const records = this.#peersOf(node, part)
    const original = node.withChildren(node.shape.original ?? [])
    const partAt = (key: string | undefined, minimal?: ValueNode): Part => ({
      key,
      minimal,
      own: entryOf(original, key),
      peers: records.map((record) => entryOf(record, key)),
    })
    const kept = node.children.map((entry) => {
      const value = contentOf(entry)
      // Reduction may have changed the key.
      const before = entryOf(original, entry.children[0]?.text)
        ? entry
        : original.children.find((each) => contentOf(each).origin === value.origin)
      const { key }: Node = before ?? entry
      const isKeyFree = this.#holes.has(entry.children[0] as Node)
      const read = key === undefined ? value : this.#read(value, partAt(key, value), depth + 1)
      return withContent(isKeyFree ? entry : (before ?? entry), read)
    })
    const taken = new Set([...kept, ...node.children].map(({ key }: Node) => key))
    const origins = new Set(node.children.map((entry) => contentOf(entry).origin))
    const others = new Map(
      records.flatMap(({ children }) => spread(children)).map((entry) => [(entry as Node).key, entry]),
    )
    const restored = [...others]
      .filter(
        ([key]) =>
          key !== undefined &&
          !taken.has(key) &&
          !(entryOf(original, key) && origins.has(entryOf(original, key)?.origin)),
      )
      .slice(0, MOST_RESTORED_KEYS)
      .flatMap(([key, entry]) => {
        const value = contentOf(entry)
        const variable = scalarVariable(partAt(key), false) ?? listVariable(partAt(key), false, [])
        return variable ? withContent(entry, this.#holding(value, value, variable)) : []
      })
    return node.withChildren([...kept, ...restored])
  }
}

function withContent(child: ValueNode, content: ValueNode): ValueNode {
  return contentOf(child) === child ? content : child.withChildren([child.children[0] as Node, content])
}

/** Two items of a list are so given rows that are as far apart as they were. */
function startingAt(own: ValueNode, all: readonly ValueNode[]): ValueNode[] {
  const at = Math.max(0, all.indexOf(own))
  return [...all.slice(at), ...all.slice(0, at)]
}

/** No more than `MOST_PEERS` of them, from all over. */
function spread<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / MOST_PEERS)
  return items.filter((_, index) => index % stride === 0)
}
