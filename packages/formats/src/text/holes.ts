// The holes that most languages share, with the conditions that narrow them.
import { searchNumbers } from '../holes/number-search.ts'
import { numberSet, numberSets } from '../holes/number-sets.ts'
import { oneOf, translated, type ValueSet } from '../holes/sets.ts'
import { contentSets, lengthSets, longWords, phrases, STRINGS, WORDS } from '../holes/string-sets.ts'
import { quote } from '../values/quote.ts'
import type { FoundText, TextHole } from './language.ts'

/** How a language writes values of one type. */
interface Spelling<T> {
  write(value: T): string
  /** Absent for a piece that is no such value. */
  read(found: FoundText): T | undefined
}

const AS_IT_IS: Spelling<string> = { write: String, read: ({ text }) => text }

function spelled<T>(set: ValueSet<T>, { write, read }: Spelling<T>): TextHole {
  return {
    name: set.name,
    telling: set.telling.map(write),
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
    telling: WORDS.telling,
    sample: WORDS.sample,
    name,
    isName: true,
    matches: (found) => found.type === type,
  }
}

/** The holes for a text that reduction left long, so that its length may be all that matters. */
function byLength({ length }: string, sets: ((length: number) => ValueSet<string>)[]): TextHole[] {
  return length > 20 ? sets.map((set) => ({ ...spelled(set(length), AS_IT_IS), adopt: () => undefined })) : []
}

export const WORD: TextHole = {
  ...nameHole('<word>', 'word'),
  narrower: (text) => (/^a+$/.test(text) ? byLength(text, [phrases, longWords]) : []),
}

/** For a field of fixed width, such as a year. */
function digits(count: number): TextHole {
  return {
    name: `<${count} digits>`,
    telling: ['9'.repeat(count), '1'.padStart(count, '0'), '1'.padEnd(count, '0')],
    sample: (random) => random.list(count, count, () => random.int(0, 9)).join(''),
    matches: ({ text }) => text.length === count && /^\d+$/.test(text),
  }
}

function numberHole(isSigned: boolean): TextHole {
  const numeral = isSigned ? /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i : /^\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i
  const spelling: Spelling<number> = {
    // Not every language knows exponents.
    write: (value) => (Math.abs(value) >= 1e21 ? String(BigInt(value)) : String(value)),
    read: ({ text }) => (numeral.test(text) ? Number(text) : undefined),
  }
  const isWritable = ({ telling, outside = 0 }: ValueSet<number>): boolean =>
    isSigned || [...telling, outside].every((value) => value >= 0)
  const all = isSigned ? numberSet('number') : numberSet('number', { edge: 0, direction: 1, isStrict: false })
  return {
    ...spelled({ ...all, name: '<number>', outside: undefined }, spelling),
    narrower(text) {
      if (/^00+$/.test(text)) return [digits(text.length)]
      const fixedWidth = /^10+$/.test(text) ? [digits(text.length)] : []
      const sets = numeral.test(text) ? numberSets(Number(text)) : []
      const others = sets
        .filter((set) => set.name !== all.name && isWritable(set))
        .map((set) => spelled(set, spelling))
      // Without a sign, the integers from zero on are all of them.
      const whole = numberSet('integer', { edge: 0, direction: 1, isStrict: false })
      const unsigned = spelled({ ...whole, name: '<integer>', outside: undefined }, spelling)
      return isSigned || !/^\d+$/.test(text) ? others : [unsigned, ...others, ...fixedWidth]
    },
    *inquire(text) {
      const search = searchNumbers(Number(text))
      let step = search.next()
      while (!step.done)
        step = search.next((isSigned || step.value >= 0) && (yield spelling.write(step.value)))
      return step.value && spelled(step.value, spelling)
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
  telling: [...WORD.telling, '1', '42'],
  sample: (random) => (random.bool() ? WORD.sample(random) : String(random.int(0, 9999))),
  matches: ({ type }) => type === 'word' || type === 'number',
}

/** For a run of words on one line. */
export const PHRASE: TextHole = {
  ...spelled(phrases(0), AS_IT_IS),
  adopt: () => undefined,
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
  const spelling: Spelling<string> = {
    write,
    read: (found) => (found.type === type ? valueIn(found.text) : undefined),
  }
  return {
    ...spelled({ ...STRINGS, name }, spelling),
    ...(!read && { sharedNoun: 'text' }),
    matches: (found) => found.type === type,
    narrower(text) {
      const value = read?.(text) ?? ''
      return [...lengthSets(value), ...contentSets(value)].map((set) => spelled(set, spelling))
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

/** For a hole that has no members but those of `vocabulary`: the few of them that fail. */
export function fewOf(vocabulary: readonly string[]): NonNullable<TextHole['inquire']> {
  return (own) =>
    translated(
      oneOf(own, vocabulary, (word) => quote(word, '"')),
      String,
      (set) => spelled(set, AS_IT_IS),
    )
}
