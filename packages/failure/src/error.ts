import type { Failure } from './failure.ts'
import { field, isObject, textField } from './inspect.ts'
import { sameShape } from './message.ts'
import { functionOf, placeOf, positionOf, stackOf } from './stack.ts'
import { classOf, messageOf } from './thrown.ts'

/** Also ends a chain of causes that is a circle. */
const MOST_CAUSES = 8

/** The same class, thrown from the same place, with the same causes and a message of the same shape. */
export function sameError(candidate: Failure, original: Failure): boolean {
  function same(one: unknown, other: unknown, depth: number): boolean {
    if (kindOf(one) !== kindOf(other) || !samePlace(one, other)) return false
    const shaped = sameShape(
      { text: messageOf(one), input: candidate.input },
      { text: messageOf(other), input: original.input },
    )
    if (!shaped || depth === MOST_CAUSES) return shaped
    const [cause, originalCause] = [causeOf(one), causeOf(other)]
    if (cause === undefined || originalCause === undefined) {
      if (cause !== originalCause) return false
    } else if (!same(cause, originalCause, depth + 1)) return false
    // A smaller input has fewer errors to aggregate, but it must keep the first.
    const [first] = partsOf(other)
    return first === undefined || partsOf(one).some((part) => same(part, first, depth + 1))
  }
  return same(candidate.error, original.error, 0)
}

function kindOf(error: unknown): string {
  const code = field(error, 'code')
  return [
    classOf(error),
    textField(error, 'name'),
    isObject(code) ? '' : String(code),
    complaintOf(error),
  ].join(' ')
}

/** A validator words many complaints alike. They differ in the rule, and in the field that broke it. */
function complaintOf(error: unknown): string {
  const path = field(error, 'path')
  const steps = Array.isArray(path) ? path : (textField(error, 'instancePath')?.split('/') ?? [])
  return `${textField(error, 'keyword')} ${steps.findLast((step) => typeof step === 'string' && /\D/.test(step))}`
}

/** A cause that is no error is data about the input, and changes with it. */
function causeOf(error: unknown): unknown {
  const cause = field(error, 'cause')
  return typeof cause === 'string' || textField(cause, 'message') !== undefined ? cause : undefined
}

function partsOf(error: unknown): unknown[] {
  const parts = field(error, 'issues') ?? field(error, 'errors')
  return Array.isArray(parts) ? parts : []
}

function samePlace(one: unknown, other: unknown): boolean {
  if (isStackOverflow(one) && isStackOverflow(other)) return sameRecursion(one, other)
  const [place, otherPlace] = [placeOf(one), placeOf(other)]
  return place && otherPlace ? positionOf(place) === positionOf(otherPlace) : place === otherPlace
}

const isStackOverflow = (error: unknown): boolean =>
  textField(error, 'message') === 'Maximum call stack size exceeded'

/** The stack runs out in whichever function happens to be on top. */
function sameRecursion(one: unknown, other: unknown): boolean {
  const [cycle, otherCycle] = [recurringFunctions(one), recurringFunctions(other)]
  return cycle.length + otherCycle.length === 0 || cycle.some((each) => otherCycle.includes(each))
}

/** All functions, when the cycle is too long to repeat within the recorded frames. */
function recurringFunctions(error: unknown): string[] {
  const functions = stackOf(error).frames.map(functionOf)
  const recurring = functions.filter((each, index) => functions.indexOf(each) < index)
  return recurring.length > 0 ? recurring : functions
}
