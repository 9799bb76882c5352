import { DIGITS } from '../text/holes.ts'
import type { Language, Span, TextHole } from '../text/language.ts'
import { delimiterOf, type Row, rowsOf, usualWidth } from './csv-rows.ts'
import { documentLanguage, listed, prose, type Range, withoutBom } from './document.ts'
import { textHole } from './holes.ts'

const ANY_TEXT: TextHole = textHole('<any text>', 'cell', (text) =>
  /[,;\t|"\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text,
)

/** A candidate is no more ragged than `original`. Absent if that has a broken quote. */
export function csv(original: string, extension = 'csv'): Language | undefined {
  const body = withoutBom(original)
  const delimiter = delimiterOf(body)
  const raggedness = (text: string): number | undefined => {
    const rows = rowsOf(text, delimiter)
    return rows && new Set(rows.map(({ cells }) => cells.length)).size
  }
  const tolerated = raggedness(body)
  if (tolerated === undefined) return undefined
  return documentLanguage({
    extension,
    accepts: (text) => (raggedness(text) ?? Number.POSITIVE_INFINITY) <= Math.max(1, tolerated),
    spans(text) {
      const rows = rowsOf(text, delimiter)
      if (!rows) return undefined
      const { width } = usualWidth(rows)
      const children = (): Span[] => listed(rows.map((row) => rowSpan(text, row, width)))
      return [{ type: 'table', start: 0, end: text.length, isTable: true, children }]
    },
  })
}

function rowSpan(text: string, row: Row, width: number): Span {
  const { start, end, cells } = row
  // A title or a footnote is in no column.
  if (cells.length === 1 && width > 1) return prose(text, 'title', row)
  const children = (): Span[] =>
    listed(cells.map((cell) => cellSpan(text, cell))).map((span, column) => ({
      ...span,
      column,
      optional: cells.length > width,
    }))
  return { type: 'row', start, end, children }
}

function cellSpan(text: string, range: Range): Span {
  const content = text.slice(range.start, range.end)
  if (/^-?\d+(?:\.\d+)?$/.test(content)) {
    return { type: 'cell', ...range, isNumber: true, simpler: [''], holes: [ANY_TEXT, DIGITS] }
  }
  const quote = Number(/^".*"$/s.test(content))
  const rewrites = (): string[] => (quote ? [content.slice(1, -1)] : [])
  return { ...prose(text, 'cell', range, quote, quote), simpler: ['', 'a'], rewrites, holes: [ANY_TEXT] }
}
