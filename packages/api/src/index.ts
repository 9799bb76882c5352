export { cacheFor } from './cache.ts'
export { callRun, errorOf, isFailure, PropertyWatch, skipped } from './generated/property-watch.ts'
export { hintFromText } from './hint.ts'
export { comparisonOf, isSnapshotMismatch, sameAssertion, sameFailure } from './judge/assertion.ts'
export { sameDifference } from './judge/difference.ts'
export { sameError } from './judge/error.ts'
export { sameShape } from './judge/message.ts'
export { describePlace } from './judge/stack.ts'
export { describeError, isAssertionError } from './judge/thrown.ts'
export type * from './judge-types.ts'
export { recogniserOf, type StoredKnownCause } from './known-cause.ts'
export { usersMistake } from './mistake.ts'
export {
  isOff,
  longestTime,
  type Options,
  type PluginOptions,
  type Progress,
  type ResolvedOptions,
  type ResolvedPluginOptions,
  resolveOptions,
  resolvePluginOptions,
  resolveSetupOptions,
  type SetupOptions,
} from './options.ts'
export { Allocations } from './run/allocations.ts'
export { failsAlike } from './run/search.ts'
export { startSession } from './session.ts'
export type * from './session-types.ts'
export { type ReportFacts, toFailsWith, toReport } from './to-report.ts'
