// Two texts that are equal, nearly equal, in order, or one inside the other.
import type { Variable } from '../../node.ts'
import type { Random } from '../../random.ts'
import { type Fact, ofKind, orderedPairsOf, pairsOf, type Relation } from '../feature.ts'
import { withValue } from '../values.ts'
import { inserted } from './texts.ts'

const recased = (text: string, random: Random): string =>
  random.pick([
    text.toUpperCase(),
    text.toLowerCase(),
    text.replace(/\p{L}/u, (first) => first.toUpperCase()),
  ])
const padded = (text: string, random: Random): string => random.pick([` ${text}`, `${text} `, text.trim()])
const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '')

/** What may differ between two texts, the form in which they are equal, and how to make a variant. */
const NEAR_EQUALITIES: [
  but: string,
  normal: (text: string) => string,
  vary: (text: string, random: Random) => string,
][] = [
  ['case', (text) => text.toLowerCase(), recased],
  ['white space at the ends', (text) => text.trim(), padded],
  ['white space', (text) => text.replace(/\s/g, ''), (text, random) => inserted(text, ' ', random)],
  [
    'case and white space at the ends',
    (text) => text.trim().toLowerCase(),
    (text, random) => padded(recased(text, random), random),
  ],
  [
    'accents',
    unaccented,
    (text) => unaccented(text).replace(/[aeiou]/, (vowel) => `${vowel}\u0301`.normalize()),
  ],
]

export const twoTexts: Relation = (subjects) => {
  function between(
    [a, b]: [Variable, Variable],
    [cost, verb, opposite, but = '']: [number, string, string | undefined, string?],
    test: (x: string, y: string) => boolean,
    make?: (y: string, random: Random) => string,
  ): Fact {
    const say = (words: string): string => `${subjects.nameOf(a)} ${words} ${subjects.nameOf(b)}${but}`
    return {
      kind: 'fact',
      on: [a, b],
      cost,
      isRare: cost === 1 || (cost < 1.6 && verb === 'differs from'),
      text: say(verb),
      opposite: opposite && say(opposite),
      test(values) {
        const [x, y] = [values.get(a), values.get(b)]
        return typeof x === 'string' && typeof y === 'string' ? test(x, y) : undefined
      },
      make: make && ((values, random) => withValue(values, a, make(`${values.get(b) ?? ''}`, random))),
    }
  }
  const texts = ofKind(subjects, 'string')
  return [
    ...pairsOf(texts).flatMap((pair) => [
      between(pair, [1, '=', '≠'], (x, y) => x === y, String),
      between(pair, [1.4, '<', '≥'], (x, y) => x < y),
      between(pair, [1.4, '>', '≤'], (x, y) => x > y),
      ...NEAR_EQUALITIES.flatMap(([but, normal, vary], index) => {
        const cost = 1.3 + index / 20
        const isAlike = (x: string, y: string): boolean => normal(x) === normal(y)
        return [
          between(pair, [cost, '=', '≠', `, ignoring ${but}`], isAlike, vary),
          between(
            pair,
            [cost + 0.2, 'differs from', undefined, ` only in ${but}`],
            (x, y) => x !== y && isAlike(x, y),
            vary,
          ),
        ]
      }),
    ]),
    ...orderedPairsOf(texts).flatMap((pair) => [
      between(
        pair,
        [1.5, 'contains', 'does not contain'],
        (x, y) => x.includes(y),
        (y, random) => inserted('ab', y, random),
      ),
      between(
        pair,
        [1.6, 'starts with', 'does not start with'],
        (x, y) => x.startsWith(y),
        (y) => `${y}s`,
      ),
      between(
        pair,
        [1.6, 'ends with', 'does not end with'],
        (x, y) => x.endsWith(y),
        (y) => `a${y}`,
      ),
    ]),
  ]
}
