import type { Random } from '@boildown/core'
import { escapeRegExp, quote } from '../quote.ts'
import { EDGE_CASE_STRINGS, randomString, randomWord } from '../samples.ts'
import type { ValueSet } from './sets.ts'

/** What is to be found in a string. */
interface Needle {
  readonly name: string
  readonly members: readonly string[]
  /** The source of a regular expression. */
  readonly source: string
}

/** A longer string is shown better as itself, with holes inside it. */
export const LONGEST_QUOTED = 30

const CHARACTER_CLASSES: readonly Needle[] = [
  { name: 'a digit', members: [...'0123456789'], source: '\\d' },
  { name: 'a letter', members: [...'aZéЖbYmQ'], source: '\\p{L}' },
  { name: 'a-z', members: [...'abcdefghijklmnopqrstuvwxyz'], source: '[a-z]' },
  { name: 'A-Z', members: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'], source: '[A-Z]' },
  { name: 'white space', members: [...' \t\n\r'], source: '[ \\t\\n\\r]' },
  { name: 'a non-ASCII character', members: [...'é中😀ßЖ€\u00a0'], source: '[^\\0-\\x7f]' },
  { name: 'a character above U+FFFF', members: [...'😀𝒳𠮷🎉'], source: '[^\\0-\\uffff]' },
]

export const WORDS: ValueSet<string> = {
  name: '<word>',
  edgeCases: ['z', 'Word', 'a_much_longer_word_2'],
  sample: randomWord,
  has: (text) => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(text),
}

export const KEYS: ValueSet<string> = {
  name: '<key>',
  edgeCases: [...WORDS.edgeCases, 'two words', '7', 'é.😀'],
  sample: (random) => (random.int(0, 3) ? randomWord(random) : randomString(random)),
  has: () => true,
}

export const STRINGS = atLeast(0)

/** Whether a text contains a word that reduction made minimal, such as `a`, which may become a hole itself. */
export function hasFiller(text: string): boolean {
  return text.length > 1 && /(?<![\p{L}\p{N}_\\])[a-e0](?![\p{L}\p{N}_])/u.test(text)
}

/** Words with single spaces between them, `length` characters or more. */
export function phrases(length: number): ValueSet<string> {
  const grown = (least: number, word: () => string): string => {
    let text = word()
    while (text.length < least) text += ` ${word()}`
    return text
  }
  return {
    name: length > 0 ? `<words, length ≥ ${length}>` : '<words>',
    edgeCases: [
      grown(length, () => 'z'),
      grown(2 * length + 20, () => 'Two words'),
      grown(length, () => 'é7'),
    ],
    sample: (random) => grown(length + random.int(0, 20), () => randomWord(random)),
    has: (text) => text.length >= length && !text.includes('\n'),
  }
}

/** One word of `length` characters or more. */
export function longWords(length: number): ValueSet<string> {
  return {
    name: `<word, length ≥ ${length}>`,
    edgeCases: [filled('z', length), filled('Word', 2 * length), filled('a_2', length)],
    sample: (random) => filled(randomWord(random), length + random.int(0, 20)),
    has: (text) => text.length >= length && WORDS.has(text),
  }
}

/** The sets that a reduced string may stand for, by its length alone. */
export function lengthSets(text: string): ValueSet<string>[] {
  return /^[a0 ]+$/.test(text) ? [atLeast(text.length), exactly(text.length)] : []
}

/** The sets that a reduced string may stand for, by what is in it. The most general come first. */
export function contentSets(text: string): ValueSet<string>[] {
  if (text === '' || text.length > LONGEST_QUOTED || hasFiller(text)) return []
  const classes = CHARACTER_CLASSES.filter(({ source }) => new RegExp(`^${source}$`, 'u').test(text))
  const itself = { name: quote(text, '"'), members: [text], source: escapeRegExp(text) }
  const [, first, second] = /^(\S+) (\S+)$/.exec(text) ?? []
  return [
    ...(first && second ? [inTurn(first, second)] : []),
    ...[...classes, itself].flatMap((needle) => [
      surrounded('containing', needle, true, true),
      surrounded('starting with', needle, false, true),
      surrounded('ending with', needle, true, false),
    ]),
  ]
}

/** The space that reduction left between two parts may stand for any words. */
function inTurn(first: string, second: string): ValueSet<string> {
  const members = ['b', ' two words '].map((between) => first + between + second)
  const name = `${quote(first, '"')} and later ${quote(second, '"')}`
  const source = `${escapeRegExp(first)}.+${escapeRegExp(second)}`
  return surrounded('containing', { name, members, source }, true, true)
}

function surrounded(verb: string, needle: Needle, before: boolean, after: boolean): ValueSet<string> {
  const { name, members, source } = needle
  const [first = ''] = members
  const between = (left: string, middle: string, right: string): string =>
    (before ? left : '') + middle + (after ? right : '')
  const finder = new RegExp(`${before ? '' : '^'}${source}${after ? '' : '$'}`, 'u')
  const padding = (random: Random): string => (random.int(0, 5) ? randomString(random) : '')
  const [left, right] = finder.test('b') ? ['-', '+'] : ['b', 'c']
  return {
    name: `<string ${verb} ${name}>`,
    edgeCases: [
      between(left, first, right),
      ...members.slice(0, 8),
      between(left, first, ''),
      between('', first, right),
      between(' ', first, ' '),
      between(first, first, first),
      between('é\n', first, '\n😀'),
    ],
    sample: (random) =>
      between(padding(random), random.familiarWords ? first : random.pick(members), padding(random)),
    has: (other) => finder.test(other),
  }
}

function filled(text: string, length: number): string {
  return text.repeat(Math.max(1, Math.ceil(length / (text.length || 1))))
}

function atLeast(length: number): ValueSet<string> {
  const has = (text: string): boolean => text.length >= length
  return {
    name: ['<string>', '<non-empty string>'][length] ?? `<string, length ≥ ${length}>`,
    edgeCases: [...EDGE_CASE_STRINGS.map((text) => filled(text, length)), 'b'.repeat(2 * length + 1)].filter(
      has,
    ),
    sample: (random) => filled(randomString(random), length),
    has,
  }
}

function exactly(length: number): ValueSet<string> {
  const fitted = (text: string): string =>
    filled(text.replace(/[^\0-\uffff]/gu, 'é') || 'c', length).slice(0, length)
  return {
    name: `<string, length ${length}>`,
    edgeCases: EDGE_CASE_STRINGS.map(fitted),
    sample: (random) => fitted(randomString(random)),
    has: (text) => text.length === length,
  }
}
