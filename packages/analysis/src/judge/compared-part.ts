/** The part of its subject that an assertion compares with an exact expectation. */
import { field, isObject } from '@boildown/failure'
import { isPlainObject } from '../values/inspect.ts'
import { type Assertion, isEquality, isLength, isSnapshot } from './assertion.ts'

/** Undefined for an assertion that only asks a question of its subject, such as `toContain` or `toThrow`. */
export function comparedPartOf(assertion: Assertion, subject: unknown): { value: unknown } | undefined {
  const { matcher, isNegated, expected } = assertion
  const [first, second] = expected
  const calls = (): unknown[] => (field(field(subject, 'mock'), 'calls') as unknown[] | undefined) ?? []
  if (isNegated || /throw/i.test(matcher)) return undefined
  if (isEquality(assertion)) return { value: named(subject, first, matcher === 'toMatchObject') }
  if (isSnapshot(assertion)) return { value: named(subject, first, false) }
  if (isLength(assertion)) return { value: field(subject, 'length') }
  if (/^to(HaveBeen|Be)CalledTimes$/.test(matcher)) return { value: calls().length }
  if (/^to(HaveBeen|Be)Called\w*With$/.test(matcher))
    return { value: calls().map((call) => named(call, expected, false)) }
  if (/LastCalledWith$/.test(matcher)) return { value: named(calls().at(-1), expected, false) }
  if (/NthCalledWith$/.test(matcher))
    return { value: named(calls()[Number(first) - 1], expected.slice(1), false) }
  if (matcher === 'toBeCloseTo' && typeof subject === 'number') {
    return { value: Number(subject.toFixed(Math.max(0, Number(second ?? 2)))) }
  }
  if (matcher === 'toHaveProperty' && expected.length > 1) {
    const path = Array.isArray(first)
      ? first
      : String(first)
          .split(/[.[\]]+/)
          .filter(Boolean)
    return { value: named(path.reduce(field, subject), second, false) }
  }
  return undefined
}

/** Leaves out what the expectation does not name, or accepts in any form (`expect.any(Date)`). */
function named(actual: unknown, expected: unknown, isPartial: boolean, depth = 0): unknown {
  const matches = isObject(expected) ? field(expected, 'asymmetricMatch') : undefined
  if (typeof matches === 'function') {
    const sample = field(expected, 'sample')
    return isPlainObject(sample)
      ? named(actual, sample, true, depth + 1)
      : `[${matches.call(expected, actual) ? 'a' : 'no'} match]`
  }
  if (!isObject(actual) || depth > 50) return actual
  if (Array.isArray(actual) && Array.isArray(expected)) {
    // Items shift as the input shrinks, so one past the end is seen like the last.
    return actual.map((item, index) =>
      named(item, expected[Math.min(index, expected.length - 1)], isPartial, depth + 1),
    )
  }
  if (!isPlainObject(expected) || (!isPartial && !isPlainObject(actual))) return actual
  const keys = Object.keys(isPartial ? expected : actual)
  return Object.fromEntries(
    keys.map((key) => [key, named(field(actual, key), expected[key], isPartial, depth + 1)]),
  )
}
