// What the document formats share. Each has its own syntax tree, and the finer granularities of plain text.

import { whole } from '../text/flat.ts'
import type { Language, Range, Span } from '../text/language.ts'
import { plainText } from '../text/plain.ts'
import { freeText, readStructure } from '../text/structure.ts'

/** The language of a text inside another, by the name that the outer one gives it, if any. */
export type Embedder = (text: string, name?: string) => Language

/** One document format. Its functions are given texts without a byte order mark. */
interface Syntax {
  readonly extension: string
  /** Undefined for a format that accepts every string. */
  readonly accepts?: ((text: string) => boolean) | undefined
  /** Undefined if the text has no tree. */
  spans(text: string): readonly Span[] | undefined
}

const BOM = '\uFEFF'

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text
}

/** The kinds of syntax error in a text. Undefined if it is too damaged to have a tree. */
export type SyntaxErrors = ReadonlySet<string> | undefined

/** Accepts texts that have only the kinds of error that `original` has. Undefined if that has no tree. */
export function noWorseThan(original: string, errorsOf: (text: string) => SyntaxErrors): Syntax['accepts'] {
  const tolerated = errorsOf(withoutBom(original))
  if (!tolerated) return undefined
  return (text) => {
    const errors = errorsOf(text)
    return errors !== undefined && [...errors].every((error) => tolerated.has(error))
  }
}

export function documentLanguage({ extension, accepts, spans }: Syntax): Language {
  const language: Language = {
    extension,
    isFreeText: !accepts,
    accepts: (text) => accepts?.(withoutBom(text)) ?? true,
    read(text, granularity) {
      if (granularity !== 'syntax') return plainText().read(text, granularity)
      if (!text.startsWith(BOM)) {
        const found = spans(text)
        return found ? whole(text, () => found) : readStructure(text)
      }
      return whole(text, () => [
        { type: 'bom', start: 0, end: 1, optional: true },
        { type: 'body', start: 1, end: text.length, language: () => language },
      ])
    },
  }
  return language
}

/** Makes each span removable, along with the separator after it. */
export function listed(spans: readonly Span[], list = 'items'): Span[] {
  return spans.map((span, index) => ({ ...span, optional: true, list, outerEnd: spans[index + 1]?.start }))
}

/** Makes each span removable, along with the separator before it, back to `start` for the first. */
export function trailing(start: number, spans: readonly Span[]): Span[] {
  return spans.map((span, index) => ({ ...span, optional: true, outerStart: spans[index - 1]?.end ?? start }))
}

export function trimmed(text: string, start: number, end: number): Range {
  let [first, last] = [start, end]
  while (last > first && /\s/.test(text.charAt(last - 1))) last--
  while (first < last && /\s/.test(text.charAt(first))) first++
  return { start: first, end: last }
}

/** Free text between delimiters that are `opening` and `closing` characters long. */
export function prose(text: string, type: string, { start, end }: Range, opening = 0, closing = 0): Span {
  return { type, start, end, children: () => freeText(text, start + opening, end - closing) }
}

export function embedded(text: string, { start, end }: Range, embed: Embedder, name?: string): Span {
  return { type: 'embedded', start, end, language: () => embed(text.slice(start, end), name) }
}

export function columnAt(text: string, offset: number): number {
  return offset === 0 ? 0 : offset - text.lastIndexOf('\n', offset - 1) - 1
}
