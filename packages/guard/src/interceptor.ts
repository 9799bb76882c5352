import type { BlockedLog } from './blocked-log.ts'
import type { Phase } from './guard.ts'

/** Calls the function that was intercepted. */
export type Proceed<Result = unknown> = (...args: unknown[]) => Result

/** Puts the guard's checks in front of Node's functions, and remembers what they blocked. */
export class Interceptor {
  readonly claims = { files: 0, ports: 0 }
  readonly #blocked = new Set<string>()
  readonly #log: BlockedLog
  #phase: Phase = 'search'
  #exemptDepth = 0

  constructor(log: BlockedLog) {
    this.#log = log
  }

  get phase(): Phase {
    return this.#phase
  }

  readonly enter = (phase: Phase): void => {
    this.#phase = phase
    this.#blocked.clear()
  }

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

  get isExempt(): boolean {
    return this.#exemptDepth > 0
  }

  /** Records a blocked action and returns the error to fail it with. `callers` are for an action that began earlier. */
  block(phrase: string, callers?: string[]): Error {
    // Outside a search nothing asks for the phrases, and the replica may die of the error.
    if (this.#phase !== 'search' && !this.#blocked.has(phrase)) this.#log.note(phrase, callers)
    this.#blocked.add(phrase)
    const error = new Error(`boildown blocked ${phrase} (set sideEffects: 'allow' to permit it)`)
    // Not EACCES or EPERM, which libraries answer by retrying or by changing permissions.
    return Object.assign(error, { code: 'ERR_BOILDOWN_BLOCKED' })
  }

  /** Sends calls of a method through `handler` unless they are exempt. Throws if it cannot. */
  intercept<Args extends unknown[], Self = unknown, Result = unknown>(
    owner: object | undefined,
    name: string,
    handler: (proceed: Proceed<Result>, args: Args, self: Self) => unknown,
  ): void {
    const original = owner && Reflect.get(owner, name)
    const interceptor = this
    function guarded(this: Self, ...args: Args): unknown {
      if (interceptor.isExempt) return original.apply(this, args)
      return handler((...actual) => original.apply(this, actual), args, this)
    }
    if (!owner || typeof original !== 'function' || !Reflect.set(owner, name, guarded)) {
      throw new Error(`it cannot cover the function ${name}`)
    }
  }

  /** Makes a method throw whatever it is called with. */
  forbid(owner: object | undefined, name: string, phrase: string): void {
    this.intercept(owner, name, () => {
      throw this.block(phrase)
    })
  }
}
