// The three kinds of thing that a condition can test. The catalogue's relations make them.
import type { Variable } from '../node.ts'
import type { Random } from '../random.ts'
import type { Values } from './values.ts'

interface Common {
  /** On one variable, its wording is a phrase for that variable's hole. On several, it is a clause. */
  readonly on: readonly Variable[]
  /** Its wording is a clause even so. */
  readonly isClause?: boolean
  /** About 1 for each idea that a reader has to take in. Of two conditions that fit, the cheaper is taken. */
  readonly cost: number
}

/** True or false. */
export interface Fact extends Common {
  readonly kind: 'fact'
  readonly text: string
  /** Undefined if nobody would state the opposite. */
  readonly opposite?: string | undefined
  /** It is so seldom true by chance that it is made true once in every search. */
  readonly isRare?: boolean
  /** Undefined where it does not apply. */
  test(values: Values): boolean | undefined
  /** Changes the values so that it is likely to be true, where random ones seldom are. */
  make?(values: Values, random: Random): Values
}

/** A number, which is held against a limit. */
export interface Measure extends Common {
  readonly kind: 'measure'
  /** The sizes of round limits, the largest first. The last is as near as a limit is searched for. */
  readonly steps: readonly number[]
  /** NaN where it does not apply. */
  of(values: Values): number
  /** Changes the values so that it comes as near to `target` as it can. */
  solve?(values: Values, target: number, random: Random): Values
  say(relation: string, limit: number): string
}

/** One of a few members, which is held against a set of them. */
export interface Category extends Common {
  readonly kind: 'category'
  /** Those that a set may name. Each is tried. */
  readonly members: readonly unknown[]
  /** How many a set may name, if not many. */
  readonly longest?: number
  /** The members are the variable's own values. */
  readonly isValue?: boolean
  of(values: Values): unknown
  make?(values: Values, member: unknown, random: Random): Values
  say(members: readonly unknown[], isNegated: boolean): string
}

export type Feature = Fact | Measure | Category

/** What a category gives where it does not apply. */
export const NO_MEMBER = Symbol('no member')

/** A number that a variable gives: itself, its length, or a sum over its items. */
export interface Quantity {
  readonly variable: Variable
  readonly name: string
  /** What stands for it inside its variable's hole. Undefined if it needs a clause. */
  readonly inHole: string | undefined
  readonly unit: 'number' | 'count' | 'time'
  readonly cost: number
  of(values: Values): number
  set(values: Values, target: number, random: Random): Values
}

/** What a relation may speak of. */
export interface Subjects {
  readonly variables: readonly Variable[]
  readonly quantities: readonly Quantity[]
  nameOf(variable: Variable): string
}

/** An entry of the catalogue. */
export type Relation = (subjects: Subjects) => Feature[]

export function ofKind({ variables }: Subjects, kind: Variable['kind']): Variable[] {
  return variables.filter((variable) => variable.kind === kind)
}

export function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, index) => items.slice(index + 1).map((second): [T, T] => [first, second]))
}

export function orderedPairsOf<T>(items: readonly T[]): [T, T][] {
  return pairsOf(items).flatMap(([first, second]): [T, T][] => [
    [first, second],
    [second, first],
  ])
}

/** `a, b or c` */
export function either(words: readonly string[]): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' or ')
}

/** A limit on a count, as `3 or more`. */
export function howMany(relation: string, limit: number): string {
  const last = limit + ({ '>': 1, '<': -1 }[relation] ?? 0)
  return `${last} or ${/[>≥]/.test(relation) ? 'more' : 'fewer'}`
}
