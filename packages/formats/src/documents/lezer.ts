// The one adapter for the Lezer parsers, which give exact ranges for any text, however damaged.

import { debugError } from '@boildown/debug'
import type { Parser, SyntaxNode, Tree } from '@lezer/common'
import { lazyModule } from '../lazy.ts'
import type { Range } from '../text/language.ts'
import { type SyntaxErrors, trimmed } from './document.ts'

export type { SyntaxNode }

/** Undefined if the text is so deep that it overflows the parser. */
export type Parse = (text: string) => Tree | undefined

export function lezerModule(name: string): () => Parser {
  const load = lazyModule<{ parser: Parser }>(`@lezer/${name}`)
  return () => load().parser
}

/**
 * `mask` overwrites what the parser would misread, and keeps every offset. The last tree is
 * remembered, since a text that was just accepted is the one that is read next.
 */
export function parserOf(load: () => Parser, mask = (text: string): string => text): Parse {
  let latest: { text: string; tree: Tree | undefined } | undefined
  return (text) => {
    if (latest?.text !== text) latest = { text, tree: attempt(load(), mask(text)) }
    return latest.tree
  }
}

function attempt(parser: Parser, text: string): Tree | undefined {
  try {
    // Some of the parsers know only line feeds. The offsets stay the same.
    return parser.parse(text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n'))
  } catch (error) {
    debugError('parsing a document', error)
    return undefined
  }
}

/** Collects what `errorOf` returns for each node. Undefined if there is no tree, or it has an error node. */
export function errorsIn(
  tree: Tree | undefined,
  errorOf?: (node: SyntaxNode) => string | false,
): SyntaxErrors {
  if (!tree) return undefined
  const errors = new Set<string>()
  const cursor = tree.cursor()
  do {
    if (cursor.type.isError) return undefined
    const error = errorOf?.(cursor.node)
    if (error) errors.add(error)
  } while (cursor.next())
  return errors
}

/** Whether two of the nodes have the same text. */
export function hasRepeats(text: string, nodes: readonly (SyntaxNode | null)[]): boolean {
  const texts = nodes.flatMap((node) => (node ? text.slice(node.from, node.to) : []))
  return new Set(texts).size < texts.length
}

/** The children that are not empty. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = []
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.to > child.from) children.push(child)
  }
  return children
}

/** From the start of `first` to the end of `last`, without white space at either end. */
export function rangeOf(text: string, first: SyntaxNode, last = first): Range {
  let head = first
  // A block of YAML claims to start before the comments that precede it.
  while (/^(?:Document|Block(?:Mapping|Sequence))$/.test(head.name) && head.firstChild) head = head.firstChild
  return trimmed(text, head.from, last.to)
}

export type SiblingGroup = [SyntaxNode, ...SyntaxNode[]]

/** Groups neighbouring nodes: a node joins the group before it if `continues` says so. */
export function groupSiblings(
  nodes: readonly SyntaxNode[],
  continues: (node: SyntaxNode, group: SiblingGroup) => boolean,
): SiblingGroup[] {
  const groups: SiblingGroup[] = []
  for (const node of nodes) {
    const group = groups.at(-1)
    if (group && continues(node, group)) group.push(node)
    else groups.push([node])
  }
  return groups
}
