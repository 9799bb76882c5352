import { createRequire } from 'node:module'
import type * as Babel from '@babel/parser'
import type { CallExpression, Node, Program } from '@babel/types'

const NOT_EVALUATED = new Set(
  `id label params param meta specifiers source attributes decorators superClass implements extra loc
  typeAnnotation returnType typeParameters typeArguments directives interpreter`.split(/\s+/),
)

export const withoutPreamble = (text: string): string => text.replace(/^\uFEFF?(#!.*)?/, '')

export function parseModule(source: string, file: string): Program {
  const { parse }: typeof Babel = createRequire(import.meta.filename)('@babel/parser')
  const typescript = /\.[cm]?tsx?$/.test(file)
  const plugins: Babel.ParserPlugin[] = [
    // This form takes a decorator on either side of `export`. One on a parameter is an error that it gets past.
    'decorators',
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'sourcePhaseImports',
    typescript ? 'typescript' : 'flow',
  ]
  if (!typescript || file.endsWith('x')) plugins.push('jsx')
  return parse(source, {
    sourceType: 'unambiguous',
    plugins,
    attachComment: false,
    errorRecovery: true,
    createParenthesizedExpressions: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  }).program
}

/** The children that hold running code, in source order: no types, patterns or property names. */
export function childrenOf(node: Node): Node[] {
  const named = 'computed' in node && !node.computed
  const children = Object.entries(node).flatMap(([key, child]): unknown[] => {
    const isJsxAttributes = node.type === 'JSXOpeningElement' && key === 'attributes'
    if (NOT_EVALUATED.has(key) && !isJsxAttributes) return []
    return (key === 'key' || key === 'property') && (named || !('computed' in node)) ? [] : [child].flat()
  })
  return children.filter(isNode).sort((a, b) => startOf(a) - startOf(b))
}

export function* descendantsOf(root: Node): Generator<Node> {
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node
    for (const child of childrenOf(node)) pending.push(child)
  }
}

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null)?.type === 'string'
}

export const isFunction = ({ type }: Node): boolean => /Function|Method$/.test(type)

export const startOf = (node: Node): number => node.start ?? 0
export const endOf = (node: Node): number => node.end ?? 0

/** Looks through parentheses and type casts. */
export function unwrap(node: Node): Node {
  const wraps = /^(Parenthesized|TSAs|TSSatisfies|TSNonNull|TypeCast)Expression$|^TSTypeAssertion$/
  return wraps.test(node.type) && 'expression' in node ? unwrap(node.expression as Node) : node
}

/** The name in `object.name` or `{ name: value }`. */
export function keyOf(node: Node): string | undefined {
  const key = 'property' in node ? node.property : 'key' in node ? node.key : undefined
  if (key?.type === 'StringLiteral' || key?.type === 'NumericLiteral') return String(key.value)
  return key?.type === 'Identifier' && !('computed' in node && node.computed) ? key.name : undefined
}

/** Data that is written out in full, so that nothing inside it needs a hook. */
export function isConstant(wrapped: Node): boolean {
  const node = unwrap(wrapped)
  const made = /^(Array|Object|Unary|Binary)Expression$|^(ObjectProperty|TemplateElement)$|Literal$/
  return made.test(node.type) && childrenOf(node).every(isConstant)
}

/** `expect(a).not.toBe(b)` is the root `expect`, then a call, `not`, `toBe` and a call. */
export interface Chain {
  root: Node
  steps: (string | CallExpression)[]
}

export function chainOf(wrapped: Node): Chain {
  const steps: Chain['steps'] = []
  for (let node = unwrap(wrapped); ; ) {
    const key = node.type === 'MemberExpression' ? keyOf(node) : undefined
    if (node.type === 'CallExpression') {
      steps.unshift(node)
      node = unwrap(node.callee)
    } else if (node.type === 'MemberExpression' && key !== undefined) {
      steps.unshift(key)
      node = unwrap(node.object)
    } else return { root: node, steps }
  }
}

export function nameOf(node: Node): string | undefined {
  return node.type === 'Identifier' ? node.name : undefined
}
