/** The last line of a regression test: the call that threw, or the assertion that failed. */
import { inspect } from 'node:util'
import { isThenable } from '@boildown/failure'
import { type Assertion, assertionOf, isEquality, isLength, isSnapshot } from '../judge/assertion.ts'
import { type TracedValue, upstreamOf } from '../trace/traced-value.ts'
import { type CodeWriter, refuse } from './code-writer.ts'

/** node:assert's checks that `expect` has too. */
const MATCHERS: Record<string, string> = {
  deepStrictEqual: 'toStrictEqual',
  strictEqual: 'toBe',
  ok: 'toBeTruthy',
  assert: 'toBeTruthy',
}

export function crashLine(writer: CodeWriter, flow: TracedValue, hasExpect: boolean): string {
  const call = writer.write(flow)
  if (isThenable(flow.traced?.call.result)) return writer.awaited(call)
  return hasExpect && !writer.isAsync ? `expect(() => ${call}).not.toThrow()` : call
}

/** `answer` names what the old code gave, which takes the place of the test's own expectation. */
export function assertionLine(writer: CodeWriter, flow: TracedValue, answer: string | undefined): string {
  const { site, traced } = flow
  const assertion = (traced && assertionOf(traced.call)) ?? refuse()
  const { words, matcher, expectedAt } = assertion
  const isAssert = site.info.type === 'call' && site.info.assertion?.style === 'assert'
  const lists = traced?.call.invocation?.args.length ?? 0
  if (lists > 2 || words.includes('should') || words.includes('poll')) refuse()

  const operands = writer.operands(flow)
  const subject = /throw/i.test(matcher) ? `() => ${thrower(writer, flow)}` : (operands[0] ?? refuse)()
  const settles = words.filter((word) => word === 'resolves' || word === 'rejects')
  const line = (chain: string[], ending: string): string => {
    const code = `expect(${subject}).${chain.join('.')}${ending}`
    return settles.length > 0 ? writer.awaited(code) : code
  }
  if (answer !== undefined) return line([...settles, matcherForAnswer(assertion)], `(${answer})`)

  const args = `(${expectedAt.map((index) => (operands[index] ?? refuse)()).join(', ')})`
  if (isAssert) return line([MATCHERS[matcher] ?? refuse()], args)
  // Chai's `expect` may go by any name, and its words start with `to`.
  if (isSnapshot(assertion) || words[0] === 'to' || !writer.moduleOf(site).hasRunners('expect')) refuse()
  return line(words, args)
}

function matcherForAnswer(assertion: Assertion): string {
  if (assertion.matcher === 'toMatchObject') return 'toMatchObject'
  if (isLength(assertion)) return 'toHaveLength'
  const isPartial = inspect(assertion.expected, { depth: 50 }).includes('ObjectContaining')
  return (isEquality(assertion) || isSnapshot(assertion)) && !isPartial ? 'toEqual' : refuse()
}

/** The one call that the function under `toThrow` makes. */
function thrower(writer: CodeWriter, { sources, traced }: TracedValue): string {
  const inner = sources.filter((source) => !traced?.args.includes(source))
  const last = inner.at(-1) ?? refuse()
  const before = upstreamOf([last])
  const lines = writer.statements.length
  const code = inner.every((each) => before.has(each)) ? writer.write(last) : refuse()
  // Anything that moved out of the function would throw outside it.
  return writer.statements.length === lines && !code.includes('await ') ? code : refuse()
}
