// Tells a document by its content. A wrong guess would hold candidates to the wrong rules, while no
// guess only leaves the text with plainer structure, so each test asks for strong signs.
import { parsesAsCss } from './css.ts'
import { delimiterOf, rowsOf, usualWidth } from './csv-rows.ts'
import { withoutBom } from './document.ts'

const HTML_START =
  /^\s*<(?:!doctype html|(?:html|head|body|div|span|p|a|ul|ol|table|form|section|article|main|nav|h[1-6]|script|style|template)[\s>])/i
const XML_START = /^\s*<(?:\?xml\s|!DOCTYPE\s|!--|[A-Za-z][\w:.-]*[\s/>])/
const FENCED_BLOCK = /^```[\w-]*\r?\n[\s\S]*?^```\r?$/m
const YAML_KEY = /^ *(?:- +)?[\w"'$./-]+:(?:\s|$)/
const COLUMN_NAME = /^(?:"[^"]*"|(?:[\p{L}\p{N}_#%][\p{L}\p{N}_ #%./-]*(?:\([^()]*\))?)?)$/u
const MOST_TITLE_ROWS = 3

/** Markup and fenced blocks often hold code, so they are looked for before it is. */
export function formatAroundCode(text: string): string | undefined {
  const isMarkup = text.trimEnd().endsWith('>') && !/\s[\w-]+=\{/.test(text)
  if (isMarkup && HTML_START.test(text)) return 'html'
  if (isMarkup && XML_START.test(text)) return 'xml'
  return FENCED_BLOCK.test(text) ? 'md' : undefined
}

export function formatOfData(original: string): string | undefined {
  const text = withoutBom(original)
  if (/\{\s*[\w-]+\s*:[^;{}\n]+;/.test(text) && parsesAsCss(text)) return 'css'
  if (!text.includes('\n')) return undefined
  if (looksLikeYaml(text)) return 'yaml'
  if (/^#{1,6} \S/m.test(text) && /\]\([^\s()]+\)|^\[[^\]\n]+\]: \S/m.test(text)) return 'md'
  return looksLikeCsv(text) ? 'csv' : undefined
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
  const titles = rows.findIndex(({ cells }) => cells.length === width)
  const [header, ...body] = rows.slice(titles)
  const names = header?.cells.map(({ start, end }) => text.slice(start, end)) ?? []
  return (
    titles <= MOST_TITLE_ROWS &&
    body.length >= 2 &&
    names.filter(Boolean).length >= 2 &&
    names.every((name) => COLUMN_NAME.test(name)) &&
    body.every(({ cells }) => cells.length === width)
  )
}
