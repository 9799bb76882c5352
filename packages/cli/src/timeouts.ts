import { availableParallelism } from 'node:os'
import { timeoutFor, type Verdict } from '@boildown/driver'
import type { Request } from './request.ts'
import type { CommandResult } from './run/runner.ts'

/** For a busy machine. */
export const GRACE_MS = 1000
/** A wrong guess at a hang is found out and corrected, so it needs less. */
const GUESS_GRACE_MS = 300
/** A result that hangs must outlast `--timeout` by this factor, so that it is not on the edge of ending. */
const MARGIN = 1.5

/** How long a run may take. */
export class Timeouts {
  /** The failure is that the command does not end. */
  readonly isHang: boolean
  /** `--timeout`, or what follows from the first run. */
  readonly full: number
  readonly #given: number | undefined
  readonly #crowding: number
  #lastFailing: number
  #slowestEnded: number | undefined
  #guesses: 'none yet' | 'made' | 'refuted' = 'none yet'

  constructor({ timeout, jobs, match }: Request, original: CommandResult) {
    this.isHang = original.timedOut && timeout !== undefined && match.length === 0
    this.#given = timeout
    this.#crowding = Math.max(1, jobs / availableParallelism())
    this.#lastFailing = original.milliseconds
    this.full = timeout ?? this.usual
  }

  /** It follows the input down: the latest failing candidate stands for the original. */
  get usual(): number {
    return timeoutFor(this.#lastFailing, GRACE_MS) * this.#crowding
  }

  /** A candidate is guessed to hang once it has taken far longer than any that ended. */
  get forCandidate(): number {
    if (!this.isHang) return this.#given ?? Math.min(this.usual, this.full)
    const guess = timeoutFor(this.#slowestEnded ?? Infinity, GUESS_GRACE_MS) * this.#crowding
    return Math.min(MARGIN * this.full, this.#guesses === 'refuted' ? Infinity : guess)
  }

  /** Without guesses, the result has outlasted the margin already. */
  get forLastCheck(): number {
    return this.hasGuessed ? MARGIN * this.full : this.full
  }

  get hasGuessed(): boolean {
    return this.#guesses === 'made'
  }

  note({ timedOut, milliseconds }: CommandResult, limit: number, verdict: Verdict): void {
    if (!timedOut) this.#slowestEnded = Math.max(this.#slowestEnded ?? 0, milliseconds)
    if (verdict !== 'fails') return
    if (!this.isHang) this.#lastFailing = milliseconds
    else if (limit < MARGIN * this.full && this.#guesses === 'none yet') this.#guesses = 'made'
  }

  /** The command is slow rather than stuck, so from now on only the whole wait tells. */
  stopGuessing(): void {
    this.#guesses = 'refuted'
  }
}
