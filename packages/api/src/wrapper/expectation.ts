/** An expectation written for the original input fails for most others too, which proves nothing. */
import { conventions } from '@boildown/conventions'
import { comparisonOf, isSnapshotMismatch } from '../judge/assertion.ts'
import { hasDifference } from '../judge/difference.ts'
import { field, isObject } from '../judge/thrown.ts'
import type { Finding } from '../run/search.ts'
import type { Input } from '../session-types.ts'

const advice = 'Assert something that holds for every input, such as a round trip.'
const verdict = `a fixed expectation, which a smaller input would not meet either. ${advice}`

export const snapshotReason = `a snapshot is ${verdict}`

/** Why not to start on this failure, if it compares with a snapshot or with an argument meant for that. */
export function fixedExpectation(error: unknown, inputs: Input[]): string | undefined {
  if (isSnapshotMismatch(error)) return snapshotReason
  const comparison = comparisonOf(error)
  if (comparison === undefined) return undefined
  const named = inputs.map(({ name, value }): Entry => [name, value])
  const groups = [named, ...inputs.map(({ value }) => entriesOf(value))]
  // One that stands alone is the input of a round trip, whatever its name.
  for (const [name, actual] of groups.filter((siblings) => siblings.length > 1).flat()) {
    if (conventions.answerName.test(name) && !hasDifference({ actual, expected: comparison.expected })) {
      return `the test compares with '${name}', ${verdict}`
    }
  }
  return undefined
}

/** Why not to trust this finding, if the input seems to have had no part in the failure. */
export function indifference(
  { outcome, error, somePassed, stoppedBy }: Finding,
  original: unknown,
): string | undefined {
  const isEmpty = outcome.inputs.every((input) => input.empty)
  const hasShrunk = outcome.sizeAfter < outcome.sizeBefore
  const neverPassed = !somePassed && (isEmpty || (hasShrunk && stoppedBy === undefined))
  const isUnfounded = expectsTheSame(error, original)
    ? neverPassed || (isEmpty && hasShrunk)
    : neverPassed && isEmpty
  return isUnfounded
    ? `the failure does not depend on the input, or is compared with a fixed expectation. ${advice}`
    : undefined
}

/** `true`, `0` and `[]` are left out: they state a rule, such as "no errors", for any input. */
function expectsTheSame(error: unknown, original: unknown): boolean {
  const [last, first] = [comparisonOf(error), comparisonOf(original)]
  if (last === undefined || first === undefined) return false
  const { expected } = first
  const statesRule = !expected || expected === true || field(expected, 'length') === 0
  return !statesRule && !hasDifference({ actual: last.expected, expected })
}

type Entry = [name: string, value: unknown]

function entriesOf(value: unknown): Entry[] {
  const keys = isObject(value) && field(value, 'length') === undefined ? Object.keys(value) : []
  return keys.map((key) => [key, field(value, key)])
}
