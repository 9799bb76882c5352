// Sets of plain values, which become holes of values and of texts alike.
import type { Random } from '@boildown/core'

export interface ValueSet<T> {
  readonly name: string
  readonly edgeCases: readonly T[]
  /** A value just beyond the set's boundary. */
  readonly outside?: T | undefined
  sample(random: Random): T
  has(value: T): boolean
}

/** Yields values for one place, and is told of each whether the input still fails with it. */
export type SetSearch<T, Found = ValueSet<T>> = Generator<T, Found | undefined, boolean>

/** The same search, with its values and its result in another form. */
export function* translated<T, U, From, To>(
  search: SetSearch<T, From>,
  value: (value: T) => U,
  found: (found: From) => To,
): SetSearch<U, To> {
  let step = search.next()
  while (!step.done) step = search.next(yield value(step.value))
  return step.value === undefined ? undefined : found(step.value)
}

const LARGEST_VOCABULARY = 30
const MOST_LISTED = 8

/** The set of words in a small `vocabulary` that fail as `own` does. Undefined if they are many, none, or all. */
export function* oneOf<T>(own: T, vocabulary: readonly T[], spell: (value: T) => string): SetSearch<T> {
  const others = [...new Set(vocabulary)].filter((value) => value !== own)
  if (others.length > LARGEST_VOCABULARY) return undefined
  const members = [own]
  for (const value of others) if ((yield value) && members.push(value) > MOST_LISTED) return undefined
  if (members.length === 1 || members.length > others.length) return undefined
  return {
    name: `<one of ${members.map(spell).join(', ')}>`,
    edgeCases: members,
    sample: (random) => random.pick(members),
    has: (value) => members.includes(value),
  }
}
