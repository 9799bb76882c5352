import type { Random } from '@boildown/core'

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

export const TELLING_STRINGS = ['', 'b', ' ', '0', 'Some longer text, with "quotes".', 'é\n😀']

export function randomString(random: Random): string {
  const alphabet = random.pick(ALPHABETS)
  return random.list(1, random.pick([3, 8, 8, 40]), () => random.pick(alphabet)).join('')
}

export function randomWord(random: Random): string {
  const word = random.list(1, 8, () => random.pick([...LOWER])).join('')
  return random.pick([word, word, word.toUpperCase(), `${word}_${random.int(0, 99)}`])
}
