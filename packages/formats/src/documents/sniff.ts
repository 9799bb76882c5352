// Guesses a document's format from its content. A wrong guess holds candidates to the wrong syntax, while no guess
// only gives a coarser tree, so each test asks for strong evidence.
import { parsesAsCss } from './css.ts'
import { delimiterOf, type Row, rowsOf, usualWidth } from './csv-rows.ts'
import { withoutBom } from './document.ts'

const COMMENTED_BRACKET = /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*[[{]/
const FIRST_TAG = /^(?:\s|<!--(?:[^-]|-(?!->))*-->)*<(\?xml|!doctype\s+[\w:.-]+|[a-z][\w:.-]*)[\s/>[]/i
const HTML_TAG =
  /^(?:!doctype\s+html|html|head|body|meta|link|title|script|style|template|header|footer|main|nav|section|article|aside|div|span|p|h[1-6]|pre|code|blockquote|figure|details|[uod]l|li|table|t[rdh]|form|label|input|button|select|textarea|img|[bh]r|[abiu]|em|strong)$/i
const FENCE = /^```[\w-]*$/gm
const YAML_KEY = /^ *(?:- +)?[\w"'$./-]+:(?:\s|$)/
const COLUMN_NAME = /^(?:"[^"]*"|(?:[\p{L}\p{N}_#%][\p{L}\p{N}_ #%./-]*(?:\([^()]*\))?)?)$/u
const MOST_TITLE_ROWS = 5
/** How far into a text its first bracket or tag is looked for. */
const OPENING = 4000

/** The formats to try before JavaScript, the likeliest first. These often contain code, or parse as code. */
export function* formatsAroundCode(text: string): Generator<string> {
  const opening = text.slice(0, OPENING)
  if (COMMENTED_BRACKET.test(opening) && /[\]}]\s*(?:\/[/*].*\s*)?$/.test(text.slice(-200))) {
    yield 'json'
    if (/[\r\n]/.test(text.trim())) yield 'jsonl'
  }
  const tag = FIRST_TAG.exec(opening)?.[1]
  const isJsx = /\s[\w-]+=\{/.test(text)
  if (tag && !isJsx && text.trimEnd().endsWith('>')) yield HTML_TAG.test(tag) ? 'html' : 'xml'
  if (text.match(FENCE)?.includes('```', 1)) yield 'md'
}

/** The formats to try when the text is not JavaScript. */
export function* formatsOfData(original: string): Generator<string> {
  const text = withoutBom(original).replace(/\r\n?/g, '\n')
  if (/\{\s*[\w-]+\s*:[^;{}\n]+;/.test(text) && parsesAsCss(text)) yield 'css'
  if (!text.includes('\n')) return
  if (looksLikeYaml(text)) yield 'yaml'
  if (/^#{1,6} \S/m.test(text) && /\]\([^\s()]+\)|^\[[^\]\n]+\]: \S/m.test(text)) yield 'md'
  if (looksLikeCsv(text)) yield 'csv'
}

/** Keys at two depths, and nothing at the margin that YAML would not have there. */
function looksLikeYaml(text: string): boolean {
  const lines = text.split('\n')
  const isAtMargin = (line: string): boolean => /^[^\s#]/.test(line)
  return (
    lines.some((line) => /^ +- |^- \S+:\s/.test(line) || (!isAtMargin(line) && YAML_KEY.test(line))) &&
    lines.some((line) => YAML_KEY.test(line)) &&
    lines.filter(isAtMargin).every((line) => YAML_KEY.test(line) || /^(?:- |---|\.\.\.|%)/.test(line))
  )
}

/** A row of names, perhaps under a title, and then two or more rows that are all as wide. */
function looksLikeCsv(text: string): boolean {
  const rows = rowsOf(text, delimiterOf(text)) ?? []
  const { width } = usualWidth(rows)
  const isHeader = ({ cells }: Row): boolean => {
    const names = cells.map(({ start, end }) => text.slice(start, end).trim()).filter(Boolean)
    return cells.length === width && names.length >= 2 && names.every((name) => COLUMN_NAME.test(name))
  }
  const header = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex(isHeader)
  const body = rows.slice(header + 1)
  const isProse = body.every(({ end }) => /[.!?]/.test(text.charAt(end - 1)))
  return header >= 0 && body.length >= 2 && !isProse && body.every(({ cells }) => cells.length === width)
}
