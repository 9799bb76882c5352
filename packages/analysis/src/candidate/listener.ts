import { isObject, isThenable } from '@boildown/failure'
import { showValue } from '@boildown/formats'
import type { Replacements } from '../inputs/substitution.ts'
import type { CallInfo, VariableInfo } from '../instrument/sites.ts'
import { type Call, Calls } from '../trace/calls.ts'
import type { Invocation, Listener, Site } from '../trace/runtime.ts'

/** What to observe in a candidate's run. Calls are named by their paths, which are equal in every replica. */
export interface RunPlan {
  /** The failing line. With `visit`, only that time round the loop. With `site`, a wait calls it, by any path. */
  target?: { path: string; visit?: number; site?: string | undefined }
  /** Earlier assertions whose expectations belong to the original input. */
  skipped: string[]
  /** Every assertion and call of the code under test that the red run made. */
  seen: string[]
  /** The expectation is fixed, so what reaches the line is kept for comparing. */
  comparesOutput: boolean
  /** The compared part is also wanted as JavaScript, for a test to keep. */
  writesAnswer?: boolean
  /** The site at which a list of errors is read. */
  errorList?: string
  /** The query for all elements that the failing line counts. Where it finds none, that is its answer. */
  mayFindNone?: string | undefined
  /** The sites at which the test waits, through a library. The project's own `findByEmail` is none. */
  waits: string[]
  /** A server answered with a 500. */
  hasServerError?: boolean
}

/** Gives what is to be called when the call has returned or thrown. */
type OnCall = (call: Call, isTarget: boolean) => (() => void) | undefined

/** Runs test code with a candidate in the place of its input, and notes what reaches the failing line. */
export class CandidateListener implements Listener {
  readonly calls: Calls
  /** The calls at the failing line. */
  readonly arrivals: Call[] = []
  errorList: unknown
  /** The run came to an assertion that the red run did not, so it got past the place of the failure. */
  wentFurther = false
  readonly #plan: RunPlan
  readonly #skipped: Set<string>
  readonly #seen: Set<string>
  readonly #onCall: OnCall
  readonly #injections = new Map<Site, { count: number; waiting: Replacements['injections'] }>()
  /** What each injection that is repeated has replaced, as it is shown. */
  readonly #repeats = new Map<unknown, string>()
  readonly #objects = new Map<unknown, unknown>()
  readonly #variables = new Map<VariableInfo | undefined, Map<unknown, unknown>>()
  #missedInjections: number

  constructor(
    plan: RunPlan,
    { injections, beforeTest }: Replacements,
    takeSoftError: () => unknown,
    onCall: OnCall,
  ) {
    this.calls = new Calls(takeSoftError)
    this.#plan = plan
    this.#skipped = new Set(plan.skipped)
    this.#seen = new Set(plan.seen)
    this.#onCall = onCall
    this.#missedInjections = injections.length
    for (const { site } of injections)
      this.#injections.set(site, {
        count: 0,
        waiting: injections.filter((injection) => injection.site === site),
      })
    for (const { original, replacement, variables } of beforeTest)
      this.#swap(original, replacement, variables)
  }

  /** False when the run never came to the place where an input is replaced. */
  get usedCandidate(): boolean {
    return this.#missedInjections === 0
  }

  value(site: Site, value: unknown): unknown {
    if (site.info.type === 'throw') this.calls.threw(this.#start(site).call, value)
    const result = this.#replace(site, value)
    if (site.id === this.#plan.errorList) this.errorList = result
    return result
  }

  call(site: Site<CallInfo>, invocation: Invocation): unknown {
    const { call, afterwards } = this.#start(site, invocation)
    this.wentFurther ||= site.info.assertion !== undefined && !this.#seen.has(call.path.id)
    const isSkipped = this.#skipped.has(call.path.id) && !this.#isTarget(call)
    try {
      const result = this.calls.make(call, site.info, invocation)
      if (isSkipped && isThenable(result)) return Promise.resolve(result).catch(() => undefined)
      return this.value(site, result)
    } catch (error) {
      if (isSkipped) return undefined
      if (site.id === this.#plan.mayFindNone) return []
      throw error
    } finally {
      afterwards?.()
    }
  }

  #start(site: Site, invocation?: Invocation): { call: Call; afterwards: ReturnType<OnCall> } {
    const call = this.calls.start(site, invocation)
    const isTarget = this.#isTarget(call)
    if (isTarget) this.arrivals.push(call)
    return { call, afterwards: this.#onCall(call, isTarget) }
  }

  #isTarget({ path, visit, site }: Call): boolean {
    const { target } = this.#plan
    if (target?.site) return site.id === target.site
    return path.id === target?.path && (target.visit ?? visit) === visit
  }

  #replace(site: Site, value: unknown): unknown {
    const variable = site.info.type === 'read' ? site.module.variables[site.info.variable] : undefined
    const injections = this.#injections.get(site)
    const occurrence = injections && injections.count++
    const first = injections?.waiting.find((each) => each.occurrence === occurrence)
    if (first) this.#missedInjections--
    if (first?.isRepeated) this.#repeats.set(first, showValue(value))
    const injection =
      first ??
      injections?.waiting.find((each) => each.isRepeated && this.#repeats.get(each) === showValue(value))
    if (injection) {
      const replacement = injection.replace(value)
      this.#swap(value, replacement, variable ? [variable] : [])
      return replacement
    }
    const replacements = isObject(value) ? this.#objects : this.#variables.get(variable)
    return replacements?.has(value) ? replacements.get(value) : value
  }

  /** An object is replaced wherever it is read, and a string only in the given variables. */
  #swap(original: unknown, replacement: unknown, variables: Iterable<VariableInfo>): void {
    if (isObject(original)) this.#objects.set(original, replacement)
    for (const variable of variables) {
      this.#variables.set(variable, (this.#variables.get(variable) ?? new Map()).set(original, replacement))
    }
  }
}
