// The variables of a text: its numbers, and the strings of JSON.
import { type Hole, type Node, type Variable, walk } from '@boildown/core'
import { isFree, type Notation, notationOf, seenAmong } from '../holes/notations.ts'
import { escapeRegExp } from '../quote.ts'
import type { TextNode } from './text-node.ts'

const NUMERAL = String.raw`-?\d+(?:\.\d+)?`
const JSON_STRING = String.raw`"(?:[^"\\\n]|\\.)*"`
/** The key or the word that a value follows, with the marks between them. */
const LABEL = /(?:([\p{L}_][\p{L}\p{N}_]*)|\d+)?[^\p{L}\p{N}\n]*$/u
const MOST_SEEN = 200
const SEARCHED = 200_000

/** `whole` is the parsed minimal text, and `original` the text that it came from. */
export function textVariables(
  whole: Node,
  original: string,
  isJson: boolean,
  holes: ReadonlyMap<Node, Hole>,
): Map<Node, Variable> {
  const variables = new Map<Node, Variable>()
  const isOpen = (node: Node): boolean => holes.has(node) && isFree(holes.get(node) as Hole)
  for (const site of walk(whole, (node) => !isOpen(node) && !variables.has(node))) {
    const node = site.node as TextNode
    const isNumber = node.textHoles.length > 0 && new RegExp(`^${NUMERAL}$`).test(node.text)
    const isString = isJson && node.type === 'string' && new RegExp(`^${JSON_STRING}$`).test(node.text)
    if (!(isNumber || isString) || node.from === undefined || (isOpen(node) && !isJson)) continue

    const [label = '', word] = LABEL.exec(whole.text?.slice(0, node.from).slice(-60) ?? '') ?? []
    const before = escapeRegExp(label.replace(/^\d+/, '')).replace(/\s+/g, '\\s*')
    const finder = new RegExp(
      `${before}\\s*(${isNumber ? NUMERAL.slice(isJson || label === '' ? 0 : 2) : JSON_STRING})`,
      'g',
    )
    const found = Array.from(original.slice(0, SEARCHED).matchAll(finder), ([, text]) => dataIn(text)).slice(
      0,
      MOST_SEEN,
    )
    const minimal = dataIn(node.text)
    const notation = notationOf(found.find((data) => data !== undefined) ?? minimal) as Notation
    const values = [...found, minimal].map(notation.read).filter((value) => value !== undefined)
    const isWhole = notation.kind === 'number' && isNumber && !isJson && values.every(Number.isInteger)
    const isSigned = isJson || node.text.startsWith('-')
    variables.set(node, {
      ...notation,
      ...(isWhole && { noun: 'integer', step: 1 }),
      ...seenAmong(values),
      key: /^\w+"?\s*[:=]\s*$/.test(label) ? word : undefined,
      own: values[0],
      minimal: notation.read(minimal) ?? values[0],
      matters: !isOpen(node),
      read(other) {
        const value = other.family === node.family ? notation.read(dataIn(other.text)) : undefined
        const isOther = (isWhole && !Number.isInteger(value)) || (!isSigned && (value as number) < 0)
        return value === undefined || isOther ? undefined : { value }
      },
      write(value) {
        const data = notation.write(value)
        const isWritable = data !== undefined && (isSigned || (data as number) >= 0)
        return isWritable ? node.withName(JSON.stringify(data)) : undefined
      },
    })
  }
  return variables
}

function dataIn(text = ''): unknown {
  if (new RegExp(`^${NUMERAL}$`).test(text)) return Number(text)
  try {
    return text.startsWith('"') ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}
