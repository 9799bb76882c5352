import type { Random } from '@boildown/core'
import { randomNumber } from './numbers.ts'

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const ALPHABETS = [
  LOWER,
  `${LOWER}${LOWER.toUpperCase()}0123456789`,
  `${LOWER}   `,
  '0123456789',
  `${LOWER} !"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~`,
  'ab \t\n',
  'aéßЖ中😀',
].map((alphabet) => [...alphabet])

export const EDGE_CASE_STRINGS = [
  '',
  'b',
  ' ',
  '0',
  'Some longer text, with "quotes".',
  'é\n😀',
  'long '.repeat(60),
]

export function randomString(random: Random): string {
  const { familiarWords } = random
  if (familiarWords) return random.list(1, 2, () => random.pick(familiarWords)).join(' ')
  const alphabet = random.pick(ALPHABETS)
  return random.list(1, random.pick([3, 8, 8, 40]), () => random.pick(alphabet)).join('')
}

/** Too long to be a common keyword or tag by chance. */
export function randomWord(random: Random): string {
  if (random.familiarWords) return `${random.pick(random.familiarWords)}${random.int(1, 99)}`
  const word = random.list(4, 8, () => random.pick([...LOWER])).join('')
  return random.pick([word, word, word.toUpperCase(), `${word}_${random.int(0, 99)}`])
}

/** `type` is a number, string, boolean, array or object. */
export function randomOfType(type: string, random: Random): unknown {
  if (type === 'number') return randomNumber(random)
  if (type === 'string') return randomString(random)
  if (type === 'boolean') return random.bool()
  const items = random.list(0, 3, () => randomOfType(random.pick(['number', 'string', 'boolean']), random))
  return type === 'array' ? items : Object.fromEntries(items.map((item) => [randomWord(random), item]))
}

/** Any value that JSON can hold. */
export function randomValue(random: Random): unknown {
  const type = random.pick(['number', 'number', 'string', 'string', 'boolean', 'null', 'array', 'object'])
  return type === 'null' ? null : randomOfType(type, random)
}
