// What a node of any grammar is, by its shape and by the names that grammars commonly give their rules.
import type { SyntaxNode } from './runtime.ts'

export type Sort = 'statement' | 'type' | 'expression'

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' }

const STATEMENT = /(?:statement|declaration|definition|_item|block|^table|^pair)$/
const PART = /(?:list|parameters?|arguments|clause|body|modifiers?|comment|content|fragment|_start|_end)$/

export function sortOf({ type, field, isNamed }: SyntaxNode): Sort | undefined {
  if (!isNamed || PART.test(type)) return undefined
  if (STATEMENT.test(type)) return 'statement'
  return /^type_identifier$|(?:^|_)type$|_specifier$/.test(type) || field === 'type' ? 'type' : 'expression'
}

export const isName = ({ type, children }: SyntaxNode): boolean =>
  children.length === 0 && /(?:identifier|name|key|constant)$/.test(type)

export const isBody = ({ type }: SyntaxNode): boolean => /^(?:block|compound_statement)$/.test(type)

export const isSeparator = (node: SyntaxNode | undefined): boolean => node?.type === ',' || node?.type === ';'

/** The bracket that opens the node, if its last child closes that. */
export function bracketOf({ children }: SyntaxNode): string | undefined {
  const opening = children[0]?.type ?? ''
  return Object.hasOwn(CLOSERS, opening) && CLOSERS[opening] === children.at(-1)?.type ? opening : undefined
}

/** In the order of the text, parents first. */
export function nodesUnder(top: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = []
  const pending = [top]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node !== top) nodes.push(node)
    for (const child of node.children.toReversed()) pending.push(child)
  }
  return nodes
}

export const leavesOf = (top: SyntaxNode): SyntaxNode[] =>
  nodesUnder(top).filter(({ children }) => children.length === 0)

/** The innermost first. */
export const ancestorsOf = ({ parent }: SyntaxNode): SyntaxNode[] =>
  parent ? [parent, ...ancestorsOf(parent)] : []
