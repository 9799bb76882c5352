import { sameDifference } from './difference.ts'
import { sameError } from './error.ts'
import type { Comparison, Failure } from './failure.ts'
import { field, textField } from './inspect.ts'
import { sameShape } from './message.ts'
import { functionOf, lineOf, positionOf, stackOf } from './stack.ts'
import { classOf, firstLine, isAssertionError, messageOf } from './thrown.ts'

/** Whether two runs fail alike, where the expected side of an assertion follows the input. */
export function sameFailure(candidate: Failure, original: Failure): boolean {
  if (!isAssertionError(original.error)) return sameError(candidate, original)
  if (!sameAssertion(candidate, original)) return false
  const [compared, originally] = [candidate, original].map(({ sides, error }) => sides ?? comparisonOf(error))
  if (compared === undefined || originally === undefined) return true
  const [firstError] = unwantedErrors(originally)
  if (firstError === undefined) return sameDifference(compared, originally)
  return unwantedErrors(compared).some((error) =>
    sameError({ ...candidate, error }, { ...original, error: firstError }),
  )
}

/** The user's own judgement, which replaces `sameFailure`. */
export type SameFailure = (error: unknown, original: unknown) => boolean

export function failsAlike(candidate: Failure, original: Failure, custom: SameFailure | undefined): boolean {
  return custom ? custom(candidate.error, original.error) : sameFailure(candidate, original)
}

/** The same assertion, reached by the same calls, with a message of its own of the same shape. */
export function sameAssertion(candidate: Failure, original: Failure): boolean {
  if (!isAssertionError(candidate.error) || classOf(candidate.error) !== classOf(original.error)) return false
  const [path, originalPath] = [callPath(candidate.error), callPath(original.error)]
  // Either stack may have been cut short by Error.stackTraceLimit.
  if (!path.slice(0, originalPath.length).every((step, index) => step === originalPath[index])) return false
  return sameShape(
    { text: ownMessage(candidate.error), input: candidate.input },
    { text: ownMessage(original.error), input: original.input },
  )
}

/** The two sides of a failed equality. Other assertions (`toContain`, `toBeLessThan`) have none. */
export function comparisonOf(error: unknown): Comparison | undefined {
  const result = field(error, 'matcherResult')
  const sidesOf = (source: unknown): Comparison => ({
    actual: field(source, 'actual'),
    expected: field(source, 'expected'),
  })
  if (result !== undefined) {
    return /^to(?:Be|Equal|StrictEqual)$/.test(textField(result, 'name') ?? '') ? sidesOf(result) : undefined
  }
  const isEquality =
    field(error, 'code') === 'ERR_ASSERTION'
      ? /^(?:strict|deep|deepStrict)Equal$/.test(textField(error, 'operator') ?? '')
      : / to (?:(?:deeply |strictly )?equal|match object) |Object\.is equality/.test(messageOf(error))
  if (!isEquality || !isAssertionError(error)) return undefined
  const sides = sidesOf(error)
  return / to match object /.test(messageOf(error)) ? { ...sides, actual: plainCopy(sides.actual) } : sides
}

/** Vitest marks the part that `toMatchObject` looked at with hidden keys, which a clone drops. */
function plainCopy(value: unknown): unknown {
  try {
    return structuredClone(value)
  } catch {
    return value
  }
}

export function isSnapshotMismatch(error: unknown): boolean {
  const message = firstLine(messageOf(error))
  return (
    /^Snapshot (?:`.*`|properties) mismatched|^expect\(received\)\S*\.to\w*Snapshot\(/.test(message) ||
    stackText(error).includes('node:internal/test_runner/snapshot')
  )
}

const stackText = (error: unknown): string => textField(error, 'stack') ?? ''

/** From the assertion outwards. Whatever lies between two calls of one function is left out. */
function callPath(error: unknown): string[] {
  const { frames, whole } = stackOf(error)
  // The check's own frame is never left out: Jest names an anonymous function after the one it calls.
  const functions = (whole ? frames.slice(0, -1) : frames).map(functionOf)
  const path: string[] = []
  let next = 0
  for (const [index, frame] of frames.entries()) {
    if (index < next) continue
    // A caller's column depends on whether it was calling or already awaiting.
    path.push(index === 0 ? positionOf(frame) : lineOf(frame))
    next = functions.lastIndexOf(functionOf(frame)) + 1
    // Past a recursion in a cut stack, the frames may be half of one more turn.
    if (!whole && next > index + 1) break
  }
  return path
}

/** What the test's author wrote, or the error that `not.toThrow` met, without the library's wording. */
function ownMessage(error: unknown): string {
  const message = messageOf(error)
  const unwanted =
    /to not throw .* but '(.*)' was thrown|^Error message: +"(.*)|^Actual message: "(.*)/m.exec(message)
  if (unwanted) return unwanted.slice(1).join('')
  if (field(error, 'code') === 'ERR_ASSERTION') return field(error, 'generatedMessage') ? '' : message
  return firstLine(message).replace(/(?:^|: )expect(?:ed |\().*/, '')
}

/** Errors returned as data, in a list that should have been empty. */
function unwantedErrors({ actual, expected }: Comparison): unknown[] {
  if (!Array.isArray(actual) || !Array.isArray(expected) || expected.length > 0) return []
  return actual.filter((item) => textField(item, 'message') !== undefined)
}
