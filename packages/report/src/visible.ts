/** Turns users' text into lines that a reader can trust and that no other program acts on. */
import { maskSecrets } from '@boildown/formats'

type Spell = (character: string) => string

/** Controls, format and ignorable characters, lone surrogates, and all white space but the space. */
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{DI}\p{NChar}]/u

/** Lines that other programs act on. Each pattern matches one character, whose escape makes the line harmless. */
const TRIGGERS = [
  // Workflow commands of GitHub Actions and Azure Pipelines.
  /:(?=:)(?<=^ *:)/,
  /#(?=(?:vso)?\[)(?<=##)/,
  // Stack frames of V8, as Jest and Vitest find them, and those of other engines.
  /a(?<=^ *a)(?=t(?: *$| .*(?::[\d:]|\(native\))))/,
  /@(?=.*:\d+:\d+\)? *$)/,
]

const UNSAFE = [INVISIBLE, ...TRIGGERS].map((pattern) => pattern.source).join('|')
const UNSAFE_IN_CODE = new RegExp(UNSAFE, 'gu')
/** In text the bracket that opens a mark is itself marked, which makes marks unambiguous. */
const UNSAFE_IN_TEXT = new RegExp(`${UNSAFE}|⟨`, 'gu')

const NAMES: Record<string, string> = {
  ' ': 'SP',
  '\t': 'TAB',
  '\n': 'LF',
  '\r': 'CR',
  '\0': 'NUL',
  '\u001b': 'ESC',
  '\u00a0': 'NBSP',
  '\ufeff': 'BOM',
}

const hex = (character: string): string =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')

const mark: Spell = (character) =>
  `⟨${NAMES[character] ?? (/[!-~]/.test(character) ? character : `U+${hex(character)}`)}⟩`

const unicodeEscape: Spell = (character) => character.replace(/[\s\S]/g, (unit) => `\\u${hex(unit)}`)

const markSpaces = (spaces: string): string => mark(' ').repeat(spaces.length)

/** A name, a path or a message, on one line and without secrets. */
export function visibleLine(text: string): string {
  return maskSecrets(text).replace(UNSAFE_IN_TEXT, mark)
}

/** Text as it is, but for marks such as `⟨CR⟩` where a character could not be seen or trusted. */
export function visibleText(text: string): string[] {
  if (text === '') return ['⟨empty⟩']
  const endsWithNewline = text.endsWith('\n')
  const lines = (endsWithNewline ? text.slice(0, -1) : text).split('\n')
  return lines.map((line, index) => {
    let shown = line.replace(UNSAFE_IN_TEXT, mark).replace(/(?<! ) +$/, markSpaces)
    // The first line sets the margin against which the others' indentation is read.
    if (index === 0) shown = shown.replace(/^ +/, markSpaces)
    const endsAnEdge = index === lines.length - 1 ? endsWithNewline : index === 0 && line === ''
    return endsAnEdge ? shown + mark('\n') : shown
  })
}

/** JavaScript that means the same when pasted: what is unsafe can only stand in a literal or a name. */
export function visibleCode(code: string): string[] {
  if (code === '') return visibleText(code)
  return code
    .split('\n')
    .map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)))
    .map((line) => line.replace(UNSAFE_IN_CODE, unicodeEscape))
}

const INVISIBLE_ON_PAGE = new RegExp(`(?![\\t\\n]|\\r\\n)${INVISIBLE.source}`, 'gu')

/** For a page, where tabs and line ends show as they are, and no program reads the lines. */
export function visibleMarks(text: string): string {
  return text.replace(INVISIBLE_ON_PAGE, mark)
}
