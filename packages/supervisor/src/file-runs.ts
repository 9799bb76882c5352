/** The runs of one search whose every try is a run of the test file. */
import type { Checked } from '@boildown/protocol'
import { clock } from '@boildown/report'
import { type Check, runCheck } from './checks.ts'
import type { FileContext } from './file-context.ts'

/** Ends a search that has reached a limit. */
export class LimitReached extends Error {}

/** A run counts as hung after this many times the slowest so far, and a replica's start. */
const HUNG = { factor: 3, startMs: 10_000 }

export class FileRuns {
  readonly #context: FileContext
  readonly #stopAt: number
  #slowest: number | undefined

  /** `milliseconds` is what the search may take. */
  constructor(context: FileContext, milliseconds: number) {
    this.#context = context
    this.#stopAt = clock.now() + milliseconds
  }

  /** A run that is `isLast` may use the grace after the limit. `extraMs` is for what earlier runs did not have to do. */
  async run(
    check: Check,
    { isFresh = false, isLast = false, extraMs = 0 } = {},
  ): ReturnType<typeof runCheck> {
    const { deadline } = this.#context
    const start = clock.now()
    if (isLast ? deadline.untilKill() <= 0 : deadline.isReached || start > this.#stopAt)
      throw new LimitReached()
    const usual = this.#slowest === undefined ? this.#stopAt - start : HUNG.factor * (this.#slowest + extraMs)
    const timeout = usual + HUNG.startMs
    const result = await runCheck(this.#context, check, { timeout, isFresh })
    if (result.seen.size > 0) this.#slowest = Math.max(this.#slowest ?? 0, clock.now() - start)
    else if (deadline.untilKill() <= 0) throw new LimitReached()
    return result
  }
}

/** Gives undefined where a limit ends the work. */
export function unlessStopped<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    if (error instanceof LimitReached) return undefined
    throw error
  })
}

export const failsAsReported = (checked: Checked | undefined): boolean =>
  checked?.failure?.isAsReported === true
