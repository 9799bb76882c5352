import { isSyntaxNode, type SyntaxNode } from './parse.ts'

/** Rewriting comes last, when little is left, so a big node need not pay for it. */
const LARGEST_SIZE = 400

/** Plainer constructs that do much the same as `node`, as source. */
export function rewritesOf(text: string, node: SyntaxNode): string[] {
  if (node.end - node.start > LARGEST_SIZE) return []
  const sourceOf = (part: unknown): string => (isSyntaxNode(part) ? text.slice(part.start, part.end) : '')
  const asFunction = (method: SyntaxNode): string => {
    const parameters = (method.params as unknown[]).map(sourceOf).join(', ')
    const head = method.generator ? `function* a(${parameters})` : `(${parameters}) =>`
    return `${method.async ? 'async ' : ''}${head} ${sourceOf(method.body)}`
  }
  const methodsAmong = (members: unknown): string[] =>
    (members as SyntaxNode[]).filter(({ type }) => /^(?:Class|Object)Method$/.test(type)).map(asFunction)

  switch (node.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
      return [asFunction(node)]
    case 'ClassDeclaration':
    case 'ClassExpression':
      return methodsAmong((node.body as SyntaxNode).body)
    case 'ObjectExpression':
      return methodsAmong(node.properties)
    case 'VariableDeclaration':
      return [sourceOf(node).replace(/^const\b/, 'let')]
    case 'IfStatement':
      return [`${sourceOf(node.test)}; ${sourceOf(node.consequent)}`]
    case 'JSXElement':
      return [sourceOf(node.openingElement).replace(/\s*\/?>$/, ' />')]
    default:
      return []
  }
}
