/** A fixed expectation belongs to the original test, so a smaller one ends without it, or with the old code's answer. */
import type { Node } from '@babel/types'
import { chainOf, descendantsOf, nameOf } from '../instrument/syntax.ts'
import { type Assertion, isEquality, isSnapshot } from '../judge/assertion.ts'
import { spell } from './literals.ts'
import { isQuery } from './parts.ts'
import { Printer, withBreaks } from './print.ts'
import type { SmallerTest } from './smaller-test.ts'

/** `isBare` leaves `expect(subject)` of an equality, since the report has both values under it. */
export function withEnding(
  test: SmallerTest,
  assertion: Assertion,
  answer: string,
  isBare: boolean,
): SmallerTest {
  const { failing, assertion: sides } = test.script
  if (!sides) return test
  const { words, matcher } = assertion
  const subject = withBreaks(new Printer(test).print(sides.subject))
  const expectOf = (code: string): string =>
    `expect(${code})${words.includes('resolves') ? '.resolves' : words.includes('rejects') ? '.rejects' : ''}`
  const replacing = (node: Node | undefined, text: string): SmallerTest =>
    node ? test.withTexts([[node, text]]) : test
  const isWhole =
    nameOf(chainOf(failing).root) === 'expect' && (isEquality(assertion) || isSnapshot(assertion))
  if (isWhole && isBare) return replacing(failing, expectOf(subject))
  if (isWhole && words[0] !== 'to' && matcher !== 'toMatchObject')
    return replacing(failing, `${expectOf(subject)}.toEqual(${answer})`)
  if (!matcher.endsWith('With'))
    return replacing(sides.expected[/^toHave(Property|Attribute)$/.test(matcher) ? 1 : 0], answer)
  const nth = sides.expected[0] && `[${test.script.source.textOf(sides.expected[0])} - 1]`
  const calls = `${subject}.mock.calls${/Last/.test(matcher) ? '.at(-1)' : /Nth/.test(matcher) ? nth : ''}`
  return replacing(failing, expectOf(calls) + (isBare ? '' : `.toEqual(${answer})`))
}

/** A failed query asks for the text that the old code shows for the smaller test. */
export function withText(test: SmallerTest, text: unknown): SmallerTest {
  const { failing, assertion, source } = test.script
  const query = [...descendantsOf(assertion?.subject ?? failing)].find(isQuery)
  const [asked] =
    query?.type === 'CallExpression' && /ByText$/.test(source.textOf(query.callee)) ? query.arguments : []
  return asked?.type === 'StringLiteral' && typeof text === 'string'
    ? test.withTexts([[asked, spell(text, source.textOf(asked))]])
    : test
}
