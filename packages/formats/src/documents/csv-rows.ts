import type { Range } from '../text/language.ts'
export interface Row extends Range {
  readonly cells: readonly Range[]
}

const DELIMITERS = [',', ';', '\t', '|']
/** How much of a text is looked at to tell its delimiter. */
const SAMPLE = 20_000

/** The rows that are not blank. Undefined if a quoted cell is not closed, or goes on after its quote. */
export function rowsOf(text: string, delimiter: string): Row[] | undefined {
  const rows: Row[] = []
  return scanRows(text, delimiter, rows) ? rows : undefined
}

/** Adds to `rows` up to the first syntax error, and returns whether it reached the end. */
function scanRows(text: string, delimiter: string, rows: Row[]): boolean {
  const cell = new RegExp(
    `( *"[^"]*(?:""[^"]*)*" *|(?!")[^${delimiter}\\r\\n]*)([${delimiter}]|\\r\\n?|\\n|$)`,
    'y',
  )
  let cells: Range[] = []
  let rowStart = 0
  for (;;) {
    const start = cell.lastIndex
    const [, content, ending] = cell.exec(text) ?? []
    if (content === undefined) return false
    const end = start + content.length
    cells.push({ start, end })
    if (ending === delimiter) continue
    if (cells.length > 1 || content.trim()) rows.push({ start: rowStart, end, cells })
    if (!ending) return true
    cells = []
    rowStart = cell.lastIndex
  }
}

/** The commonest number of cells in a row (the larger, in a tie), and the share of rows that have it. */
export function usualWidth(rows: readonly Row[]): { width: number; share: number } {
  const counts = new Map<number, number>()
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1)
  const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? []
  return { width, share: count / Math.max(1, rows.length) }
}

/** The delimiter that gives most rows the same width, and in a tie the greater width. */
export function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows: Row[] = []
    scanRows(text.slice(0, SAMPLE), delimiter, rows)
    const cut = rows.filter(({ cells }) => cells.length > 1)
    const { width, share } = usualWidth(cut)
    return { delimiter, width, alike: Math.round(share * cut.length) }
  })
  return scores.sort((a, b) => b.alike - a.alike || b.width - a.width)[0]?.delimiter ?? ','
}
