/** Turns what a candidate did into a verdict, by the kind of the original failure. */
import {
  type SetupOptions,
  sameAssertion,
  sameDifference,
  sameError,
  sameFailure,
  type Verdict,
} from '@boildown/api'
import { partOf } from '../values/inspect.ts'
import { isEquality, isSnapshot } from './assertion.ts'
import type { Diagnosis } from './diagnose.ts'
import { errorsIn } from './error-list.ts'
import type { Observation, Played } from './observation.ts'
import { differingFields, type Portrait, portraitOf, withoutVolatile } from './portrait.ts'
import { textsOf, wrongPartOf } from './wrong-part.ts'

/** A run, with its input as text. */
export interface Run extends Played {
  input: string
}

/** Judges by the new code alone. */
export function judgeAlone(
  run: Run,
  original: Run,
  diagnosis: Diagnosis,
  custom: SetupOptions['sameFailure'],
): Verdict {
  if (run.line !== 'broke') return run.line === 'held' ? 'passes' : 'unresolved'
  const isSame = custom
    ? custom(errorOf(run, diagnosis), errorOf(original, diagnosis))
    : failsAlike(run, original, diagnosis)
  return isSame ? 'fails' : 'unresolved'
}

/** The error as the test's author knows it. One that they caught and reworded is known by their words. */
export function errorOf({ error, escaped }: Run, { wrappedBy }: Diagnosis): unknown {
  return wrappedBy === 'catch' ? (escaped ?? error) : error
}

function failsAlike(run: Run, original: Run, { kind, errorList, call }: Diagnosis): boolean {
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
  if (kind === 'fixed') return true
  if (!isEquality(then)) return sameAssertion(run, original)
  const sides = ({ subject, expected }: typeof now) => ({ actual: subject, expected: expected[0] })
  return sameAssertion(run, original) && sameDifference(sides(now), sides(then))
}

/** The index or the key that the assertion reads is no longer there. */
const isGone = (value: unknown, original: unknown): boolean => value === undefined && original !== undefined

/** What the new and the old code gave for one input. */
export interface Pair {
  now: Observation
  before: Observation
}

/** Judges an exact, fixed expectation by whether the two disagree as they did on the original input. */
export function judgeViews({ now, before }: Pair, original: Pair, again?: Pair): Verdict {
  if (
    [now, before, again?.now ?? now, again?.before ?? before].some(
      ({ line, view }) => line === 'missed' || !view,
    )
  ) {
    return 'unresolved'
  }
  const [actual, expected] = again
    ? withoutVolatile([now.view?.value, again.now.view?.value, before.view?.value, again.before.view?.value])
    : [now.view?.value, before.view?.value]
  const fields = differingFields(actual, expected)
  if (fields.length === 0) return 'passes'
  const first = { actual: original.now.view?.value, expected: original.before.view?.value }
  const [wrongField] = differingFields(first.actual, first.expected)
  const isSameWay =
    fields.includes(wrongField ?? '') &&
    (typeof first.actual !== 'boolean' || actual === first.actual) &&
    !isGone(actual, first.actual) &&
    !isGone(expected, first.expected) &&
    sameDifference({ actual, expected }, first)
  return isSameWay ? 'fails' : 'unresolved'
}

/** The piece of the original's output that is wrong whatever the input, if there is one. */
export function findWrongPart({ assertion, outcome, error, input }: Run): string | undefined {
  if (!assertion || !outcome || !('value' in outcome)) return undefined
  const [wanted] = assertion.expected
  if (assertion.isNegated && /^(toContain|toMatch|include|contain|match)$/.test(assertion.matcher)) {
    const piece = typeof wanted === 'string' ? wanted : undefined
    return piece !== undefined && /\S{3}/.test(piece) && !input.includes(piece) ? piece : undefined
  }
  const snapshot = partOf(partOf(error, 'matcherResult') ?? error, 'expected')
  const expected: Portrait = isSnapshot(assertion) ? portraitOf(snapshot) : portraitOf(wanted)
  if (!(isEquality(assertion) || (isSnapshot(assertion) && typeof snapshot === 'string'))) return undefined
  return wrongPartOf(outcome.value, textsOf(expected).join('\n'), input)
}

export function judgeByWrongPart({ line, outcome, input }: Run, piece: string): Verdict {
  if (line === 'missed' || !outcome || !('value' in outcome) || input.includes(piece)) return 'unresolved'
  return textsOf(outcome.value).some((text) => text.includes(piece)) ? 'fails' : 'passes'
}
