// The holes that most languages share, with the conditions that narrow them.
import { searchNumbers } from '../holes/number-search.ts'
import { numberSet, numberSets } from '../holes/number-sets.ts'
import { oneOf, translated, type ValueSet } from '../holes/sets.ts'
import { contentSets, lengthSets, longWords, phrases, STRINGS, WORDS } from '../holes/string-sets.ts'
import { quote } from '../quote.ts'
import type { FoundText, TextHole } from './language.ts'

/** How a language writes values of one type. */
interface Notation<T> {
  write(value: T): string
  /** Undefined if the text is not such a value. */
  read(found: FoundText): T | undefined
}

const AS_IT_IS: Notation<string> = { write: String, read: ({ text }) => text }

function written<T>(set: ValueSet<T>, { write, read }: Notation<T>): TextHole {
  return {
    name: set.name,
    edgeCases: set.edgeCases.map(write),
    outside: set.outside === undefined ? undefined : write(set.outside),
    sample: (random) => write(set.sample(random)),
    matches(found) {
      const value = read(found)
      return value !== undefined && set.has(value)
    },
  }
}

/** Any word, in the place of a node of `type`. */
export function nameHole(name: string, type: string): TextHole {
  return {
    edgeCases: WORDS.edgeCases,
    sample: WORDS.sample,
    name,
    isName: true,
    matches: (found) => found.type === type,
  }
}

/** The holes for a text that reduction left long, so that its length may be all that matters. */
function byLength({ length }: string, sets: ((length: number) => ValueSet<string>)[]): TextHole[] {
  return length > 20
    ? sets.map((set) => ({ ...written(set(length), AS_IT_IS), fitToSite: () => undefined }))
    : []
}

export const WORD: TextHole = {
  ...nameHole('<word>', 'word'),
  narrower: (text) => (/^a+$/.test(text) ? byLength(text, [phrases, longWords]) : []),
}

/** For a field of fixed width, such as a year. */
function digits(count: number): TextHole {
  return {
    name: `<${count} digits>`,
    edgeCases: ['9'.repeat(count), '1'.padStart(count, '0'), '1'.padEnd(count, '0')],
    sample: (random) => random.list(count, count, () => random.int(0, 9)).join(''),
    matches: ({ text }) => text.length === count && /^\d+$/.test(text),
  }
}

function numberHole(isSigned: boolean): TextHole {
  const numeral = isSigned ? /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i : /^\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i
  const notation: Notation<number> = {
    // Not every language knows exponents.
    write: (value) => (Math.abs(value) >= 1e21 ? String(BigInt(value)) : String(value)),
    read: ({ text }) => (numeral.test(text) ? Number(text) : undefined),
  }
  const isWritable = ({ edgeCases, outside = 0 }: ValueSet<number>): boolean =>
    isSigned || [...edgeCases, outside].every((value) => value >= 0)
  const all = isSigned ? numberSet('number') : numberSet('number', { edge: 0, direction: 1, isStrict: false })
  return {
    ...written({ ...all, name: '<number>', outside: undefined }, notation),
    narrower(text) {
      if (/^00+$/.test(text)) return [digits(text.length)]
      const fixedWidth = /^10+$/.test(text) ? [digits(text.length)] : []
      const sets = numeral.test(text) ? numberSets(Number(text)) : []
      const others = sets
        .filter((set) => set.name !== all.name && isWritable(set))
        .map((set) => written(set, notation))
      // Without a sign, the integers from zero on are all of them.
      const whole = numberSet('integer', { edge: 0, direction: 1, isStrict: false })
      const unsigned = written({ ...whole, name: '<integer>', outside: undefined }, notation)
      return isSigned || !/^\d+$/.test(text) ? others : [unsigned, ...others, ...fixedWidth]
    },
    *searchHole(text) {
      const search = searchNumbers(Number(text))
      let step = search.next()
      while (!step.done)
        step = search.next((isSigned || step.value >= 0) && (yield notation.write(step.value)))
      return step.value && written(step.value, notation)
    },
  }
}

export const NUMBER = numberHole(true)
/** A number as most languages spell it, where a sign is a token of its own. */
export const DIGITS = numberHole(false)

/** In free text a `0` is often just the plainest word there is. */
export const WORD_OR_NUMBER: TextHole = {
  name: '<word or number>',
  sharedNoun: 'word',
  isName: true,
  edgeCases: [...WORD.edgeCases, '1', '42'],
  sample: (random) => (random.bool() ? WORD.sample(random) : String(random.int(0, 9999))),
  matches: ({ type }) => type === 'word' || type === 'number',
}

/** For a run of words on one line. */
export const PHRASE: TextHole = {
  ...written(phrases(0), AS_IT_IS),
  fitToSite: () => undefined,
  narrower: (text) => byLength(text, [phrases]),
}

/** A string in the place of a node of `type`. Without `read`, it is narrowed by no condition. */
export function stringHole(
  name: string,
  type: string,
  write: (value: string) => string,
  read?: (text: string) => string | undefined,
): TextHole {
  const valueIn = (text: string): string | undefined => (read ? read(text) : text)
  const notation: Notation<string> = {
    write,
    read: (found) => (found.type === type ? valueIn(found.text) : undefined),
  }
  return {
    ...written({ ...STRINGS, name }, notation),
    ...(!read && { sharedNoun: 'text' }),
    matches: (found) => found.type === type,
    narrower(text) {
      const value = read?.(text) ?? ''
      return [...lengthSets(value), ...contentSets(value)].map((set) => written(set, notation))
    },
  }
}

/** A string in quotes, with JSON's escapes. */
export function quotedHole(type: string): TextHole {
  return stringHole('<string>', type, (value) => JSON.stringify(value), unquoted)
}

function unquoted(text: string): string | undefined {
  if (/^'[^'\\]*'$/.test(text)) return text.slice(1, -1)
  try {
    return text.startsWith('"') ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

/** A search for which few words of `vocabulary` fail, for a hole that has no other members. */
export function fewOf(vocabulary: readonly string[]): NonNullable<TextHole['searchHole']> {
  return (own) =>
    translated(
      oneOf(own, vocabulary, (word) => quote(word, '"')),
      String,
      (set) => written(set, AS_IT_IS),
    )
}
