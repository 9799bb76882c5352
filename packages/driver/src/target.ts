/** What an entry point gives the driver, and what it is asked for. */
import type { SamplingName } from '@boildown/core'
import type { Report, Tally } from '@boildown/report'
import type { Limits, Spent, StoppedBy } from './budget.ts'
import type { Progress } from './options/options.ts'
import type { StoredKnownCause } from './session/known-cause.ts'
import type { Answer, Reduction, SerialSession, Trial, Verdict } from './session/session-types.ts'
import type { Evidence, InputLabel } from './to-report.ts'
import type { Clearance } from './unsteady/time-edge.ts'
import type { VerdictLog } from './verdict-log.ts'

/** One failure to reduce. */
export interface Target {
  inputs: InputLabel[]
  session: SerialSession
  /** Nothing can confirm a verdict, so the search only deletes. */
  isWeak?: boolean | undefined
  /** Of an earlier run's search for this failure. It is replayed first. */
  storedLog?: VerdictLog | undefined
  /** Tried first, where there is no stored log. */
  knownCauses?: StoredKnownCause[]
  /** The entry point has seen the original both pass and fail. */
  isUnsteady?: boolean | undefined
}

/** What may differ between the entry points. */
export interface Policy<E extends Evaluation = Evaluation> extends Limits {
  spent?: Spent
  /** How often the result must fail in the last check. Default: once, and more often if its search is suspect. */
  lastChecks?: number
  /** Declines a result in which the input seems to have no part. */
  needsRelevantInput?: boolean
  /** Whether the last check compared with the same expected value as the original did. */
  expectsTheSame?(last: E): boolean
  /** Declines a result that is no smaller and has no pattern. */
  needsGain?: boolean
  /** Where this search stood when its process was lost. */
  checkpoint?: Checkpoint | undefined
  /** A search starts from its beginning. `duration` is how long the original takes. */
  onSearch?(start: Pick<Checkpoint, 'attempt' | 'unsteadiness' | 'clearance'>, duration: number): void
  onAnswer?(answer: Answer, sampling: SamplingName | undefined): void
  /** A test that is slow for `timeLimit` gets fewer samples. */
  scalesSampling?: boolean
  /** The result has passed its last check, and nothing that follows can withdraw it. */
  onMinimal?(report: Report): void
  /** After each trial that was run. `gain` is there when that trial is the new best. */
  onProgress?(progress: Progress, gain?: { best: Reduction; report(): Report }): void
}

/** A search follows from its input, its options and its answers, so the answers bring it back. */
export interface Checkpoint {
  /** Counts the searches of one failure: with a stored log, with known causes, and from nothing. */
  attempt: number
  answers: Answer[]
  sampling?: SamplingName | undefined
  unsteadiness?: Unsteadiness | undefined
  clearance?: Clearance | undefined
}

/** What is known of a failure whose verdicts are repeated. */
export interface Unsteadiness {
  original: Tally
  /** Counts the searches with repeated verdicts. */
  round: number
  /** A smaller input has failed less often, so each candidate must show that it fails often. */
  isStrict?: boolean
  /** One input has both failed and not failed, in runs that were made alike. */
  hasVaried?: boolean | undefined
  /** The original at times fails in another way. */
  hasOtherFailures?: boolean
}

export interface TrialRequest {
  trial: Trial
  /** Infinite for the original, unless there is a deadline. */
  timeoutMs: number
  /** What leads another process's session to the same trial. Absent for the original. */
  route?: Route
}

export interface Route {
  knownCauses: StoredKnownCause[]
  answers: Answer[]
  sampling?: SamplingName | undefined
}

/** How a trial went. An entry point adds what it needs of the run. */
export interface Evaluation {
  verdict: Verdict
  /** How often the test was run for it. Default: 1. */
  runs?: number
  /** Of the original, where the time since the request would mislead. */
  milliseconds?: number
  evidence?(): Evidence
}

/** The reply to a trial that was not run to its end, because of a limit that the entry point keeps. */
export interface Stop {
  stoppedBy: StoppedBy
}

/** Work that asks for trials and is told how they went. It runs nothing itself. */
export type Trials<Result, E extends Evaluation> = Generator<TrialRequest, Result, E | Stop>
