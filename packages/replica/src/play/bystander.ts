import type { CallInfo, Invocation, Listener, Site } from '@boildown/analysis'
import { Leftovers, type WatchedCall } from './leftovers.ts'

/** Lets instrumented test code run as it was written, and notes only what must be cleaned up after it. */
export class Bystander implements Listener {
  readonly leftovers = new Leftovers(() => this.#depth > 0)
  #depth = 0

  value(_: Site, value: unknown): unknown {
    return value
  }

  call(site: Site<CallInfo>, invocation: Invocation): unknown {
    const call: WatchedCall = { site, invocation }
    this.leftovers.watch(call)
    this.#depth++
    try {
      call.result = invocation.invoke(invocation.target, invocation.args, invocation.key)
      return call.result
    } finally {
      this.#depth--
    }
  }
}
