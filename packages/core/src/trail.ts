/**
 * How each finished step of a search ended. A generator cannot be copied, so a search is copied by
 * starting it again with a copy of its trail, and skipping those steps.
 */
export class Trail<End> {
  /** In the order in which the steps began, with a gap for each that is still under way. */
  private readonly ends: (End | undefined)[]
  private position = 0

  constructor(ends: (End | undefined)[] = []) {
    this.ends = ends
  }

  copy(): Trail<End> {
    return new Trail(this.ends.slice())
  }

  /** Begins a step. `end` is set if it can be skipped; otherwise `finish` is due after it. */
  begin(): { end: End | undefined; finish(end: End): void } {
    const index = this.position++
    return {
      end: this.ends[index],
      finish: (end) => {
        // The steps inside it are forgotten, and with them the trees that they hold.
        this.ends.length = index
        this.position = this.ends.push(end)
      },
    }
  }
}
