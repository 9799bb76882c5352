// Cuts an original input into alternating stretches that a reduction dropped and kept.
import { walk } from '@boildown/core'
import { quote } from '../quote.ts'
import { Composite } from './composite.ts'
import { keptOrigins } from './kept-from.ts'
import { type Layout, sequence } from './layout.ts'
import { showNode } from './show.ts'
import { StringNode } from './string.ts'
import type { Origin, ValueNode } from './value-node.ts'

/** Marks the edge of a stretch. It cannot occur in a shown value, where control characters are escaped. */
const EDGE = '\u0001'

export function stretchesOfText({ document: { original }, text, keptOffsets }: StringNode): string[] {
  if (keptOffsets === undefined) return ['', original]
  const edges: number[] = []
  for (const offset of keptOffsets.filter((each) => each >= 0).sort()) {
    if (offset <= (edges.at(-1) ?? -1)) edges[edges.length - 1] = offset + 1
    else edges.push(offset, offset + 1)
  }
  return edges.length > 0 ? cutAt(original, edges) : stretchesAround(original, text)
}

/** For a result without origins: marks where its text occurs in the original, if it does. */
function stretchesAround(original: string, text: string): string[] {
  const start = text === '' ? -1 : original.indexOf(text)
  return cutAt(original, start < 0 ? [] : [start, start + text.length])
}

export function stretchesOfValue(original: ValueNode, reduced: ValueNode): string[] {
  const kept = new Set<Origin | undefined>(keptOrigins(reduced))
  const strings = new Map<Origin | undefined, StringNode>()
  for (const { node } of walk(reduced, (each) => each instanceof Composite)) {
    if (node instanceof StringNode) strings.set(node.origin, node)
  }
  function mark(node: ValueNode, layout: Layout): Layout {
    if (!kept.has(node.origin)) return layout
    const string = node instanceof StringNode ? strings.get(node.origin) : undefined
    const stretches = string ? stretchesOfText(string) : []
    if (stretches.length <= 2) return sequence(EDGE, layout, EDGE)
    return `'${stretches.map((text) => quote(text, "'").slice(1, -1)).join(EDGE)}'`
  }
  return showNode(original, mark).split(EDGE)
}

function cutAt(text: string, edges: number[]): string[] {
  return [0, ...edges].map((start, index) => text.slice(start, edges[index]))
}
