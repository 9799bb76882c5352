import { clock, type Tally } from '@boildown/report'
import { NO_RUNS, withRun } from './statistics.ts'

/** A failure that shows once in ten runs is missed by this many once in 500. */
export const MOST_RETRIES = 60
/** Of the time limit, for one series of runs of the same input. */
export const SHARE_OF_LIMIT = 0.2
/** In milliseconds, where there is no time limit. */
const LONGEST_RETRIES = 5000

/** Counts the runs of an original that should fail, and bounds them by number and by time. */
export class Retries {
  tally: Tally = NO_RUNS
  readonly #most: number
  readonly #endsAt: number

  constructor(timeLimit = Infinity, most = MOST_RETRIES) {
    this.#most = most
    this.#endsAt = clock.now() + (timeLimit === Infinity ? LONGEST_RETRIES : SHARE_OF_LIMIT * timeLimit)
  }

  /** Notes a run, and says whether there is room for another. */
  note(hasFailed: boolean): boolean {
    this.tally = withRun(this.tally, hasFailed)
    return this.tally.runs < this.#most && clock.now() < this.#endsAt
  }

  /** Gives the first run that `hasFailed`, or else the last. */
  async untilFailure<Run>(run: () => Promise<Run>, hasFailed: (run: Run) => boolean): Promise<Run> {
    for (;;) {
      const result = await run()
      const isFailure = hasFailed(result)
      if (!this.note(isFailure) || isFailure) return result
    }
  }
}
