/** What an assertion means, across `expect`, chai and `assert`. */
import type { AssertionInfo } from '../instrument/sites.ts'
import type { Call } from '../trace/calls.ts'
import { isPlainObject } from '../values/inspect.ts'

const EQUALITY = /^(toBe|to(Strict)?Equal|toMatchObject|eql?|eqls|equals?|(deep|strict|deepStrict)Equal)$/
const ONE_OPERAND = /^(assert|ok|strict|ifError|is[A-Z]\w*|notOk|exists|notExists|doesNot(Throw|Reject))$/
const SAYS_NOTHING_IS_THERE =
  /^(toBe(Undefined|Null|Falsy|Empty)|empty|undefined|null|ifError|is(Empty|Null|Undefined)|notOk|notExists)$/
const SAYS_YES_OR_NO = /^(toBe(Truthy|Falsy|True|False)|true|false|ok|assert|strict|is(True|False|Ok)|notOk)$/

export interface Assertion {
  words: string[]
  /** The last word: `toBe`, `equal`. */
  matcher: string
  isNegated: boolean
  /** Which of the call's arguments, counted through all its lists, are the expected side. */
  expectedAt: number[]
  subject: unknown
  expected: unknown[]
}

/** A `throw` and `assert.fail` are assertions with no subject. */
export function assertionOf({ site, invocation }: Call): Assertion | undefined {
  const info: AssertionInfo | undefined = site.info.type === 'call' ? site.info.assertion : undefined
  const matcher = info?.words.at(-1)
  if (!info || !invocation || matcher === undefined || /^(fail|unreachable)$/.test(matcher)) return undefined
  const args = invocation.args.flat()
  // `expect(subject, message)`, and the message that ends an `assert` or a chai call.
  const first = info.style === 'expect' ? (invocation.args[0]?.length ?? 0) : 1
  const takesOne = info.style === 'assert' || /^(eql?|eqls|equals?)$/.test(matcher)
  const count = info.style === 'assert' && ONE_OPERAND.test(matcher) ? 0 : takesOne ? 1 : args.length
  const expectedAt = [...args.keys()].slice(first, first + count)
  return {
    words: info.words,
    matcher,
    isNegated: info.words.some((word) => /^(not|doesNot)([A-Z]|$)/.test(word)),
    expectedAt,
    subject: args[0],
    expected: expectedAt.map((index) => args[index]),
  }
}

export const isEquality = ({ matcher, isNegated }: Assertion): boolean => !isNegated && EQUALITY.test(matcher)
export const isSnapshot = ({ matcher }: Assertion): boolean => /snapshot$/i.test(matcher)
export const isLength = ({ matcher }: Assertion): boolean => /^(toHaveLength|length(Of)?)$/.test(matcher)

/** `not.toThrow()` and `resolves` fail when the code under test throws. */
export function forbidsThrow({ words, matcher, isNegated }: Assertion): boolean {
  return words.includes('resolves') || (isNegated && /throw|reject/i.test(matcher))
}

export const expectsThrow = ({ words, matcher, isNegated }: Assertion): boolean =>
  !isNegated && (words.includes('rejects') || /throw|reject/i.test(matcher))

/** `toEqual([])`, `toHaveLength(0)`, `toBeUndefined()` */
export function expectsNothing(assertion: Assertion): boolean {
  const { matcher, isNegated, expected } = assertion
  if (isNegated) return /^(toBeDefined|exist)$/.test(matcher)
  if (SAYS_NOTHING_IS_THERE.test(matcher)) return true
  return (isEquality(assertion) || isLength(assertion)) && isNothing(expected[0])
}

export function expectsBoolean(assertion: Assertion): boolean {
  const comparesFlag = EQUALITY.test(assertion.matcher) && typeof assertion.expected[0] === 'boolean'
  return comparesFlag || SAYS_YES_OR_NO.test(assertion.matcher)
}

export function isNothing(value: unknown): boolean {
  const isEmpty = Array.isArray(value)
    ? value.length === 0
    : isPlainObject(value) && Object.keys(value).length === 0
  return isEmpty || value === undefined || value === null || value === 0
}
