/** Edits as the lines of a diff. */
import { diff, type Edit, lineAt, rangesOf } from './file-change.ts'
import type { Range } from './items.ts'

export interface DiffLine {
  sign: '-' | '+'
  text: string
  /** In the new file. For a removed line, where it would be. */
  line: number
  /** Of an added line, in the new text. */
  range?: Range | undefined
}

interface Line {
  text: string
  line: number
  range: Range
}

/** The edits are of one file. Lines that differ only in their indentation are left out. */
export function diffLinesOf(edits: Edit[]): DiffLine[] {
  const { change, at } = edits[0] as Edit
  const [old, now] = (['before', 'after'] as const).map((side) =>
    linesIn(
      side === 'before' ? change.old : change.now,
      edits.flatMap((edit) => rangesOf(edit, side)),
    ),
  ) as [Line[], Line[]]
  const parts = diff().diffArrays(old, now, { comparator: (a, b) => a.text.trim() === b.text.trim() })
  const isMove = parts.every(({ added, removed }) => !added && !removed)
  let next = 0
  const place = (): number => now[next]?.line ?? now.at(-1)?.line ?? lineAfter(change.now, at)
  return parts.flatMap(({ added, removed, value }): DiffLine[] => {
    if (removed) return value.map(({ text }) => ({ sign: '-', text, line: place() }))
    next += value.length
    return added || isMove ? value.map((line) => ({ ...line, sign: '+' })) : []
  })
}

const lineAfter = (text: string, position: number): number =>
  lineAt(text, position + Math.max(0, text.slice(position).search(/[^\s,]/)))

/** Each line that has code in these ranges, once. */
function linesIn(text: string, ranges: Range[]): Line[] {
  const lines = new Map<number, Line>()
  for (const [start, end] of ranges) {
    let [from, line] = [text.lastIndexOf('\n', start - 1) + 1, lineAt(text, start)]
    for (const part of text.slice(start, end).split('\n')) {
      const to = (text.indexOf('\n', from) + 1 || text.length + 1) - 1
      if (part.trim() !== '') lines.set(line, { text: text.slice(from, to), line, range: [from, to] })
      ;[from, line] = [to + 1, line + 1]
    }
  }
  return [...lines.values()].sort((a, b) => a.line - b.line)
}
