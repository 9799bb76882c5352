// A rule is tests that all hold. A condition is one rule, or a few of which one holds.
import type { Variable } from '../node.ts'
import type { Random } from '../random.ts'
import { type Category, type Fact, type Feature, type Measure, NO_MEMBER } from './feature.ts'
import { drawValue, type Values, withValue } from './values.ts'

export interface FactTest {
  readonly feature: Fact
  readonly isTrue: boolean
}

export interface LimitTest {
  readonly feature: Measure
  readonly direction: 1 | -1
  readonly limit: number
  readonly isStrict: boolean
}

export interface SetTest {
  readonly feature: Category
  readonly members: readonly unknown[]
  readonly isNegated: boolean
}

export type Test = FactTest | LimitTest | SetTest
export type Rule = readonly Test[]

/** So many changes are made to random values before a rule is taken to have no member near them. */
const MOST_CHANGES = 80
/** The first changes only draw again, which keeps the values like the user's. */
const PLAIN_CHANGES = 8
const COST_OF_MEMBER = 0.45

export function resultOf(feature: Feature, values: Values): unknown {
  return feature.kind === 'fact' ? feature.test(values) : feature.of(values)
}

export function accepts(test: Test, result: unknown): boolean {
  if ('isTrue' in test) return result === test.isTrue
  if ('members' in test) return result !== NO_MEMBER && test.members.includes(result) !== test.isNegated
  const distance = ((result as number) - test.limit) * test.direction
  return distance > 0 || (distance === 0 && !test.isStrict)
}

export function holds(rule: Rule, values: Values): boolean {
  return rule.every((test) => accepts(test, resultOf(test.feature, values)))
}

export function costOf(rule: Rule): number {
  const more = (test: Test): number => ('members' in test ? COST_OF_MEMBER * (test.members.length - 1) : 0)
  return rule.reduce((total, test) => total + test.feature.cost + more(test), 0)
}

export function opposite(test: Test): Test {
  if ('isTrue' in test) return { ...test, isTrue: !test.isTrue }
  if ('members' in test) return { ...test, isNegated: !test.isNegated }
  return { ...test, direction: test.direction > 0 ? -1 : 1, isStrict: !test.isStrict }
}

export function wordsOf(test: Test): string {
  if ('isTrue' in test) return test.isTrue ? test.feature.text : (test.feature.opposite ?? '')
  if ('members' in test) return test.feature.say(test.members, test.isNegated)
  return test.feature.say(
    test.direction > 0 ? (test.isStrict ? '>' : '≥') : test.isStrict ? '<' : '≤',
    test.limit,
  )
}

export function variablesOf(rule: Rule): Variable[] {
  return [...new Set(rule.flatMap(({ feature }) => feature.on))]
}

export function redrawn(values: Values, variables: readonly Variable[], random: Random): Values {
  return variables.reduce((all, variable) => withValue(all, variable, drawValue(variable, random)), values)
}

/** Changes `start` until the rule holds, and leaves `fixed` as it is. Undefined if it does not get there. */
export function satisfy(rule: Rule, start: Values, random: Random, fixed?: Variable): Values | undefined {
  let values = start
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const broken = rule.find((test) => !holds([test], values))
    if (!broken) return values
    const free = broken.feature.on.filter((variable) => variable !== fixed)
    if (free.length === 0) return undefined
    const made = changes >= PLAIN_CHANGES && changes % 3 > 0 ? towards(broken, values, random) : undefined
    const isAllowed = made && (!fixed || made.get(fixed) === values.get(fixed))
    values = isAllowed ? made : redrawn(values, [random.pick(free)], random)
  }
  return undefined
}

function towards(test: Test, values: Values, random: Random): Values | undefined {
  if ('isTrue' in test) return test.isTrue ? test.feature.make?.(values, random) : undefined
  if ('members' in test)
    return test.isNegated ? undefined : test.feature.make?.(values, random.pick(test.members), random)
  const { feature, limit, direction } = test
  const unit = feature.steps.findLast((step) => step >= 1) ?? 1
  const reach = Math.max(3, Math.min(Math.abs(limit / unit), 1000) * random.pick([0.05, 1]))
  return feature.solve?.(values, limit + direction * unit * random.int(0, reach), random)
}
