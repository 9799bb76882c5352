export {
  comparisonOf,
  failsAlike,
  isSnapshotMismatch,
  type SameFailure,
  sameAssertion,
  sameFailure,
} from './assertion.ts'
export { boildownAwaitsCheck, boildownCallsCheck, type Check, isSkip, returnedFalse } from './call.ts'
export { hasDifference, sameDifference } from './difference.ts'
export { sameError } from './error.ts'
export type { Comparison, Failure } from './failure.ts'
export { hintFromError, hintFromText, refusalIn } from './hint.ts'
export { field, isObject, isThenable, textField } from './inspect.ts'
export { sameShape } from './message.ts'
export { type Parameters, readParameters } from './parameters.ts'
export { differingFields, type PlainValue, toPlainValue, withoutVolatile } from './plain-value.ts'
export { describePlace, frameIn, stackOf } from './stack.ts'
export { tellingLine } from './telling-line.ts'
export { classOf, describeError, isAssertionError } from './thrown.ts'
export { fairDeletions, textsOf, wrongPartOf } from './wrong-part.ts'
