import { randomNumber } from '../numbers.ts'
import { randomWord } from '../samples.ts'
import type { TextHole } from './language.ts'

export const WORD: TextHole = {
  name: '<word>',
  telling: ['z', 'Word', 'a_much_longer_word_2'],
  sample: randomWord,
  matches: ({ type }) => type === 'word',
}

/** A number as most languages spell it, where a sign is a token of its own. */
export const DIGITS: TextHole = {
  name: '<number>',
  telling: ['0', '1', '0.5', '4294967296'],
  sample: (random) => String(Math.abs(randomNumber(random))),
  matches: ({ text }) => /^\d+(\.\d+)?$/.test(text),
}
