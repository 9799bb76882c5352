/** The numbers and texts that are left in a test. Equal ones are one input of the engine, and so stay equal. */
import type { Node } from '@babel/types'
import { showValue } from '@boildown/formats'
import { descendantsOf, isConstant, keyOf } from '../instrument/syntax.ts'
import { isWorthReducing } from '../values/worth.ts'
import { isQuery, type Part } from './parts.ts'
import type { SmallerTest } from './smaller-test.ts'
import { contains } from './source.ts'

export type Scalar = string | number

function scalarOf(node: Node): Scalar | undefined {
  if (node.type === 'TemplateLiteral')
    return node.expressions.length === 0 ? (node.quasis[0]?.value.cooked ?? undefined) : undefined
  return node.type === 'StringLiteral' || node.type === 'NumericLiteral' ? node.value : undefined
}

/** Each value that is worth reducing, with the places where it stands. Nothing inside `closed` changes. */
export function scalarsIn(test: SmallerTest, closed: Node[]): Map<Scalar, Node[]> {
  const { source, functions } = test.script
  const places = new Map<Scalar, Node[]>()
  for (const node of functions.flatMap(({ body }) => [...descendantsOf(body)].reverse())) {
    const value = scalarOf(node)
    const around = value === undefined || test.texts.has(node) ? [] : [...source.around(node)]
    const isOpen =
      around.some((each) => source.siteOf('literal', each)) && !closed.some((each) => contains(each, node))
    if (value !== undefined && isOpen && test.holds(node))
      places.set(value, [...(places.get(value) ?? []), node])
  }
  const endsLoop = (node: Node): boolean =>
    source.parentOf(source.parentOf(node) as Node)?.type === 'ForStatement'
  const isSelector = (node: Node): boolean => [...source.around(node)].some(isQuery)
  const isWorthIt = ([value, nodes]: [Scalar, Node[]]): boolean =>
    typeof value === 'string'
      ? isWorthReducing(value) && !nodes.every(isSelector)
      : value > (nodes.some(endsLoop) ? 1 : 9)
  return new Map([...places].filter(isWorthIt))
}

/** In the quotes that the user chose. */
export function spell(value: Scalar, written: string): string {
  if (typeof value === 'number') return showValue(value)
  const quote = written.charAt(0)
  const body = JSON.stringify(value)
    .slice(1, -1)
    .replace(/\\./g, (pair) => (pair === '\\"' ? '"' : pair))
  return quote + body.replaceAll(quote, `\\${quote}`).replaceAll('${', quote === '`' ? '\\${' : '${') + quote
}

/** The source of the commonest other value that the test gives to the key of this property. */
export function siblingValueOf(
  { node }: Part,
  { script: { functions, source } }: SmallerTest,
): [Node, string] | undefined {
  if (node.type !== 'ObjectProperty' || !isConstant(source.parentOf(node) as Node)) return undefined
  const counts = new Map<string, number>()
  for (const other of functions.flatMap((each) => [...descendantsOf(each)])) {
    if (other.type !== 'ObjectProperty' || keyOf(other) !== keyOf(node) || !isConstant(other.value)) continue
    const text = source.textOf(other.value)
    if (text !== source.textOf(node.value)) counts.set(text, (counts.get(text) ?? 0) + 1)
  }
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1])
  return commonest && [node.value, commonest[0]]
}

/** A key with such a value acts much as a missing one does, so deleting it would hide it as the culprit. */
export function holdsNothing({ node }: Part): boolean {
  if (node.type !== 'ObjectProperty') return false
  const { value } = node
  return value.type === 'NullLiteral' || ('value' in value && !value.value)
}
