import { css } from './documents/css.ts'
import { csv } from './documents/csv.ts'
import { custom, type Format } from './documents/custom.ts'
import { jsonLines } from './documents/json-lines.ts'
import { markdown } from './documents/markdown.ts'
import { html, xml } from './documents/markup.ts'
import { formatsAroundCode, formatsOfData } from './documents/sniff.ts'
import { yaml } from './documents/yaml.ts'
import { type Grammar, grammarLanguage } from './grammar/language.ts'
import { javascript } from './javascript/language.ts'
import type { ParsedFile, Variant } from './javascript/parse.ts'
import { json } from './text/json.ts'
import type { Language } from './text/language.ts'
import { largestParsed, PACE } from './text/parse-limit.ts'
import { plainText } from './text/plain.ts'
import { OTHER } from './tree-sitter/grammars.ts'
import { guessedLanguage, namedLanguage, treeSitterLanguage } from './tree-sitter/language.ts'
import type { Parse } from './tree-sitter/runtime.ts'

export interface FormatHints {
  readonly format?: string | Format | undefined
  readonly file?: string | undefined
  readonly grammar?: Grammar | Parse | undefined
  /** The search's time limit in milliseconds, which bounds the size of a text that is parsed. */
  readonly timeLimit?: number | undefined
}

/** The variants to try for each extension, since people also save JSX and TypeScript as `.js`. */
const VARIANTS: Readonly<Record<string, readonly Variant[]>> = {
  js: ['js', 'jsx', 'ts', 'tsx'],
  jsx: ['jsx', 'tsx'],
  ts: ['ts', 'tsx'],
  tsx: ['tsx', 'ts'],
}

const ALIASES = new Map(
  Object.entries({
    javascript: 'js',
    module: 'js',
    mjs: 'js',
    cjs: 'js',
    typescript: 'ts',
    mts: 'ts',
    cts: 'ts',
    importmap: 'json',
    markdown: 'md',
    'c++': 'cpp',
    golang: 'go',
  }),
)

/** Returns undefined for a text that is too damaged to be read in its language. */
type Opener = (text: string, extension: string) => Language | undefined

const OPENERS: readonly (readonly [RegExp, Opener])[] = [
  [/^json[c5]?$/, json],
  [/^(?:jsonl|ndjson)$/, (text, extension) => jsonLines(text, languageOf, extension)],
  [/^ya?ml$/, yaml],
  [/^(?:s?css|less)$/, css],
  [/^(?:html?|vue|svelte)$/, (_, extension) => html(languageOf, extension)],
  [/^(?:xml|svg|xhtml|xsd|xslt?|rss|atom|plist)$/, (text, extension) => xml(text, languageOf, extension)],
  [/^mdx?$/, (_, extension) => markdown(languageOf, extension)],
  [/^[ct]sv$/, csv],
  [/^(?:graphql|gql|sql)$/, (_, extension) => plainText(extension)],
]

/** Cheap signs of source code, so that ordinary strings load no parser. */
const KEYWORD =
  /\b(?:function\b[\s\w$*]*[(<]|(?:const|let|var)\s+(?:[\w$]+\s*[=;:,]|[[{])|(?:class|interface|enum)\s+[\w$]+[^\n{]{0,200}\{|type\s+[\w$]+(?:<.{0,200}>)?\s*=|import\s*[\w${*'"]|export\s+[\w{*]|(?:if|for|while|switch)\s*\()|=>/
const CALL_OR_ASSIGNMENT = /[\w$\])]\(.{0,200}\)\s*;|[\w$\]] = .{1,200};/

/** Goes by the `format` option, else the file name, else the content. The fallback is plain text. */
export function detectLanguage(text: string, { format, file, grammar, timeLimit }: FormatHints): Language {
  const extension = /\.(\w+)(?:\?.*)?$/.exec(file ?? '')?.[1]?.toLowerCase()
  const label = format === undefined || format === 'value' ? extension : format
  const largest = largestParsed(timeLimit)
  if (text.length > largest) {
    const mayBeQuick = !grammar && text.length <= largestParsed(timeLimit, PACE.jsonOrCsv)
    return (mayBeQuick ? jsonOrCsv(text, label) : undefined) ?? plainText(extension, largest)
  }
  const described =
    typeof grammar === 'function'
      ? treeSitterLanguage(text, grammar, OTHER, extension)
      : grammar && grammarLanguage(grammar, text, extension)
  if (described) return described
  // A plugin has one format for the inputs of all tests, most of which may be in other languages.
  if (typeof format === 'object') return custom(text, format) ?? languageOf(text, extension)
  if (format === 'text') return plainText(extension)
  return languageOf(text, label as string | undefined)
}

function jsonOrCsv(text: string, label: string | Format | undefined): Language | undefined {
  if (label === 'csv' || label === 'tsv') return csv(text, label)
  return label === 'json' || label === undefined ? json(text) : undefined
}

/** `label` is a format, an extension, or what a fence or a script tag calls its content. */
function languageOf(text: string, label = ''): Language {
  const lowered = label.toLowerCase()
  const name = ALIASES.get(lowered) ?? lowered
  const open = openerOf(name)
  return (
    (open ? open(text, name) : (namedLanguage(text, name) ?? guess(text))) ?? plainText(name || undefined)
  )
}

function openerOf(name: string): Opener | undefined {
  const variants = Object.hasOwn(VARIANTS, name) ? VARIANTS[name] : undefined
  if (variants) return (text) => javascript(text, variants)
  return OPENERS.find(([names]) => names.test(name))?.[1]
}

function guess(text: string): Language | undefined {
  const firstOf = (names: Iterable<string>): Language | undefined => {
    for (const name of names) {
      const language = openerOf(name)?.(text, name)
      if (language) return language
    }
    return undefined
  }
  const asCode = (): Language | undefined =>
    KEYWORD.test(text) || CALL_OR_ASSIGNMENT.test(text)
      ? javascript(text, ['js', 'jsx', 'ts', 'tsx'], isProgram)
      : undefined
  return firstOf(formatsAroundCode(text)) ?? asCode() ?? guessedLanguage(text) ?? firstOf(formatsOfData(text))
}

/** Rules out data that happens to parse: YAML as labels, CSV as sequences, and markup as JSX. */
function isProgram({ program }: ParsedFile): boolean {
  const statements = program.body as { type: string; expression?: { type: string } }[]
  const isData = ({ type, expression }: (typeof statements)[number]): boolean =>
    type === 'LabeledStatement' ||
    /^(?:SequenceExpression|Identifier|JSXElement)$/.test(expression?.type ?? '')
  return !statements.every(isData)
}
