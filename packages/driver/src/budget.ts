import type { SamplingName } from '@boildown/core'
import { clock, type Report } from '@boildown/report'
import type { Trial } from './session/session-types.ts'
import { SHARE_OF_LIMIT } from './unsteady/retries.ts'

export type StoppedBy = NonNullable<Report['stoppedBy']>

export interface Limits {
  /** Milliseconds of search. */
  timeLimit?: number | undefined
  /** Runs of the test on today's code, whatever they are for. */
  maxRuns?: number | undefined
  signal?: AbortSignal | undefined
  /** By when all must be over, the last check included, on `clock.now()`. */
  deadline?: number | undefined
  /** What a run may take beyond ten times the original's time. */
  graceMs: number
  /** How long the original took when it was last run. Without it, the first run has no time-out. */
  firstRunMs?: number
  /** The most runs that one verdict takes. Default: 1. */
  runsPerTrial?: number | undefined
}

/** What was used up before a reduction began, or before its process was started again. */
export interface Spent {
  runs?: number
  milliseconds?: number
}

/** A smaller input should not take much longer than the original. */
export const timeoutFor = (duration: number, graceMs: number): number => 10 * duration + graceMs

/** A rate may be measured until this multiple of the time limit, since no result is given without one. */
const OVERTIME = 1.5
/** Fewer runs say next to nothing about a rate. */
const FEWEST_MEASURED = 10

/** Counts the runs and the time of one reduction, and says when it must stop. */
export class Budget {
  runs: number
  stoppedBy: StoppedBy | undefined
  readonly #limits: Limits
  readonly #spentMs: number
  #startedAt: number | undefined
  /** Of one run of the original. */
  #duration: number
  /** What the search leaves for a last check of more than one trial. */
  #kept = { trials: 0, milliseconds: 0 }

  constructor(limits: Limits, { runs = 0, milliseconds = 0 }: Spent = {}) {
    this.#limits = limits
    this.#duration = limits.firstRunMs ?? Infinity
    this.runs = runs
    this.#spentMs = milliseconds
  }

  /** Starts the clock, once the original has been run. */
  start(duration: number): void {
    this.#duration = duration
    this.#startedAt = clock.now()
  }

  get duration(): number {
    return this.#duration
  }

  /** Another run of the original. Time-outs go by the slowest. */
  noteDuration(duration: number): void {
    this.#duration = Math.max(this.#duration, duration)
  }

  /** Ends the search early enough for a last check of this many trials, or of its share of what is left. */
  keepRoomFor(trials: number): void {
    const { maxRuns = Infinity, runsPerTrial = 1, deadline = Infinity } = this.#limits
    this.#kept = {
      trials: Math.min(trials, Math.floor((SHARE_OF_LIMIT * maxRuns) / runsPerTrial)),
      milliseconds: Math.min(trials * (this.#duration + 1), SHARE_OF_LIMIT * (deadline - clock.now())),
    }
  }

  /** Whether this many more trials are likely to fit, at the pace so far. */
  canAfford(trials: number): boolean {
    const { timeLimit = Infinity, deadline = Infinity } = this.#limits
    const left = Math.min(timeLimit - this.milliseconds, deadline - clock.now())
    return !this.stoppedBy && this.hasRunsFor(trials) && (trials * this.milliseconds) / this.runs < left
  }

  /** Starts to measure a rate, within a share of each limit. The function says whether another may follow `count` runs. */
  measurement(): (count: number) => boolean {
    const { timeLimit = Infinity, maxRuns = Infinity, deadline = Infinity, signal } = this.#limits
    const { runs, milliseconds } = this
    const longest = SHARE_OF_LIMIT * Math.min(timeLimit, deadline - clock.now())
    return (count) => {
      const isLate = this.milliseconds >= OVERTIME * timeLimit || clock.now() + 2 * this.#duration >= deadline
      const isInShare =
        this.milliseconds - milliseconds < longest && this.runs - runs < SHARE_OF_LIMIT * maxRuns
      return !signal?.aborted && !isLate && this.hasRunsFor(1) && (isInShare || count < FEWEST_MEASURED)
    }
  }

  get milliseconds(): number {
    return this.#spentMs + (this.#startedAt === undefined ? 0 : clock.now() - this.#startedAt)
  }

  /** By how many runs of this length fit into the time limit. */
  samplingFor(duration: number): SamplingName {
    const runs = (this.#limits.timeLimit ?? Infinity) / duration
    return runs >= 250 ? 'full' : runs >= 110 ? 'few' : 'fewest'
  }

  hasRunsFor(trials: number): boolean {
    const { maxRuns = Infinity, runsPerTrial = 1 } = this.#limits
    return this.runs + trials * runsPerTrial <= maxRuns
  }

  /** False from the first limit on. The last check is not asked about, since room is kept for it. */
  allows(trial: Trial): boolean {
    this.stoppedBy ??= this.#limitReached(trial)
    return this.stoppedBy === undefined
  }

  /** `isShortened` when the deadline leaves less than the usual. */
  timeoutFor({ purpose }: Trial): { timeoutMs: number; isShortened: boolean } {
    const { deadline = Infinity, graceMs } = this.#limits
    const duration = this.#startedAt === undefined ? 0 : this.#duration
    const usual = timeoutFor(this.#duration, graceMs)
    const left = deadline - clock.now() - (purpose === 'confirm' ? 0 : 1.5 * duration)
    const timeoutMs = Math.min(usual, Math.max(left, duration))
    return { timeoutMs, isShortened: timeoutMs < usual }
  }

  #limitReached({ purpose }: Trial): StoppedBy | undefined {
    const { timeLimit = Infinity, deadline = Infinity, signal } = this.#limits
    if (signal?.aborted) return 'signal'
    const trials = purpose === 'reduce' || purpose === 'control' ? 2 + this.#kept.trials : 1
    if (!this.hasRunsFor(trials)) return 'maxRuns'
    if (this.milliseconds >= timeLimit) return 'timeLimit'
    return clock.now() + 3 * this.#duration + this.#kept.milliseconds >= deadline ? 'testTimeout' : undefined
  }
}
