import { type Grammar, grammarLanguage } from './grammar/language.ts'
import { javascript } from './javascript/language.ts'
import type { Dialect, Parsed } from './javascript/parse.ts'
import { json } from './text/json.ts'
import type { Language } from './text/language.ts'
import { plainText } from './text/plain.ts'

export interface Hints {
  readonly format?: string | undefined
  readonly file?: string | undefined
  readonly grammar?: Grammar | undefined
}

/** Each falls back on those that people also save under its extension. */
const DIALECTS: Readonly<Record<string, readonly Dialect[]>> = {
  js: ['js', 'jsx', 'ts', 'tsx'],
  jsx: ['jsx', 'tsx'],
  ts: ['ts', 'tsx'],
  tsx: ['tsx', 'ts'],
}

const OTHER_LANGUAGE = /^(?:s?css|less|csv|tsv|graphql|gql|html?|md|markdown|sql|svg|toml|xml|ya?ml)$/

/** Cheap signs of source code, so that ordinary strings load no parser. */
const KEYWORD =
  /\b(?:function\b[\s\w$*]*[(<]|(?:const|let|var)\s+(?:[\w$]+\s*[=;:,]|[[{])|(?:class|interface|enum)\s+[\w$]+[^\n{]{0,200}\{|type\s+[\w$]+(?:<.{0,200}>)?\s*=|import\s*[\w${*'"]|export\s+[\w{*]|(?:if|for|while|switch)\s*\()|=>/
const CALL_OR_ASSIGNMENT = /[\w$\])]\(.{0,200}\)\s*;|[\w$\]] = .{1,200};/

/** By the format that was asked for, else the file name, else the content. Any text is at least plain. */
export function detectLanguage(text: string, { format, file, grammar }: Hints): Language {
  const extension = /\.(\w+)(?:\?.*)?$/.exec(file ?? '')?.[1]?.toLowerCase()
  const described = grammar && grammarLanguage(grammar, text, extension)
  if (described) return described
  if (format === 'text') return plainText(extension)
  const named = format === undefined || format === 'value' ? (extension ?? '') : format
  if (OTHER_LANGUAGE.test(named)) return plainText(named)
  if (/^json[c5]?$/.test(named)) return json(text) ?? plainText('json')
  const dialect = named.replace(/^[cm](?=[jt]s$)/, '')
  const dialects = Object.hasOwn(DIALECTS, dialect) ? DIALECTS[dialect] : undefined
  if (dialects) return javascript(text, dialects) ?? plainText(dialect)
  return guess(text) ?? plainText(extension)
}

function guess(text: string): Language | undefined {
  const asJson = /^\s*[[{]/.test(text) && /[\]}]\s*$/.test(text.slice(-100)) ? json(text) : undefined
  if (asJson || !(KEYWORD.test(text) || CALL_OR_ASSIGNMENT.test(text))) return asJson
  return javascript(text, ['js', 'jsx', 'ts', 'tsx'], isProgram)
}

/** YAML parses as labels, CSV as sequences, and markup as JSX. */
function isProgram({ program }: Parsed): boolean {
  const statements = program.body as { type: string; expression?: { type: string } }[]
  const isData = ({ type, expression }: (typeof statements)[number]): boolean =>
    type === 'LabeledStatement' ||
    /^(?:SequenceExpression|Identifier|JSXElement)$/.test(expression?.type ?? '')
  return !statements.every(isData)
}
