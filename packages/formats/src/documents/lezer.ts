// The one adapter for the Lezer parsers, which give exact ranges for any text, however damaged.
import type { Parser, SyntaxNode, Tree } from '@lezer/common'
import { lazyModule } from '../lazy.ts'
import { type Range, trimmed } from './document.ts'

export type { SyntaxNode }

/** Absent when the text is so deep that it overflows the parser. */
export type Parse = (text: string) => Tree | undefined

export function lezerModule(name: string): () => Parser {
  const load = lazyModule<{ parser: Parser }>(`@lezer/${name}`)
  return () => load().parser
}

/** Remembers the last tree, since a text that was just accepted is the one that is read next. */
export function parserOf(load: () => Parser): Parse {
  let latest: { text: string; tree: Tree | undefined } | undefined
  return (text) => {
    if (latest?.text !== text) latest = { text, tree: attempt(load(), text) }
    return latest.tree
  }
}

function attempt(parser: Parser, text: string): Tree | undefined {
  try {
    // Some of the parsers know only line feeds. The offsets stay the same.
    return parser.parse(text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n'))
  } catch {
    return undefined
  }
}

/** Whether there is a tree, with no error in it and no node that `isFaulty`. */
export function isClean(
  tree: Tree | undefined,
  isFaulty?: (node: Pick<SyntaxNode, 'name' | 'from' | 'to'>) => boolean,
): boolean {
  if (!tree) return false
  const cursor = tree.cursor()
  do if (cursor.type.isError || isFaulty?.(cursor)) return false
  while (cursor.next())
  return true
}

/** Those that cover any text. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = []
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.to > child.from) children.push(child)
  }
  return children
}

/** From the start of `first` to the end of `last`, without white space at either end. */
export function rangeOf(text: string, first: SyntaxNode, last = first): Range {
  return trimmed(text, first.from, last.to)
}

export type Run = [SyntaxNode, ...SyntaxNode[]]

/** Groups neighbours: a node joins the run before it if it `continues` that. */
export function runsOf(
  nodes: readonly SyntaxNode[],
  continues: (node: SyntaxNode, run: Run) => boolean,
): Run[] {
  const runs: Run[] = []
  for (const node of nodes) {
    const run = runs.at(-1)
    if (run && continues(node, run)) run.push(node)
    else runs.push([node])
  }
  return runs
}
