/** The part of its subject that an assertion compares with an exact expectation. */
import { types } from 'node:util'
import { field, isObject } from '@boildown/failure'
import { comparedPartOfElement, isElement } from '../libraries/page.ts'
import { isPlainObject } from '../values/inspect.ts'
import { type Assertion, isEquality, isLength, isSnapshot } from './assertion.ts'

/** Undefined for an assertion that only asks a question of its subject, such as `toContain` or `toThrow`. */
export function comparedPartOf(
  assertion: Assertion,
  subject: unknown,
  isForShowing = false,
): { value: unknown } | undefined {
  const named = (actual: unknown, wanted: unknown, isPartial: boolean): unknown =>
    namedPart(actual, wanted, { isPartial, isForShowing })
  const { matcher, isNegated, expected } = assertion
  const [first, second] = expected
  const calls = (): unknown[] => (field(field(subject, 'mock'), 'calls') as unknown[] | undefined) ?? []
  if (isNegated || /throw/i.test(matcher)) return undefined
  if (isElement(subject) && matcher.startsWith('toHave') && matcher !== 'toHaveProperty')
    return comparedPartOfElement(matcher, subject, expected)
  if (/^to(Contain|Match)$/.test(matcher)) return withAnyNumbers(subject, first)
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

/** `'Paid: 24'` holds a count of the original input. So what is compared is each `Paid: ` with its number. */
function withAnyNumbers(subject: unknown, piece: unknown): { value: string } | undefined {
  const source =
    typeof piece === 'string'
      ? piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      : types.isRegExp(piece)
        ? piece.source
        : ''
  // Escapes, classes and counts of a pattern stay as they are.
  const opened = source.replace(
    /\\(?:u\w{4}|x\w\w|.)|\[(?:\\.|[^\]])*\]|\{[\d,]+\}|([A-Za-z_]\w*)|(\d+(?:\\?[.,]\d+)*)/g,
    (all, _, number) => (number ? '(?:-?\\d+(?:[.,]\\d+)*)' : all),
  )
  if (typeof subject !== 'string' || opened === source) return undefined
  const flags = types.isRegExp(piece) ? piece.flags.replace(/[gy]/g, '') : ''
  return { value: (subject.match(new RegExp(opened, `${flags}g`)) ?? []).join('\n') }
}

interface View {
  isPartial: boolean
  /** What an asymmetric matcher judges is left as it is. */
  isForShowing: boolean
}

/** Leaves out what the expectation does not name, or accepts in any form (`expect.any(Date)`). */
function namedPart(actual: unknown, expected: unknown, view: View, depth = 0): unknown {
  const { isPartial, isForShowing } = view
  const matches = isObject(expected) ? field(expected, 'asymmetricMatch') : undefined
  if (typeof matches === 'function') {
    const sample = field(expected, 'sample')
    if (isPlainObject(sample)) return namedPart(actual, sample, { ...view, isPartial: true }, depth + 1)
    const piece = field(expected, 'inverse') ? undefined : withAnyNumbers(actual, sample)
    return piece
      ? piece.value
      : isForShowing
        ? actual
        : `[${matches.call(expected, actual) ? 'a' : 'no'} match]`
  }
  if (!isObject(actual) || depth > 50) return actual
  if (Array.isArray(actual) && Array.isArray(expected)) {
    // Items shift as the input shrinks, so one past the end is seen like the last.
    return actual.map((item, index) =>
      namedPart(item, expected[Math.min(index, expected.length - 1)], view, depth + 1),
    )
  }
  if (!isPlainObject(expected) || (!isPartial && !isPlainObject(actual))) return actual
  // An id or a time that `expect.any` accepts differs in every run, and would look like the difference.
  const isNoise = (key: string): boolean => isForShowing && acceptsAny(expected[key], field(actual, key))
  const keys = Object.keys(isPartial ? expected : actual).filter((key) => !isNoise(key))
  return Object.fromEntries(
    keys.map((key) => [key, namedPart(field(actual, key), expected[key], view, depth + 1)]),
  )
}

function acceptsAny(matcher: unknown, value: unknown): boolean {
  const [matches, sample] = [field(matcher, 'asymmetricMatch'), field(matcher, 'sample')]
  return (
    typeof matches === 'function' &&
    (sample === undefined || typeof sample === 'function') &&
    matches.call(matcher, value)
  )
}
