/** The content of a section as lines: visible, folded, and cut where it is long. */
import { repeatsIn } from '@boildown/formats'
import { SAME } from './contrast.ts'
import type { ReportedInput } from './report.ts'
import { visibleCode, visibleLine, visibleText } from './visible.ts'
import { counted, grouped } from './wording.ts'

/** Saves content, and returns the path to print. `role` says what it is, for the file's name. */
export type Save = (content: string, extension: string, role: string) => string | undefined

export type Form = Pick<ReportedInput, 'kind' | 'extension'>
export const AS_CODE: Form = { kind: 'value', extension: 'js' }
export const AS_TEXT: Form = { kind: 'text', extension: 'txt' }

export interface BlockOptions {
  save?: Save | undefined
  role: string
  /** The most lines to show. */
  room: number
  /** What is saved, where the content is only a part of it. */
  whole?: string
}

const CHARACTERS_PER_LINE = 80
const LONGEST_LINE = 300
/** A shorter text is easier to read, and to copy, as it is. */
const SHORTEST_FOLDED = { characters: 100, lines: 10 }
/** Holds the place of a fold while the text around it is made visible. It is no character of Unicode. */
const FOLD = '\ufdd0'

export function block(content: string, form: Form, options: BlockOptions): string[] {
  const { save, role, room, whole = content } = options
  const { text, folds } = form.kind === 'text' ? withRunsFolded(content) : { text: content, folds: [] }
  const head = startOf(text, room * CHARACTERS_PER_LINE)
    .split('\n', room)
    .join('\n')
  const isCut = head !== text && `${head}\n` !== text
  const path = isCut || folds.length > 0 ? save?.(whole, form.extension, role) : undefined
  const notes = [
    ...(isCut ? [`… ${counted(text.length - head.length, 'more character')}`] : []),
    ...(path === undefined ? [] : [`saved whole in ${oneLine(path)}`]),
  ]
  const show = form.kind === 'text' ? visibleText : visibleCode
  const [foldMark = '', sameMark = ''] = [FOLD, SAME].flatMap((each) => show(each))
  const lines = show(isCut ? head : text).map((line) =>
    line
      .replaceAll(foldMark, (mark) => folds.shift() ?? mark)
      .replaceAll(sameMark, (mark) => (whole === content ? mark : '⟨same⟩')),
  )
  return notes.length === 0 ? lines : [...lines, `⟨${notes.join(', ')}⟩`]
}

function withRunsFolded(text: string): { text: string; folds: string[] } {
  const { characters, lines } = SHORTEST_FOLDED
  const isLong = text.length > characters || text.split('\n').length > lines
  const repeats = isLong && !text.includes(FOLD) ? repeatsIn(text) : [{ piece: text, count: 1 }]
  return {
    text: repeats.map(({ piece, count }) => (count > 1 ? FOLD : piece)).join(''),
    folds: repeats.flatMap(({ piece, count }) =>
      count > 1 ? `⟨${grouped(count)} × ${visibleCode(JSON.stringify(piece))}⟩` : [],
    ),
  }
}

export const indent = (lines: string[]): string[] => lines.map((line) => (line === '' ? line : `  ${line}`))

/** One line stands beside its name, and several stand under it. */
export function named(name: string, lines: string[]): string[] {
  return lines.length === 1 ? [`${name} ${lines[0]}`] : [name.trimEnd(), ...indent(lines)]
}

export const oneLine = (text: string): string =>
  visibleLine(text.length > LONGEST_LINE ? `${startOf(text, LONGEST_LINE)}…` : text)

export const emphasis =
  (color: boolean) =>
  (text: string): string =>
    color ? `\u001b[1m${text}\u001b[22m` : text

/** Never ends in the middle of a surrogate pair. */
function startOf(text: string, length: number): string {
  return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length)
}
