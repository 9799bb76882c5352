import { inlined } from './declarations.ts'
import { type AstNode, isAstNode } from './parse.ts'

/** Rewriting comes last, when little is left, so a big node need not pay for it. */
const LARGEST_SIZE = 400

/** Plainer constructs that do much the same as `node`, as source. */
export function rewritesOf(text: string, node: AstNode): string[] {
  if (node.end - node.start > LARGEST_SIZE) return []
  const sourceOf = (part: unknown): string => (isAstNode(part) ? text.slice(part.start, part.end) : '')
  const asFunction = (method: AstNode): string => {
    const parameters = (method.params as unknown[]).map(sourceOf).join(', ')
    const head = method.generator ? `function* a(${parameters})` : `(${parameters}) =>`
    return `${method.async ? 'async ' : ''}${head} ${sourceOf(method.body)}`
  }
  const methodsAmong = (members: unknown): string[] =>
    (members as AstNode[]).filter(({ type }) => /^(?:Class|Object)Method$/.test(type)).map(asFunction)
  const statementsOf = (part: unknown): string[] =>
    isAstNode(part) && part.type === 'BlockStatement'
      ? (part.body as unknown[]).map(sourceOf)
      : [sourceOf(part)]
  const inRow = (...parts: unknown[]): string =>
    parts
      .flatMap(statementsOf)
      .filter(Boolean)
      .map((statement) => statement.replace(/;$/, ''))
      .join('; ')
  /** The two largest operands, each as a statement, for a failure that needs both and not what joins them. */
  const apart = (expression: unknown): string[] => {
    const operands = Object.values(expression ?? {})
      .flat()
      .filter(isAstNode)
    const largest = operands.toSorted((a, b) => sourceOf(b).length - sourceOf(a).length).slice(0, 2)
    return operands.length > 1 ? [inRow(...largest.sort((a, b) => a.start - b.start))] : []
  }
  /** A function or a class that has no name cannot be hoisted into a statement's place as it is. */
  const standalone = (value: unknown): string[] => {
    const type = isAstNode(value) ? value.type : ''
    if (type === 'FunctionExpression') return [asFunction(value as AstNode), `(${sourceOf(value)})`]
    return /^(?:Class|Object)Expression$/.test(type) ? [`(${sourceOf(value)})`] : []
  }

  switch (node.type) {
    case 'Program':
      return inlined(text, node)
    case 'BlockStatement':
      return [sourceOf(node).slice(1, -1).trim(), ...inlined(text, node)]
    case 'FunctionDeclaration':
    case 'FunctionExpression':
      return [asFunction(node)]
    case 'ArrowFunctionExpression': {
      const body = node.body as AstNode
      const [only = '0', another] = statementsOf(body)
      return another ? [] : [text.slice(node.start, body.start) + only.replace(/^return\b\s*|;$/g, '')]
    }
    case 'ClassDeclaration':
    case 'ClassExpression':
      return methodsAmong((node.body as AstNode).body)
    case 'ObjectExpression':
      return methodsAmong(node.properties)
    case 'VariableDeclaration': {
      const [first] = node.declarations as AstNode[]
      return [...standalone(first?.init), sourceOf(node).replace(/^const\b/, 'let')]
    }
    case 'ExpressionStatement':
      return [...standalone((node.expression as AstNode).right), ...apart(node.expression)]
    case 'IfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return [inRow(node.test, node.consequent, node.alternate, node.body)]
    case 'ForStatement':
      return [inRow(node.init, node.test, node.update, node.body)]
    case 'ForInStatement':
    case 'ForOfStatement': {
      const [left, right, body] = [node.left, node.right, node.body].map(sourceOf)
      return [
        inRow(node.right, node.body),
        `${left} = ${right}`,
        `for (;;) ${body}`,
        `for (${left};;) ${body}`,
      ]
    }
    // Where the code is run, `0` in its place is often too special a value.
    case 'CallExpression':
    case 'MemberExpression':
      return ['1']
    case 'TryStatement':
      return [inRow(node.block, (node.handler as AstNode | null)?.body, node.finalizer)]
    case 'TSInterfaceDeclaration':
      return [`type ${sourceOf(node.id)} = ${sourceOf(node.body)}`]
    case 'JSXElement':
      return [sourceOf(node.openingElement).replace(/\s*\/?>$/, ' />')]
    default:
      return []
  }
}
