/** An expectation written for the original input fails for most others too, which proves nothing. */
import { conventions } from '@boildown/conventions'
import type { Input } from '@boildown/driver'
import { comparisonOf, field, hasDifference, isObject, isSnapshotMismatch } from '@boildown/failure'

const advice = 'Assert something that holds for every input, such as a round trip.'
const verdict = `a fixed expectation, which a smaller input would not meet either. ${advice}`

export const snapshotReason = `a snapshot is ${verdict}`

export const irrelevantInput = `every smaller input fails the same way, so the failure does not depend on the input, or is compared with a fixed expectation. ${advice}`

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

/** `true`, `0` and `[]` are left out: they state a rule, such as "no errors", for any input. */
export function expectsTheSame(error: unknown, original: unknown): boolean {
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
