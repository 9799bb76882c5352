/** Which parts of a test may go. */
import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import type { PartInfo } from '../instrument/sites.ts'
import {
  chainOf,
  childrenOf,
  endOf,
  isConstant,
  isFunction,
  keyOf,
  nameOf,
  startOf,
} from '../instrument/syntax.ts'
import type { Site } from '../trace/runtime.ts'
import { statementsToKeep } from './kept-statements.ts'
import { declarationsBehind, isConstantDeclaration, type Script, sidesOf, sizeOfNode } from './script.ts'
import { contains, has, isCall } from './source.ts'

export interface Part {
  kind: Exclude<PartInfo['kind'], 'function' | 'literal' | 'suite hook'>
  node: Node
  /** Absent for an item of a literal, which is cut by making the literal anew. */
  site?: Site | undefined
  /** How many parts of its kind lie around it. */
  depth: number
}

/** In characters. A smaller object keeps its keys, and so its type. */
const LEAST_OPENED = 40

/** In source order. */
export function partsOf(script: Script): Part[] {
  const { source, functions } = script
  const [kept, closed] = [statementsToKeep(script), closedNodes(script)]
  const parts: Part[] = []
  function visit(node: Node, outer: Part[]): void {
    if (closed.has(node)) return
    const isInKept = [...source.around(node)].some(
      (each) => kept.has(each) && source.siteOf('statement', each),
    )
    const own = kindsOf(node, script)
      .filter(
        (kind) =>
          !holdsFailure(kind, node, script) &&
          !(kind === 'statement' ? kept.has(node) : kind === 'link' && isInKept),
      )
      .map((kind) => ({
        kind,
        node,
        site: source.siteOf(kind, node),
        depth: outer.filter((each) => each.kind === kind).length,
      }))
    parts.push(...own)
    if (!mayHang(node)) for (const child of childrenOf(node)) visit(child, [...outer, ...own])
  }
  for (const { body } of functions) visit(body, [])
  return parts
}

function kindsOf(node: Node, script: Script): Part['kind'][] {
  const { source } = script
  const parent = source.parentOf(node) as Node
  const isStatement = source.siteOf('statement', node) && parent.type === 'BlockStatement'
  if (isStatement) return /^(Return|Throw|Break|Continue)/.test(node.type) ? [] : ['statement']
  const kinds: [Part['kind'], unknown][] = [
    ['item', isItem(node, parent, script)],
    ['link', isLink(node, parent, script)],
    ['matcher', hasEffectInSubject(node, script)],
  ]
  return kinds.flatMap(([kind, applies]) => (applies ? kind : []))
}

function isItem(node: Node, parent: Node, { source }: Script): boolean {
  if (!source.siteOf('item', node) && !isConstant(parent)) return false
  if (parent.type === 'ArrayExpression') return parent.elements.length > 1
  if (parent.type === 'ObjectExpression')
    return parent.properties.length > 1 && (sizeOfNode(parent) >= LEAST_OPENED || has(node, isCall))
  // Of a call that builds something: one of the things that it is built from, or its settings.
  const isUsed = !/^(ExpressionStatement|AwaitExpression)$/.test(source.parentOf(parent)?.type ?? '')
  if (!isUsed || !('arguments' in parent) || isQuery(parent)) return false
  return (
    parent.arguments.every(isCall) || (node === parent.arguments.at(-1) && node.type === 'ObjectExpression')
  )
}

export const isQuery = (node: Node): boolean =>
  node.type === 'CallExpression' && conventions.selects.test(keyOf(node.callee) ?? nameOf(node.callee) ?? '')

/** A method call that follows a call, or that another follows. */
function isLink(node: Node, parent: Node, { source, assertion, declarations }: Script): boolean {
  if (node.type !== 'CallExpression' || !source.siteOf('link', node) || isQuery(node)) return false
  const isFollowed = parent.type === 'MemberExpression' && source.parentOf(parent)?.type === 'CallExpression'
  const { root, steps } = chainOf(node)
  const follows = isCall(root) || steps.slice(0, -1).some((step) => typeof step === 'object')
  const isOnOwnObject = [...declarations.values()].some(({ names }) => names.includes(nameOf(root) ?? ''))
  return (follows || (isFollowed && isOnOwnObject)) && node !== assertion?.subject
}

/** `expect(stack.pop()).toBe(3)` can become `stack.pop()`. */
function hasEffectInSubject(node: Node, { source }: Script): boolean {
  const { subject } = sidesOf(node, source) ?? {}
  const throws = chainOf(node).steps.some((step) => typeof step === 'string' && /throw|reject/i.test(step))
  return subject !== undefined && !throws && !isFunction(subject) && has(subject, isCall)
}

function holdsFailure(kind: Part['kind'], node: Node, { failing }: Script): boolean {
  if (kind !== 'link' || node.type !== 'CallExpression') return contains(node, failing)
  return node === failing || node.arguments.some((each) => contains(each, failing))
}

/** Without one of its statements, a `while` may never end, and a promise never settle. */
const mayHang = (node: Node): boolean =>
  /WhileStatement$/.test(node.type) ||
  (node.type === 'ForStatement' && !node.update) ||
  (node.type === 'NewExpression' && nameOf(node.callee) === 'Promise')

/** The expected side of the failing line, which is never changed, and the constants that only it reads. */
export function closedNodes(script: Script): Set<Node> {
  const expected = script.assertion?.expected ?? []
  const isOnlyExpected = (statement: Node): boolean =>
    script.declarations.get(statement)?.uses.every((use) => expected.some((each) => contains(each, use))) ??
    false
  const constants = expected.flatMap((each) => [...declarationsBehind(each, script)])
  return new Set([
    ...expected,
    ...constants.filter((each) => isConstantDeclaration(each) && isOnlyExpected(each)),
  ])
}

/** Whether `inner` goes with the part. */
export function removes({ kind, node }: Part, inner: Node, { source }: Script): boolean {
  if (!contains(node, inner)) return false
  if (kind === 'link') return node.type === 'CallExpression' && startOf(inner) >= endOf(node.callee)
  return kind !== 'matcher' || !contains(sidesOf(node, source)?.subject ?? node, inner)
}
