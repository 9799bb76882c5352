import type * as Lezer from '@lezer/markdown'
import { lazy, lazyModule } from '../lazy.ts'
import { stringHole } from '../text/holes.ts'
import type { Language, Range, Span } from '../text/language.ts'
import { freeText } from '../text/structure.ts'
import { columnAt, documentLanguage, type Embedder, embedded, listed, prose, trimmed } from './document.ts'
import { childrenOf, parserOf, rangeOf, type SyntaxNode } from './lezer.ts'

const lezer = lazyModule<typeof Lezer>('@lezer/markdown')
const parser = lazy(() => lezer().parser.configure(lezer().GFM))

const BLOCK = { sort: 'block', admits: ['block', 'inline'] }
const INLINE = { sort: 'inline', admits: ['inline'] }
const FRONT_MATTER = /^(---[ \t]*\r?\n)([\s\S]*?)\r?\n---[ \t]*(?=\r?\n|$)/
const TABLE_CELL = /((?:\\.|[^\\|])+|(?=\|))\|?/g

const ANY_TEXT = stringHole('<any text>', 'Paragraph', (text) =>
  (text.trim() || 'a').replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&'),
)

interface SourceText {
  readonly text: string
  readonly embed: Embedder
}

/** Every string is Markdown. */
export function markdown(embed: Embedder, extension: string): Language {
  const parse = parserOf(parser)
  return documentLanguage({
    extension,
    spans(text) {
      const [matter = '', fence = '', data = ''] = FRONT_MATTER.exec(text) ?? []
      const top = parse(' '.repeat(matter.length) + text.slice(matter.length))?.topNode
      const inside = { start: fence.length, end: fence.length + data.length }
      const children = (): Span[] => [embedded(text, inside, embed, 'yaml')]
      const front = matter ? [{ type: 'FrontMatter', start: 0, end: matter.length, children }] : []
      return top && listed([...front, ...blocks({ text, embed }, top)])
    },
  })
}

const isMark = ({ name }: SyntaxNode): boolean => /Mark(?:er)?$/.test(name)

function blocks(source: SourceText, parent: SyntaxNode): Span[] {
  return childrenOf(parent)
    .filter((node) => !isMark(node))
    .map((node) => blockSpan(source, node))
}

function blockSpan(source: SourceText, node: SyntaxNode): Span {
  const { text, embed } = source
  const range = rangeOf(text, node)
  const span = { type: node.name, ...range, ...BLOCK }
  switch (node.name) {
    case 'BulletList':
    case 'OrderedList':
    case 'ListItem':
    case 'Blockquote':
      return { ...span, indent: columnAt(text, range.start), children: () => listed(blocks(source, node)) }
    case 'FencedCode':
      return { ...span, indent: columnAt(text, range.start), children: () => fenceParts(source, node) }
    case 'HTMLBlock':
      return { ...span, children: () => [embedded(text, range, embed, 'html')] }
    case 'Table':
      return { ...span, isTable: true, children: () => tableRows(text, node) }
    case 'Paragraph':
      return { ...span, simpler: ['a'], holes: [ANY_TEXT], children: () => inlines(text, node) }
    default:
      return { ...span, children: () => inlines(text, node) }
  }
}

function fenceParts({ text, embed }: SourceText, fence: SyntaxNode): Span[] {
  const info = fence.getChild('CodeInfo')
  const lines = fence.getChildren('CodeText')
  const name = info ? /\w+/.exec(text.slice(info.from, info.to))?.[0] : undefined
  const parts: Span[] = info ? [{ ...prose(text, 'CodeInfo', rangeOf(text, info)), optional: true }] : []
  const code = lines[0] && rangeOf(text, lines[0], lines.at(-1))
  if (code && code.end > code.start) parts.push(embedded(text, code, embed, name))
  return parts
}

/** The marks stay, and what lies between two of them is a list of words and inline nodes. */
function inlines(text: string, parent: SyntaxNode): Span[] {
  const { start, end } = rangeOf(text, parent)
  const lists: Span[][] = [[]]
  let position = start
  const add = (spans: readonly Span[]): void => {
    for (const span of spans) lists.at(-1)?.push(span)
  }
  for (const node of childrenOf(parent)) {
    add(freeText(text, position, Math.min(node.from, end)))
    if (isMark(node)) lists.push([])
    else add([{ type: node.name, ...rangeOf(text, node), ...INLINE, children: () => inlines(text, node) }])
    position = node.to
  }
  add(freeText(text, position, end))
  return lists.flatMap((spans, index) => listed(spans, `inlines ${index}`))
}

function tableRows(text: string, table: SyntaxNode): Span[] {
  const rows = childrenOf(table).filter((node) => !isMark(node))
  return listed(
    rows.map((row) => {
      const range = rangeOf(text, row)
      return { type: row.name, ...range, children: () => tableCells(text, range) }
    }),
  )
}

function tableCells(text: string, row: Range): Span[] {
  const first = row.start + Number(text[row.start] === '|')
  return Array.from(
    text.slice(first, row.end).matchAll(TABLE_CELL),
    ({ 0: all, 1: cell = '', index }, column) => {
      const outerStart = first + index
      const range = trimmed(text, outerStart, outerStart + cell.length)
      return { ...prose(text, 'TableCell', range), column, outerStart, outerEnd: outerStart + all.length }
    },
  )
}
