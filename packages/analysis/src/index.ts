export { addressOf, type DescribedInput, describeInputs } from './inputs/describe.ts'
export type { FoundInput } from './inputs/find-inputs.ts'
export { Substitution } from './inputs/substitution.ts'
export { contentOf } from './inputs/upstream.ts'
export { instrument, isTestCode } from './instrument/instrument.ts'
export { plainlyHasNoInput } from './instrument/no-input.ts'
export type { CallInfo } from './instrument/sites.ts'
export { type Assertion, assertionOf, isEquality } from './judge/assertion.ts'
export { type Diagnosis, diagnose } from './judge/diagnose.ts'
export { errorsIn } from './judge/error-list.ts'
export {
  errorOf,
  findWrongPart,
  judgeAlone,
  judgeByWrongPart,
  judgeViews,
  type Pair,
  type Run,
} from './judge/judges.ts'
export type { Observation, Played } from './judge/observation.ts'
export { portraitOf } from './judge/portrait.ts'
export { viewOf } from './judge/view.ts'
export { fairDeletions } from './judge/wrong-part.ts'
export { Player, type Script } from './play/player.ts'
export { scriptFor } from './play/script.ts'
export { ANNOUNCE, announcing, type PropertyFailure, propertyFailureIn } from './property-failure.ts'
export { answerOf, steadyAnswer } from './regression-test/answer.ts'
export { type Example, regressionTestFor } from './regression-test/regression-test.ts'
export { areCompatible, classOf, signatureOf } from './signature.ts'
export { saysTimedOut } from './timed-out.ts'
export { type Call, isInside, isThenable, type Thrown } from './trace/calls.ts'
export { type Invocation, type Listener, Runtime, Site } from './trace/runtime.ts'
export { everyEffect, upstreamOf } from './trace/traced-value.ts'
export { type Trace, Tracer } from './trace/tracer.ts'
export { isObject, partOf } from './values/inspect.ts'
