/**
 * The state at the end of each finished step of a search. A generator cannot be copied, so a search is forked
 * by starting it again with a copy of this log, and skipping the steps that it holds.
 */
export class CheckpointLog<End> {
  /** In the order in which the steps began, with a gap for each that is still under way. */
  readonly #ends: (End | undefined)[]
  #position = 0

  constructor(ends: (End | undefined)[] = []) {
    this.#ends = ends
  }

  copy(): CheckpointLog<End> {
    return new CheckpointLog(this.#ends.slice())
  }

  /** Begins a step. If `end` is set the step can be skipped. Otherwise, call `finish` after it. */
  begin(): { end: End | undefined; finish(end: End): void } {
    const index = this.#position++
    return {
      end: this.#ends[index],
      finish: (end) => {
        // Drop the checkpoints of nested steps, which frees the trees that they hold.
        this.#ends.length = index
        this.#position = this.#ends.push(end)
      },
    }
  }
}
