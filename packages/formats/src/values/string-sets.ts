import type { Random } from '@boildown/core'
import { randomString, TELLING_STRINGS } from '../samples.ts'
import { quote } from './quote.ts'

export interface StringSet {
  readonly name: string
  readonly telling: readonly string[]
  sample(random: Random): string
  has(text: string): boolean
}

/** A longer string is shown better as itself, with holes inside it. */
const LONGEST_QUOTED = 30

/** The sets that a reduced string may stand for, the most general first. */
export function stringSets(text: string): StringSet[] {
  if (text === '') return [atLeast(0)]
  const sets = /^[a0 ]+$/.test(text) ? [atLeast(text.length)] : []
  if (text.length > LONGEST_QUOTED) return sets
  const quoted = quote(text, '"')
  const surrounded = (verb: string, before: boolean, after: boolean, has: StringSet['has']): StringSet => {
    const between = (left: string, right: string): string =>
      (before ? left : '') + text + (after ? right : '')
    return {
      name: `<string ${verb} ${quoted}>`,
      telling: [
        between('b', 'c'),
        between('b', ''),
        between('', 'c'),
        between(' ', ' '),
        between(text, text),
      ],
      sample: (random) => between(randomString(random), randomString(random)),
      has,
    }
  }
  return [
    ...sets,
    surrounded('containing', true, true, (other) => other.includes(text)),
    surrounded('starting with', false, true, (other) => other.startsWith(text)),
    surrounded('ending with', true, false, (other) => other.endsWith(text)),
  ]
}

function atLeast(length: number): StringSet {
  const filled = (text: string): string => text.repeat(Math.max(1, Math.ceil(length / (text.length || 1))))
  const has = (text: string): boolean => text.length >= length
  return {
    name: ['<string>', '<non-empty string>'][length] ?? `<string, length ≥ ${length}>`,
    telling: TELLING_STRINGS.map(filled).filter(has),
    sample: (random) => filled(randomString(random)),
    has,
  }
}
