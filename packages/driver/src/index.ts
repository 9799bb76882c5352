export { Allocations } from './allocations.ts'
export { type Spent, timeoutFor } from './budget.ts'
export {
  DEFAULT_TIME_LIMIT_MS,
  type FormatName,
  isOff,
  LONGEST_TIME_MS,
  type Options,
  type PluginOptions,
  type Progress,
  type ResolvedOptions,
  type ResolvedPluginOptions,
  resolveOptions,
  resolvePluginOptions,
  resolveSetupOptions,
  type SetupOptions,
} from './options/options.ts'
export type { Algorithm, Tuning } from './options/tuning.ts'
export {
  type Answered,
  callRun,
  errorOfAnswer,
  isFailure,
  OUTSIDE_ARBITRARIES,
  PropertyWatch,
  skipped,
} from './property-watch.ts'
export {
  type Conclusion,
  type DeclineCode,
  type Declined,
  evaluateAll,
  type Reduced,
  reduceFailure,
} from './reduction.ts'
export type { Searched } from './search.ts'
export { cacheFor } from './session/cache.ts'
export { startGeneratedSession } from './session/generated-session.ts'
export { recogniserOf, type StoredKnownCause } from './session/known-cause.ts'
export type {
  Answer,
  Generalization,
  Input,
  Outcome,
  ReducedInput,
  Reduction,
  SerialSession,
  Session,
  SessionOptions,
  Trial,
  Verdict,
} from './session/session-types.ts'
export { startSession } from './session/value-session.ts'
export type { Checkpoint, Evaluation, Policy, Route, Stop, Target, TrialRequest } from './target.ts'
export { type Evidence, type InputLabel, toFailsWith, toReport } from './to-report.ts'
export { MOST_RETRIES, Retries } from './unsteady/retries.ts'
export { isMixed } from './unsteady/statistics.ts'
export type { VerdictLog } from './verdict-log.ts'
