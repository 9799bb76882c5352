export { CandidateListener, type RunPlan } from './candidate/listener.ts'
export { planFor } from './candidate/run-plan.ts'
export * from './changes/index.ts'
export { type Constants, comparedConstants } from './compared-constants.ts'
export {
  addressOf,
  type DescribedInput,
  describeDiagnosis,
  describeInputs,
  filesBehind,
} from './inputs/describe.ts'
export type { FoundInput } from './inputs/find-inputs.ts'
export { Substitution } from './inputs/substitution.ts'
export { contentOf } from './inputs/upstream.ts'
export { instrument, instrumentOwn } from './instrument/instrument.ts'
export { plainlyHasNoInput } from './instrument/no-input.ts'
export type { CallInfo } from './instrument/sites.ts'
export { isTestCode } from './instrument/test-code.ts'
export { type Assertion, assertionOf, expectsThrow, isEquality } from './judge/assertion.ts'
export { comparedPartOf } from './judge/compared-part.ts'
export { type Diagnosis, diagnose } from './judge/diagnose.ts'
export { errorsIn } from './judge/error-list.ts'
export {
  codeErrorOf,
  errorOf,
  findWrongPart,
  judgeAgainstBaseline,
  judgeAlone,
  judgeByWrongPart,
  judgeThrows,
  type Pair,
  type Run,
  sidesOf,
} from './judge/judges.ts'
export type { Observation, RunRecord } from './judge/observation.ts'
export { isElement, isQueryName, type Page, pageIn } from './libraries/page.ts'
export { type Table, tableIn } from './libraries/tables.ts'
export { withTimeout } from './libraries/waits.ts'
export { ANNOUNCE, announcing, type PropertyFailure, propertyFailureIn } from './property-failure.ts'
export { answerOf, steadyAnswer } from './regression-test/answer.ts'
export { type Example, regressionTestFor } from './regression-test/regression-test.ts'
export { areCompatible, classOf, signatureOf } from './signature.ts'
export * from './steps/index.ts'
export { saysTimedOut } from './timed-out.ts'
export { type Call, isInside, type Thrown } from './trace/calls.ts'
export { type Edits, type Invocation, type Listener, NO_EDITS, Runtime, Site } from './trace/runtime.ts'
export { everyEffect, type TracedValue, upstreamOf } from './trace/traced-value.ts'
export { type Trace, Tracer } from './trace/tracer.ts'
