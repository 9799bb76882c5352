// The variable for one part of a value: a single value, or a whole list.
import type { Column, Node, Value, Variable } from '@boildown/core'
import { type Notation, notationOf, seenAmong } from '../holes/notations.ts'
import { Atom } from './atom.ts'
import { leafValue } from './build.ts'
import { Composite, contentOf } from './composite.ts'
import { isPortable, newNode } from './new-nodes.ts'
import { showNode } from './show.ts'
import { StringNode } from './string.ts'
import type { ValueNode } from './value-node.ts'

const ABSENT = new Atom({ type: 'absent', value: undefined, shown: '' })
const MOST_ITEMS = 200
const MOST_COLUMNS = 12
const LONGEST_LINE = 300
const LINE_END = /\r?\n/

/** A part of the minimal input, and what stands for it in the original. Undefined where the key is missing. */
export interface Part {
  readonly key: string | undefined
  readonly minimal: ValueNode | undefined
  readonly own: ValueNode | undefined
  /** What the items of its lists have there, from its own item on. */
  readonly peers: readonly (ValueNode | undefined)[]
}

export function entryOf(node: Node | undefined, key: string | undefined): ValueNode | undefined {
  const entry = node instanceof Composite ? node.children.find((child: Node) => child.key === key) : undefined
  return entry && contentOf(entry)
}

/** The plain value of a leaf or a date. */
function dataOf(node: Node | undefined): unknown {
  if (node instanceof Composite)
    return node.type === 'date' ? new Date((node as Node).children[0]?.numericValue ?? Number.NaN) : undefined
  return node instanceof StringNode ||
    (node instanceof Atom && node.type !== 'gap' && node.type !== 'reference')
    ? leafValue(node)
    : undefined
}

const isSomething = (node: ValueNode | undefined): node is ValueNode =>
  node !== undefined && node.type !== 'null'

/** Adds a missing key and `null` to what a variable can be. Undefined if the part has no value of that kind. */
function variableOf(
  { key, minimal, own, peers }: Part,
  form: Pick<Variable, 'kind' | 'noun' | 'step' | 'spell' | 'columns' | 'filter'>,
  matters: boolean,
  readOther: (node: Node) => Value,
  writeOther: (value: Value) => Node | undefined,
): Variable | undefined {
  function read(node: Node | undefined): { value: Value } | undefined {
    if (!node || node.isAbsent) return { value: undefined }
    const value = node.type === 'null' ? null : readOther(node)
    return value === undefined ? undefined : { value }
  }
  const [first, least] = [read(own), read(minimal)]
  if (!first) return undefined
  const values = peers.map((peer) => (read(peer) ?? first).value)
  return {
    ...form,
    ...seenAmong([first.value, ...values, ...(minimal ? [] : [undefined])]),
    inRows: values,
    key,
    own: first.value,
    minimal: (least ?? first).value,
    matters,
    isRestored: minimal === undefined,
    read,
    write: (value) => (value === undefined ? ABSENT : value === null ? newNode(null) : writeOther(value)),
  }
}

export function scalarVariable(part: Part, matters: boolean): Variable | undefined {
  const model = [part.own, ...part.peers].find(isSomething)
  const notation = notationOf(dataOf(model))
  if (notation) {
    const write = (value: Value): Node | undefined => {
      const data = notation.write(value)
      return data === undefined ? undefined : newNode(data)
    }
    return variableOf(part, notation, matters, (node) => notation.read(dataOf(node)), write)
  }
  const isLost = isSomething(part.minimal) && part.minimal.type !== 'object'
  if (model?.type !== 'object' || !isPortable(model) || isLost) return undefined
  const read = (node: Node): Value => (node.type === 'object' ? node : undefined)
  return variableOf(
    part,
    { kind: 'other', noun: 'object', spell: String },
    matters,
    read,
    (node) => node as Node,
  )
}

/** For a text that reduction left a part of one line of: any line of a text. */
export function lineVariable(
  minimal: StringNode,
  own: StringNode,
  key: string | undefined,
): Variable | undefined {
  // In HTML a line break is only white space.
  const hasLines =
    (minimal.isFreeText && minimal.language.extension !== 'html') || minimal.children[0]?.children[0]?.isTable
  if (!hasLines || minimal.text.includes('\n') || !own.text.trim().includes('\n')) return undefined
  const offset = minimal.keptOffsets?.find((each) => each >= 0)
  const start = offset === undefined ? 0 : own.text.lastIndexOf('\n', offset) + 1
  const lines = [start, 0]
    .flatMap((from) => own.text.slice(from, from + MOST_ITEMS * LONGEST_LINE).split(LINE_END, MOST_ITEMS / 2))
    .filter((line, index) => index === 0 || (line !== '' && line.length <= LONGEST_LINE))
  const [first = ''] = lines
  if (first.length > LONGEST_LINE) return undefined
  return {
    ...(notationOf('') as Notation),
    noun: 'text with a line',
    ...seenAmong([...new Set(lines)]),
    key,
    own: offset === undefined ? minimal.text : first,
    minimal: minimal.text,
    matters: true,
    partsOf: (node) => (node.isText ? (node.text ?? '').split(LINE_END).map(newNode) : []),
    read: (node) => (node.isText ? { value: node.text } : undefined),
    write: (value) => (LINE_END.test(value as string) ? undefined : newNode(value)),
  }
}

/** `needed` are the entries of the minimal input's item for which no other value was found to do. */
export function listVariable(part: Part, matters: boolean, needed: readonly Node[]): Variable | undefined {
  const model = [part.own, ...part.peers].find(isSomething)
  if (
    !(model instanceof Composite) ||
    model.type !== 'array' ||
    model.children.length > MOST_ITEMS ||
    model.shape.id !== undefined
  )
    return undefined
  const items = [...new Set([model, ...part.peers])].flatMap((list) =>
    list?.type === 'array' ? list.children : [],
  )
  if (!items.slice(0, MOST_ITEMS).every((item) => item.sort === 'value' && isPortable(item))) return undefined

  const isAmount = (entry: Node): boolean => contentOf(entry).type === 'number'
  const filters = needed.filter(
    (entry) =>
      !isAmount(entry) && items.some((item) => entryOf(item, entry.key)?.hash === contentOf(entry).hash),
  )
  const counts = (item: Node): boolean =>
    filters.every((entry) => entryOf(item, entry.key)?.hash === contentOf(entry).hash)
  const keys =
    items[0]?.type === 'object' ? [...needed, ...items[0].children].map(({ key }: Node) => key) : [undefined]
  const mayBeSummed = (key: string | undefined): boolean =>
    needed.length === 0 || needed.some((entry) => entry.key === key)
  const columns = [...new Set(keys)].flatMap((key) => columnOf(items, key, mayBeSummed(key)) ?? [])
  const form = {
    kind: 'list',
    noun: 'array',
    spell: String,
    columns: columns.slice(0, MOST_COLUMNS),
    filter:
      filters.map((entry) => `${entry.key} = ${showNode(contentOf(entry) as ValueNode)}`).join(', ') ||
      undefined,
  } as const
  const read = (node: Node): Value => (node.type === 'array' ? node.children.filter(counts) : undefined)
  return variableOf(part, form, matters, read, (children) => model.withChildren(children as Node[]))
}

function columnOf(items: readonly Node[], key: string | undefined, isAmount: boolean): Column | undefined {
  const cellOf = (item: Node | undefined): Node | undefined => (key === undefined ? item : entryOf(item, key))
  const kind = items.map((item) => cellOf(item)?.type).find((type) => type && type !== 'null')
  if (kind !== 'number' && kind !== 'string' && kind !== 'boolean') return undefined
  const written = (cell: Node, value: Value): Node => cell.replacedBy(newNode(value))
  return {
    key,
    kind,
    isAmount: isAmount && kind === 'number',
    read(item) {
      const data = dataOf(cellOf(item))
      return data === null || typeof data === kind ? (data as Value) : undefined
    },
    write: (item, value) =>
      key === undefined
        ? written(item, value)
        : item.withChildren(
            item.children.map((entry) =>
              entry.key === key
                ? entry.withChildren(entry.children.with(1, written(contentOf(entry), value)))
                : entry,
            ),
          ),
  }
}
