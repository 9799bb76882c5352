import { AsyncLocalStorage } from 'node:async_hooks'
import { types } from 'node:util'
import { isObject, isThenable } from '@boildown/failure'
import type { CallInfo } from '../instrument/sites.ts'
import type { Invocation, Site } from './runtime.ts'

/** The chain of calls in test code that leads to a site, with recursion folded away. */
export class CallPath {
  readonly id: string
  /** How often this run has taken the path. */
  visits = 0
  readonly #sites: Set<Site>
  readonly #next = new Map<Site, CallPath>()
  readonly #site: Site | undefined
  readonly #caller: CallPath | undefined

  constructor(caller?: CallPath, site?: Site) {
    this.#site = site
    this.#caller = caller
    this.id = caller && site ? `${caller.id} ${site.id}` : ''
    this.#sites = new Set(caller && site ? [...caller.#sites, site] : [])
  }

  get depth(): number {
    return this.#sites.size
  }

  to(site: Site): CallPath {
    if (this.#sites.has(site)) return this.#site === site ? this : (this.#caller?.to(site) ?? this)
    const next = this.#next.get(site) ?? new CallPath(this, site)
    this.#next.set(site, next)
    return next
  }
}

/** One call, assertion or `throw` in test code. */
export interface Call {
  site: Site
  path: CallPath
  /** How often its path had been taken before. */
  visit: number
  caller?: Call
  invocation?: Invocation
  result?: unknown
  thrown?: Thrown
}

export interface Thrown {
  error: unknown
  /** The innermost call that it came out of. */
  call: Call
  /** What the test's previous throw was: an assertion or a `catch` may have turned that into this. */
  previous?: Thrown
}

const awaitedCall = new AsyncLocalStorage<Call>()

/** Makes the calls of one run, and knows which are open and what they threw. */
export class Calls {
  /** Each distinct error, in the order of throwing. */
  readonly thrown: Thrown[] = []
  readonly #root = new CallPath()
  readonly #takeSoftError: () => unknown
  #open: Call | undefined

  /** `takeSoftError` gives the failure of a matcher that records it instead of throwing. */
  constructor(takeSoftError: () => unknown) {
    this.#takeSoftError = takeSoftError
  }

  /** The call that is running synchronously. */
  get open(): Call | undefined {
    return this.#open
  }

  /** The call that the running code belongs to, also after an `await`. */
  get current(): Call | undefined {
    return this.#open ?? awaitedCall.getStore()
  }

  start(site: Site, invocation?: Invocation): Call {
    const caller = this.current
    const path = (caller?.path ?? this.#root).to(site)
    return { site, path, visit: path.visits++, caller, invocation }
  }

  make(
    call: Call,
    { assertion, awaited, discarded }: CallInfo,
    { invoke, target, args, key }: Invocation,
  ): unknown {
    const outer = this.#open
    this.#open = call
    try {
      const isAsync = awaited || types.isAsyncFunction(target)
      call.result = isAsync ? awaitedCall.run(call, invoke, target, args, key) : invoke(target, args, key)
      const soft = assertion && this.#takeSoftError()
      if (soft) throw soft
      // A promise that the test drops must stay unhandled, as it is in the user's run.
      if (assertion ? isThenable(call.result) : types.isPromise(call.result) && (awaited || !discarded)) {
        Promise.resolve(call.result).catch((error) => this.threw(call, error))
      }
      return call.result
    } catch (error) {
      this.threw(call, error)
      throw error
    } finally {
      this.#open = outer
    }
  }

  threw(call: Call, error: unknown): void {
    const previous = this.thrown.at(-1)
    const isPassingThrough = previous !== undefined && Object.is(previous.error, error)
    // Equal strings are not one throw, unless this call holds the one that threw before.
    if (isPassingThrough && (isObject(error) || isInside(previous.call, call))) {
      call.thrown = previous
      return
    }
    call.thrown = { error, call, previous }
    this.thrown.push(call.thrown)
  }

  /** The throw that the runner reports. Runners report a copy, so it is matched by its message. */
  escaped(reported: unknown): Thrown | undefined {
    const wanted = bareMessage(reported)
    return this.thrown.findLast(({ error }) => error === reported || bareMessage(error) === wanted)
  }
}

export function isInside(inner: Call | undefined, outer: Call): boolean {
  for (let call = inner?.caller; call; call = call.caller) if (call === outer) return true
  return false
}

/** Vitest cleans its own import helpers out of a message. */
function bareMessage(error: unknown): string {
  const message = isObject(error) ? Reflect.get(error, 'message') : error
  return String(message).replace(/\(0\s?,\s?|__vi\w+__\.|\W/g, '')
}
