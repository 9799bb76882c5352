import { type Call, withTimeout } from '@boildown/analysis'
import { isThenable } from '@boildown/failure'
import { clock } from '@boildown/report'

/** Shortens the waits of one run, and measures those that end well. */
export class WaitTimer {
  /** Undefined if the run did not wait. */
  longestMs: number | undefined
  readonly #timeoutMs: number | undefined
  readonly #isWait: (call: Call) => boolean

  constructor(timeoutMs: number | undefined, isWait: (call: Call) => boolean) {
    this.#timeoutMs = timeoutMs
    this.#isWait = isWait
  }

  /** Gives what is to be called once the call has been made. */
  watch(call: Call): (() => void) | undefined {
    const {
      site: { info },
      invocation,
    } = call
    if (info.type !== 'call' || !invocation || !this.#isWait(call)) return undefined
    this.longestMs ??= 0
    if (this.#timeoutMs !== undefined)
      invocation.args[0] = withTimeout(info.name, invocation.args[0] ?? [], this.#timeoutMs)
    const start = clock.now()
    const note = (): void => {
      this.longestMs = Math.max(this.longestMs ?? 0, clock.now() - start)
    }
    return () => isThenable(call.result) && call.result.then(note, () => undefined)
  }
}
