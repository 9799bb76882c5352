import { AsyncLocalStorage } from 'node:async_hooks'

export interface Guard {
  /** What was blocked since the last call, each as a short phrase: `writing src/data.json`, `starting git`. */
  takeBlocked(): string[]
  /** Runs the runner's own synchronous work (a transform, its cache) unguarded. */
  exempt<T>(work: () => T): T
  /** The same for asynchronous work, without exempting test code that runs meanwhile. */
  exemptAsync<T>(work: () => Promise<T>): Promise<T>
}

/** Calls the function that was intercepted. */
export type Proceed<Result = unknown> = (...args: unknown[]) => Result

/** Decides whether the guard applies to the running code, and remembers what it blocked. */
export class Gate implements Guard {
  readonly #blocked = new Set<string>()
  readonly #currentJob = new AsyncLocalStorage<object>()
  readonly #exemptJobs = new Set<object>()
  #exemptDepth = 0

  readonly takeBlocked = (): string[] => {
    const phrases = [...this.#blocked]
    this.#blocked.clear()
    return phrases
  }

  readonly exempt = <T>(work: () => T): T => {
    this.#exemptDepth++
    try {
      return work()
    } finally {
      this.#exemptDepth--
    }
  }

  readonly exemptAsync = async <T>(work: () => Promise<T>): Promise<T> => {
    const job = {}
    this.#exemptJobs.add(job)
    try {
      return await this.#currentJob.run(job, work)
    } finally {
      // Timers and sockets that outlive the job keep its context, but must lose the exemption.
      this.#exemptJobs.delete(job)
      // Tracking contexts slows every promise down.
      if (this.#exemptJobs.size === 0) this.#currentJob.disable()
    }
  }

  get isExempt(): boolean {
    if (this.#exemptDepth > 0) return true
    const job = this.#currentJob.getStore()
    return job !== undefined && this.#exemptJobs.has(job)
  }

  /** Records a blocked action and returns the error to fail it with. */
  block(phrase: string): Error {
    this.#blocked.add(phrase)
    const error = new Error(`boildown blocked ${phrase} (set sideEffects: 'allow' to permit it)`)
    // Not EACCES or EPERM, which libraries answer by retrying or by changing permissions.
    return Object.assign(error, { code: 'ERR_BOILDOWN_BLOCKED' })
  }

  /** Sends calls of a method through `handler` unless they are exempt. Skips one that this Node lacks. */
  intercept<Args extends unknown[], Self = unknown, Result = unknown>(
    owner: object | undefined,
    name: string,
    handler: (proceed: Proceed<Result>, args: Args, self: Self) => unknown,
  ): void {
    const original = owner && Reflect.get(owner, name)
    if (!owner || typeof original !== 'function') return
    const gate = this
    Reflect.set(owner, name, function guarded(this: Self, ...args: Args): unknown {
      if (gate.isExempt) return original.apply(this, args)
      return handler((...actual) => original.apply(this, actual), args, this)
    })
  }

  /** Makes a method throw whatever it is called with. */
  forbid(owner: object | undefined, name: string, phrase: string): void {
    this.intercept(owner, name, () => {
      throw this.block(phrase)
    })
  }
}
