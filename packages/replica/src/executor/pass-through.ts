import type { CallInfo, Invocation, Listener, Site } from '@boildown/analysis'
import { LeakTracker, type WatchedCall } from './leak-tracker.ts'

/** Lets instrumented test code run as it was written, and notes only what must be cleaned up after it. */
export class PassThroughListener implements Listener {
  readonly leaks = new LeakTracker(() => this.#depth > 0)
  #depth = 0

  value(_: Site, value: unknown): unknown {
    return value
  }

  call(site: Site<CallInfo>, invocation: Invocation): unknown {
    const call: WatchedCall = { site, invocation }
    this.leaks.watch(call)
    this.#depth++
    try {
      call.result = invocation.invoke(invocation.target, invocation.args, invocation.key)
      return call.result
    } finally {
      this.#depth--
    }
  }
}
