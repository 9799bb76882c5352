// A text as a flat run of tokens. How free text falls into parts depends on what else is in it, so a pattern
// is also looked for without regard to that.
import type { Node } from '../node.ts'
import type { PatternIndex } from './pattern-index.ts'

export interface TokenRun {
  readonly tokens: readonly Node[]
  /** For each token, the nodes that start there, each with the index after its last token. */
  readonly starts: readonly (readonly [Node, end: number][])[]
}

/** A hole of the pattern is one token, and so is a node that `opens` refuses. */
export function tokenRunOf(top: Node, index: PatternIndex, opens = (_: Node) => true): TokenRun {
  const tokens: Node[] = []
  const starts: [Node, number][][] = []
  const pending: (Node | [Node, number])[] = [top]
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (Array.isArray(next)) {
      next[1] = tokens.length
      continue
    }
    const parts = index.holeSites.has(next) || !opens(next) ? [] : index.outlineOf(next)
    const range: [Node, number] = [next, 0]
    starts[tokens.length] ??= []
    starts[tokens.length]?.push(range)
    pending.push(range)
    for (const part of parts.toReversed()) pending.push(part)
    if (parts.length === 0) tokens.push(next)
  }
  return { tokens, starts }
}
