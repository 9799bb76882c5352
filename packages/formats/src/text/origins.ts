import type { TextNode } from './text-node.ts'

/** For each character of a text, where it stood in the original, or -1. Undefined for the original. */
export type Origins = Int32Array | undefined

/** The origins of an edited text, from those of the text that `root` was read from. */
export function originsAfter(root: TextNode, before: Origins): Int32Array {
  const origins = new Int32Array(root.size).fill(-1)
  const pending = [{ node: root, start: 0 }]
  for (const { node, start } of pending) {
    const { from } = node
    if (from === undefined) {
      let position = start
      for (const child of node.children) {
        pending.push({ node: child, start: position + child.lead.length })
        position += child.lead.length + child.size + child.tail.length
      }
      continue
    }
    for (const { index, offset, length } of survivingRuns(node)) {
      for (let step = 0; step < length; step++) {
        const source = from + offset + step
        origins[start + index + step] = before ? (before[source] ?? -1) : source
      }
    }
  }
  return origins
}

/** The stretches of a node that were there when it was parsed: all of it, or some tokens of a replacement. */
function survivingRuns({ text, replaced }: TextNode): { index: number; offset: number; length: number }[] {
  if (replaced === undefined) return [{ index: 0, offset: 0, length: text.length }]
  let position = 0
  return [...text.matchAll(/\w+|\S/g)].flatMap(({ 0: token, index }) => {
    const offset = replaced.indexOf(token, position)
    if (offset < 0) return []
    position = offset + token.length
    return [{ index, offset, length: token.length }]
  })
}

/** The lines of `original` that visible characters of `text` came from: `lines 3, 14-16`. */
export function keptLines(original: string, text: string, origins: Int32Array): string | undefined {
  if (!original.trim().includes('\n')) return undefined

  const kept = origins.filter((origin, index) => origin >= 0 && /\S/.test(text.charAt(index)))
  const ranges: { first: number; last: number }[] = []
  let line = 1
  let lineEnd = original.indexOf('\n')
  for (const offset of kept.sort()) {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = original.indexOf('\n', lineEnd + 1)) line++
    const range = ranges.at(-1)
    if (range && line <= range.last + 1) range.last = line
    else ranges.push({ first: line, last: line })
  }
  const list = ranges.map(({ first, last }) => (first === last ? first : `${first}-${last}`)).join(', ')
  return list ? `${/^\d+$/.test(list) ? 'line' : 'lines'} ${list}` : undefined
}
