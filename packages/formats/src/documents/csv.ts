import { NUMBER, PHRASE, stringHole } from '../text/holes.ts'
import type { Language, Range, Span, TextHole } from '../text/language.ts'
import { delimiterOf, type Row, rowsOf, usualWidth } from './csv-rows.ts'
import { documentLanguage, listed, noWorseThan, prose, type SyntaxErrors, withoutBom } from './document.ts'

const ANY_TEXT: TextHole = stringHole('<any text>', 'cell', (text) =>
  /[,;\t|"\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text,
)

const BARE_TEXT: TextHole = {
  ...PHRASE,
  matches: ({ type, text }) => type === 'cell' && !text.startsWith('"'),
}

/** Undefined if `original` has a broken quote. */
export function csv(original: string, extension: string): Language | undefined {
  const delimiter = delimiterOf(withoutBom(original))
  const accepts = noWorseThan(original, (text) => errorsOf(text, delimiter))
  if (!accepts) return undefined
  // Code that was never given a quoted cell may not know of quotes.
  const holes = original.includes('"') ? [ANY_TEXT, BARE_TEXT] : [BARE_TEXT]
  return documentLanguage({
    extension,
    accepts,
    spans(text) {
      const rows = rowsOf(text, delimiter)
      if (!rows) return undefined
      const { width } = usualWidth(rows)
      const children = (): Span[] => listed(rows.map((row) => rowSpan(text, row, width, holes)))
      return [{ type: 'table', start: 0, end: text.length, isTable: true, children }]
    },
  })
}

function errorsOf(text: string, delimiter: string): SyntaxErrors {
  const rows = rowsOf(text, delimiter)
  if (!rows) return undefined
  const widths = [...new Set(rows.map(({ cells }) => cells.length))]
  const errors = new Set(widths.slice(1).map((_, index) => `rows of ${index + 2} widths`))
  const hasStrayQuote = ({ start, end }: Range): boolean => /^[^"]+"/.test(text.slice(start, end))
  if (rows.some(({ cells }) => cells.some(hasStrayQuote))) errors.add('a quote in a bare cell')
  if (/^ +$/m.test(text)) errors.add('a line of spaces')
  return errors
}

function rowSpan(text: string, row: Row, width: number, holes: TextHole[]): Span {
  const { start, end, cells } = row
  // A title or a footnote is in no column.
  if (cells.length === 1 && width > 1) return prose(text, 'title', row)
  const children = (): Span[] =>
    listed(cells.map((cell) => cellSpan(text, cell, holes))).map((span, column) => ({
      ...span,
      column,
      optional: cells.length > width,
    }))
  return { type: 'row', start, end, children }
}

function cellSpan(text: string, range: Range, holes: TextHole[]): Span {
  const content = text.slice(range.start, range.end)
  if (/^-?\d+(?:\.\d+)?$/.test(content)) {
    return { type: 'cell', ...range, isNumber: true, simpler: [''], holes: [...holes, NUMBER] }
  }
  const quote = Number(/^".*"$/s.test(content))
  const rewrites = (): string[] => (quote ? [content.slice(1, -1)] : [])
  return {
    ...prose(text, 'cell', range, quote, quote),
    simpler: ['', 'a'],
    rewrites,
    holes,
  }
}
