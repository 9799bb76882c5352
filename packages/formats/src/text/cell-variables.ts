// The variables of a table: its cells, each with the values of its column in the original.
import type { Hole, Node, Value, Variable } from '@boildown/core'
import { isFreeAt, type Notation, notationOf, seenAmong } from '../holes/notations.ts'
import type { Origins } from './origins.ts'
import type { TextNode } from './text-node.ts'

const MOST_ROWS = 200
const NUMERAL = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/

const unquoted = (text: string): string =>
  /^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text

function rowsIn(whole: Node | undefined): TextNode[] {
  const table = whole?.children.find(({ isTable }) => isTable)
  return (table?.children.filter(({ type }) => type === 'row') ?? []) as TextNode[]
}

/** `whole` and `original` are parsed texts, and `origins` leads from one to the other. Undefined if they are no tables. */
export function cellVariables(
  whole: Node,
  original: Node | undefined,
  origins: Origins,
  holes: ReadonlyMap<Node, Hole>,
): Map<Node, Variable> | undefined {
  const rows = rowsIn(whole)
  const [top, ...others] = rows.length > 0 ? rowsIn(original) : []
  if (!top) return undefined
  const titles = top.children.map(({ text }) => text)
  const hasHeader = titles.every((title) => /^\D/.test(title))
  const all = hasHeader ? others : [top, ...others]
  const named = rows[0]?.children.map(({ text }) => titles.indexOf(text)) ?? []
  const keepsHeader = hasHeader && named.some((column) => column >= 0)

  /** What has the first character that `part` kept of the original. */
  function sourceOf({ from = 0, size }: TextNode, among: readonly TextNode[]): number {
    const offset = origins ? (origins.subarray(from, from + size).find((each) => each >= 0) ?? -1) : from
    return among.findIndex(({ from: start = 0, size }) => start <= offset && offset < start + size)
  }

  const variables = new Map<Node, Variable>()
  for (const row of rows.slice(Number(keepsHeader))) {
    const at = sourceOf(row, all)
    const first = Math.max(0, at)
    const peers = [...all.slice(first, first + MOST_ROWS), ...all.slice(0, Math.min(first, MOST_ROWS))]
    let column = -1
    for (const [index, cell] of row.children.entries()) {
      const known = keepsHeader ? (named[index] ?? -1) : sourceOf(cell, all[at]?.children ?? [])
      column = known >= 0 ? known : column + 1
      if (isFreeAt(cell, holes)) continue
      const texts = peers.map(({ children }) => children[column]?.text ?? '')
      variables.set(cell, variableFor(cell, texts, at >= 0, hasHeader ? titles[column] : undefined))
    }
  }
  return variables
}

/** `texts` are the cells of its column, its own first if that is known. A column with cells of several kinds is one of strings. */
function variableFor(
  cell: TextNode,
  texts: readonly string[],
  isOwnKnown: boolean,
  key: string | undefined,
): Variable {
  const dataIn = (text: string): unknown => (NUMERAL.test(text) ? Number(text) : text)
  const usual = notationOf(dataIn(texts.at(-1) ?? '')) as Notation
  const isUniform = usual.kind !== 'string' && texts.every((text) => usual.read(dataIn(text)) !== undefined)
  const notation = isUniform ? usual : (notationOf('') as Notation)
  const valueIn = (text: string): Value => (isUniform ? notation.read(dataIn(text)) : unquoted(text))
  const values = texts.map(valueIn)
  const minimal = valueIn(cell.text) ?? values[0]
  return {
    ...notation,
    ...seenAmong(values),
    key,
    isKeyHidden: true,
    own: isOwnKnown ? values[0] : minimal,
    minimal,
    matters: true,
    read({ type, text = '' }) {
      const value = type === 'cell' ? valueIn(text) : undefined
      return value === undefined ? undefined : { value }
    },
    write(value) {
      const data = notation.write(value)
      if (data === undefined) return undefined
      if (!/[,;\t|"\r\n]/.test(`${data}`)) return cell.withName(`${data}`)
      // Code that was never given a quoted cell may not know of quotes.
      return texts.some((text) => text !== unquoted(text))
        ? cell.withName(`"${`${data}`.replaceAll('"', '""')}"`)
        : undefined
    },
  }
}
