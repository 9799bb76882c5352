/** Turns what a candidate did into a verdict, by the kind of the original failure. */

import type { Verdict } from '@boildown/driver'
import {
  type Comparison,
  differingFields,
  field,
  type PlainValue,
  type SameFailure,
  sameAssertion,
  sameDifference,
  sameError,
  sameFailure,
  sameShape,
  textsOf,
  toPlainValue,
  withoutVolatile,
  wrongPartOf,
} from '@boildown/failure'
import { type Assertion, isEquality, isSnapshot } from './assertion.ts'
import type { Diagnosis } from './diagnose.ts'
import { errorsIn } from './error-list.ts'
import type { Observation, RunRecord } from './observation.ts'

/** A run, with its input as text. */
export interface Run extends RunRecord {
  input: string
}

/** Judges by the new code alone. */
export function judgeAlone(
  run: Run,
  original: Run,
  diagnosis: Diagnosis,
  custom: SameFailure | undefined,
): Verdict {
  if (run.line !== 'failed') return run.line === 'passed' ? 'passes' : 'unresolved'
  const isSame = custom
    ? custom(errorOf(run, diagnosis), errorOf(original, diagnosis))
    : failsAtLineAlike(run, original, diagnosis)
  return isSame ? 'fails' : 'unresolved'
}

/** The error as the test's author knows it. One that they caught and reworded is known by their words. */
export function errorOf({ error, escaped }: Run, { wrappedBy }: Diagnosis): unknown {
  return wrappedBy === 'catch' ? (escaped ?? error) : error
}

/** The error that the code under test threw, or returned as data. */
export function codeErrorOf(run: Run, diagnosis: Diagnosis): unknown {
  const [returned] = diagnosis.errorList ? errorsIn(run.errorList, diagnosis.errorList) : []
  return returned ?? errorOf(run, diagnosis)
}

function failsAtLineAlike(run: Run, original: Run, { kind, errorList, call }: Diagnosis): boolean {
  if (kind === 'errors' && errorList) {
    const [wanted] = errorsIn(original.errorList, errorList)
    const isSame = (error: unknown): boolean => sameError({ ...run, error }, { ...original, error: wanted })
    return errorsIn(run.errorList, errorList).some(isSame)
  }
  if (kind === 'crash' || call === undefined) return sameFailure(run, original)
  const [now, then] = [run.assertion, original.assertion]
  if (!now || !then)
    return call.site.info.type === 'throw' ? sameError(run, original) : sameAssertion(run, original)
  if (
    isGone(now.subject, then.subject) ||
    now.expected.some((each, index) => isGone(each, then.expected[index]))
  ) {
    return false
  }
  return (
    kind === 'fixed' || sameFailure({ ...run, sides: sidesOf(now) }, { ...original, sides: sidesOf(then) })
  )
}

export const sidesOf = (assertion: Assertion): Comparison | undefined =>
  isEquality(assertion) ? { actual: assertion.subject, expected: assertion.expected[0] } : undefined

/** The index or the key that the assertion reads is no longer there. */
const isGone = (value: unknown, original: unknown): boolean => value === undefined && original !== undefined

/** A text such as `Due: NaN`, as a deleted field leaves it. */
const showsMissingValue = (value: PlainValue): boolean =>
  typeof value === 'string' && /\b(NaN|undefined)\b/.test(value)

/** What the new and the old code gave for one input. */
export interface Pair {
  now: Observation
  before: Observation
}

/** Judges an exact, fixed expectation by whether the two disagree as they did on the original input. */
export function judgeAgainstBaseline({ now, before }: Pair, original: Pair, again?: Pair): Verdict {
  if (
    [now, before, again?.now ?? now, again?.before ?? before].some(
      ({ line, compared }) => line === 'not reached' || !compared,
    )
  ) {
    return 'unresolved'
  }
  const [actual, expected] = again
    ? withoutVolatile([
        now.compared?.value,
        again.now.compared?.value,
        before.compared?.value,
        again.before.compared?.value,
      ])
    : [now.compared?.value, before.compared?.value]
  const fields = differingFields(actual, expected)
  if (fields.length === 0) return 'passes'
  const first = { actual: original.now.compared?.value, expected: original.before.compared?.value }
  const [wrongField] = differingFields(first.actual, first.expected)
  const isSameWay =
    fields.includes(wrongField ?? '') &&
    (typeof first.actual !== 'boolean' || actual === first.actual) &&
    !isGone(actual, first.actual) &&
    (showsMissingValue(first.actual) || !showsMissingValue(actual)) &&
    !isGone(expected, first.expected) &&
    sameDifference({ actual, expected }, first)
  return isSameWay ? 'fails' : 'unresolved'
}

/** Judges an expected error by what old and new code throw. Its expected text belongs to the original input. */
export function judgeThrows(pair: Pair, original: Pair, [input, originalInput]: [string, string]): Verdict {
  const thrownBy = ({ outcome }: Observation): string => (outcome && 'threw' in outcome ? outcome.threw : '')
  if (pair.now.line === 'not reached' || pair.before.line === 'not reached') return 'unresolved'
  if (thrownBy(pair.now) === thrownBy(pair.before)) return 'passes'
  const isAlike = (side: keyof Pair): boolean => {
    const [text, originalText] = [thrownBy(pair[side]), thrownBy(original[side])]
    return !text === !originalText && sameShape({ text, input }, { text: originalText, input: originalInput })
  }
  return isAlike('now') && isAlike('before') ? 'fails' : 'unresolved'
}

/** The piece of the original's output that is wrong whatever the input, if there is one. */
export function findWrongPart({ assertion, outcome, error, input }: Run): string | undefined {
  if (!assertion || !outcome || !('value' in outcome)) return undefined
  const [wanted] = assertion.expected
  if (assertion.isNegated && /^(toContain|toMatch|include|contain|match)$/.test(assertion.matcher)) {
    const piece = typeof wanted === 'string' ? wanted : undefined
    return piece !== undefined && /\S{3}/.test(piece) && !input.includes(piece) ? piece : undefined
  }
  const snapshot = field(field(error, 'matcherResult') ?? error, 'expected')
  const expected: PlainValue = isSnapshot(assertion) ? toPlainValue(snapshot) : toPlainValue(wanted)
  if (!(isEquality(assertion) || (isSnapshot(assertion) && typeof snapshot === 'string'))) return undefined
  return wrongPartOf(outcome.value, textsOf(expected).join('\n'), input)
}

export function judgeByWrongPart({ line, outcome, input }: Run, piece: string): Verdict {
  if (line === 'not reached' || !outcome || !('value' in outcome) || input.includes(piece))
    return 'unresolved'
  return textsOf(outcome.value).some((text) => text.includes(piece)) ? 'fails' : 'passes'
}
