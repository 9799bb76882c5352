/** The old code's answer, as the expectation of a regression test. */
import { showValue } from '@boildown/formats'
import type { Assertion } from '../judge/assertion.ts'
import { comparedPartOf } from '../judge/compared-part.ts'
import type { Observation } from '../judge/observation.ts'
import { pasteable } from './pasteable.ts'

/** How a compared part shows what an asymmetric matcher accepts, and what it refuses. */
const [MATCH, NO_MATCH] = ["'[a match]'", "'[no match]'"]

export function answerOf(assertion: Assertion): string | undefined {
  const compared = comparedPartOf(assertion, assertion.subject)
  const code = compared && pasteable(compared.value)
  // A compared part has a key that the old result lacks as undefined, and `toMatchObject` would ask for that key.
  const asksTooMuch = assertion.matcher === 'toMatchObject' && code?.includes('undefined')
  return asksTooMuch || code?.includes(NO_MATCH) ? undefined : code?.replaceAll(MATCH, 'expect.anything()')
}

/** Absent when it holds a time or a random id, or when `expect.anything()` would hide the difference. */
export function steadyAnswer(now: Observation, before: Observation, again: Observation): string | undefined {
  const isSteady = before.answer !== undefined && before.answer === again.answer
  return isSteady && !showValue(now.compared?.value).includes(NO_MATCH) ? before.answer : undefined
}
