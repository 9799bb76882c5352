import { firstLine } from './thrown.ts'

export interface Message {
  text: string
  /** The input of the run that gave it. */
  input: string
}

/** A template shows in the first words. A longer line is mostly data. */
const MOST_WORDS = 100
const LONGEST_WORD = 40

const quoted = /(?<![\p{L}\d])(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|“[^”]*”|‘[^’]*’)/gu
/** Parsers quote the text around an error without quotation marks, and that text may be generated. */
const excerpt = /\bnear\b.*/
/** The steps of a path before its last one say where the input was, not what went wrong there. */
const pathStep = /(?<![\p{L}\d_$])[\p{L}\d_$]+(?:\[\w*\])*[./](?=[\p{L}_$])/gu
/** A capital in mid-sentence starts the name of a type, such as `Identifier`. */
const typeName = /(?<=[\p{L},] )\p{Lu}\p{L}*/gu
const word = /[\p{L}\d_$]+/gu

/** Numbers, identifiers, and the letter or two of a generated name. */
const nameLike = /[\d_$]|\p{Ll}\p{Lu}|^(?!no$)\p{L}{1,2}$/u
const valueLike = /^(?:undefined|null|true|false|NaN|Infinity|object|Object)$/

/** A field that holds `null` is another fault than one that a smaller input has lost. */
const readOfNothing = /^Cannot (?:read|set) properties of (null|undefined)/

/**
 * Whether two messages could come from one template. Numbers and quoted words may differ freely, and
 * so may any word that is a name or comes from the input. `other` is the original's.
 */
export function sameShape(one: Message, other: Message): boolean {
  if (one.text === other.text) return true
  if (readOfNothing.exec(one.text)?.[1] !== readOfNothing.exec(other.text)?.[1]) return false
  if (!quotesSameMarks(one, other)) return false
  const [oneWords, otherWords] = [wordsOf(one.text), wordsOf(other.text)]
  return explains(one.input, oneWords, otherWords) && explains(other.input, otherWords, oneWords)
}

/** A parser throws everything from one line, and tells its errors apart only by the token that it quotes. */
function quotesSameMarks(candidate: Message, original: Message): boolean {
  const [spans, originals] = [spansOf(candidate.text), spansOf(original.text)]
  const isMark = (span: string): boolean => /^[^\p{L}\d\s]{0,3}$/u.test(span)
  const isKept = (span: string): boolean =>
    !isMark(span) || !original.input.includes(span) || spans.includes(span)
  // A quoted piece of the input may shrink to one of its own marks.
  const isKnown = (span: string): boolean =>
    !isMark(span) ||
    originals.some((each) => (span === '' && originals.length > 1 ? each === '' : each.includes(span)))
  return originals.every(isKept) && (originals.length === 0 || spans.every(isKnown))
}

const spansOf = (text: string): string[] =>
  (firstLine(text).match(quoted) ?? []).map((span) => span.slice(1, -1))

function wordsOf(text: string): string[] {
  const line = firstLine(text).replace(quoted, ' ').replace(excerpt, '')
  return line.replace(pathStep, ' ').replace(typeName, ' ').match(word) ?? []
}

function explains(input: string, words: string[], otherWords: string[]): boolean {
  const isShared = (each: string): boolean =>
    [each, `${each}s`, each.replace(/s$/, '')].some((form) => otherWords.includes(form))
  return words
    .slice(0, MOST_WORDS)
    .every(
      (each) =>
        isShared(each) ||
        nameLike.test(each) ||
        valueLike.test(each) ||
        new RegExp(each.slice(0, LONGEST_WORD), 'iu').test(input),
    )
}
