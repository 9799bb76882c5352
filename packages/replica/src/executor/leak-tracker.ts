import { createHook } from 'node:async_hooks'
import type { Call } from '@boildown/analysis'
import { conventions } from '@boildown/conventions'
import { field, isObject } from '@boildown/failure'
import { clock } from '@boildown/report'

export type WatchedCall = Pick<Call, 'site' | 'invocation' | 'result'>

/** Finds what one run leaves behind, so that it does not reach the next. */
export class LeakTracker {
  readonly #timers = new Set<NodeJS.Timeout>()
  readonly #spies: WatchedCall[] = []
  /** Mocks that were given one-time answers, with the implementation that they had before. */
  readonly #queues = new Map<object, unknown>()
  readonly #hook
  #rejections = 0
  readonly #onRejection = (): void => {
    this.#rejections++
  }

  /** `isTestRunning` tells the test's timers from the runner's. */
  constructor(isTestRunning: () => boolean) {
    this.#hook = createHook({
      init: (_id, type, _trigger, resource) => {
        if (type === 'Timeout' && isTestRunning()) this.#timers.add(resource as NodeJS.Timeout)
      },
    }).enable()
    process.on('unhandledRejection', this.#onRejection)
  }

  /** A test that fails early never gets to its own `mockRestore`, or to the answers that it queued. */
  watch(call: WatchedCall): void {
    const name = (call.site.info.type === 'call' && call.site.info.name) || ''
    const mock = call.invocation?.target
    if (name === 'spyOn' && !isSpiedOn(call)) this.#spies.push(call)
    if (conventions.queuesMockResult.test(name) && isObject(mock) && !this.#queues.has(mock)) {
      this.#queues.set(mock, callMethod(mock, 'getMockImplementation'))
    }
  }

  /** Cleans up, and tells whether a timer or a rejection was left. */
  async cleanUp(): Promise<boolean> {
    // Node reports a rejection only once the microtasks have drained.
    await new Promise((resolve) => clock.setImmediate(resolve))
    this.#hook.disable()
    process.off('unhandledRejection', this.#onRejection)
    for (const [mock, implementation] of this.#queues) {
      callMethod(mock, 'mockReset')
      if (implementation) callMethod(mock, 'mockImplementation', implementation)
    }
    for (const { result } of this.#spies.reverse()) callMethod(result, 'mockRestore')
    const pending = [...this.#timers].filter((timer) => timer.hasRef() && !field(timer, '_destroyed'))
    for (const timer of pending) clock.clearTimeout(timer)
    return pending.length + this.#rejections > 0
  }
}

function isSpiedOn({ invocation }: WatchedCall): boolean {
  const [object, method] = invocation?.args[0] ?? []
  const property = isObject(object) ? Object.getOwnPropertyDescriptor(object, String(method)) : undefined
  return field(property?.value, '_isMockFunction') === true
}

function callMethod(object: unknown, name: string, ...args: unknown[]): unknown {
  const method = field(object, name)
  return typeof method === 'function' ? method.apply(object, args) : undefined
}
