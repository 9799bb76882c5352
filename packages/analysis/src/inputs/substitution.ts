import { field } from '@boildown/failure'
import type { VariableInfo } from '../instrument/sites.ts'
import {
  closure,
  directlyBefore,
  downstreamOf,
  type InjectionPoint,
  type MutationFilter,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'
import { copyWith, counterpartsIn, type ForeignParts, foreignPartsOf } from '../values/foreign-parts.ts'
import { type Key, withParts } from '../values/inspect.ts'
import type { Found } from './find-inputs.ts'
import { contentOf } from './upstream.ts'

interface Injection extends InjectionPoint {
  /** The site makes an equal value again, as a component does at each render. Those are replaced too. */
  isRepeated: boolean
  replace(original: unknown): unknown
}

/** How one candidate gets into a run of the test. */
export interface Replacements {
  /** Values that the run makes itself, each replaced at the moment that it is made. */
  injections: Injection[]
  /** Values from before the test, replaced wherever the run reads them. */
  beforeTest: { original: unknown; replacement: unknown; variables: Set<VariableInfo> }[]
}

type Candidate = Map<TracedValue, unknown>

/** Puts candidates in the place of the inputs, and computes again what was made from them before the test. */
export class Substitution {
  readonly #inputs: TracedValue[]
  readonly #repeated: Set<TracedValue>
  readonly #foreignParts: Map<TracedValue, ForeignParts>
  readonly #trace: Trace
  readonly #slice: Set<TracedValue>
  readonly #reach: MutationFilter
  /** For each value that has an input somewhere inside, the parts that lead to it. */
  readonly #holders = new Map<TracedValue, Set<TracedValue>>()
  /** The nodes from before the test that were made from an input, or that hold one. */
  readonly #stale: Set<TracedValue>

  constructor({ inputs, slice, reach }: Omit<Found, 'passedOver'>, trace: Trace) {
    this.#inputs = inputs.map(({ flow }) => flow)
    this.#repeated = new Set(inputs.flatMap(({ flow, isRepeated }) => (isRepeated ? flow : [])))
    this.#foreignParts = new Map(this.#inputs.map((flow) => [flow, foreignPartsOf(contentOf(flow))]))
    this.#trace = trace
    this.#slice = slice
    this.#reach = (effect, changed) => effect.run === 0 && reach(effect, changed)
    for (const input of this.#inputs) {
      for (let flow = input; flow.part && !this.#isInjectable(flow); flow = flow.part.whole) {
        this.#holders.set(flow.part.whole, (this.#holders.get(flow.part.whole) ?? new Set()).add(flow))
      }
    }
    const beforeTest = [...upstreamOf([...trace.beforeTestReads.keys(), ...slice], this.#reach)].filter(
      ({ run }) => run === 0,
    )
    const origins = this.#inputs.filter((input) => !this.#isInjectable(this.#rootOf(input)))
    this.#stale = downstreamOf(origins, new Set(beforeTest), this.#reach)
  }

  /** False when the failing line uses a value that was made from an input by code that cannot be run again. */
  get isPossible(): boolean {
    const isCutOff = (flow: TracedValue): boolean =>
      flow.run > 0 && flow.site.info.type === 'read' && flow.sources.some((source) => this.#stale.has(source))
    const needed = [...this.#trace.beforeTestReads.keys()].filter((flow) => this.#slice.has(flow))
    const stale = closure(needed, (flow) => this.#staleBefore(flow))
    return ![...this.#slice].some(isCutOff) && [...stale].every((flow) => this.#canRedo(flow))
  }

  async replacementsFor(values: unknown[]): Promise<Replacements> {
    const candidate: Candidate = new Map(this.#inputs.map((input, index) => [input, values[index]]))
    const roots = new Set(this.#inputs.map((input) => this.#rootOf(input)))
    const injections = [...roots].flatMap((root) =>
      root.injection && this.#isInjectable(root)
        ? [
            {
              ...root.injection,
              isRepeated: this.#repeated.has(root),
              replace: (original: unknown) => this.#patch(root, original, candidate),
            },
          ]
        : [],
    )
    const beforeTest: Replacements['beforeTest'] = []
    const redone = new Map(candidate)
    // A row of a table is reached through the table, and no variable need ever hold it.
    const unnamed = [...roots].map((root): [TracedValue, Set<VariableInfo>] => [root, new Set()])
    for (const [flow, variables] of new Map([...unnamed, ...this.#trace.beforeTestReads])) {
      if (this.#isInjectable(this.#rootOf(flow))) continue
      const replacement = await this.#valueOf(flow, redone)
      const isReplaced = candidate.has(flow) || !Object.is(replacement, flow.value)
      if (isReplaced) beforeTest.push({ original: flow.value, replacement, variables })
    }
    return { injections, beforeTest }
  }

  #isInjectable(flow: TracedValue): boolean {
    return flow.injectionRun === this.#trace.run && flow.injection !== undefined
  }

  #rootOf(flow: TracedValue): TracedValue {
    return flow.part && !this.#isInjectable(flow) ? this.#rootOf(flow.part.whole) : flow
  }

  #patch(flow: TracedValue, value: unknown, candidate: Candidate): unknown {
    if (candidate.has(flow)) {
      const own = counterpartsIn(value, this.#foreignParts.get(flow) ?? [])
      return own.size > 0 || this.#repeated.has(flow)
        ? copyWith(candidate.get(flow), own)
        : candidate.get(flow)
    }
    const parts = [...(this.#holders.get(flow) ?? [])].map((part): [Key, unknown] => {
      const key = part.part?.key ?? ''
      return [key, this.#patch(part, field(value, key), candidate)]
    })
    return parts.length > 0 ? withParts(value, parts) : value
  }

  #staleBefore(flow: TracedValue): TracedValue[] {
    if (this.#inputs.includes(flow)) return []
    return directlyBefore(flow, this.#reach).filter((source) => this.#stale.has(source))
  }

  /** The parts that test code put into it and that are stale. */
  #staleParts(flow: TracedValue): [Key, TracedValue][] {
    return [...(flow.parts ?? [])].filter(([, part]) => this.#stale.has(part) && part.part?.whole !== flow)
  }

  #canRedo(flow: TracedValue): boolean {
    const stale = this.#staleBefore(flow)
    if (flow.traced?.call.invocation) return stale.every((each) => each.traced || flow.sources.includes(each))
    if (flow.part || flow.site.info.type === 'await')
      return stale.every((each) => flow.sources.includes(each))
    if (flow.site.info.type === 'mutate') return true
    const parts = new Set<TracedValue | undefined>(this.#staleParts(flow).map(([, part]) => part))
    return stale.every((each) => parts.has(each.site.info.type === 'mutate' ? each.sources[0] : each))
  }

  async #valueOf(flow: TracedValue, redone: Candidate): Promise<unknown> {
    if (redone.has(flow)) return redone.get(flow)
    if (!this.#stale.has(flow)) return this.#patch(flow, flow.value, redone)
    // Set first, since the value's effects refer back to it.
    redone.set(flow, flow.value)
    const [source] = flow.sources
    const isNeeded = this.#slice.has(flow)
    if (flow.traced && isNeeded) await this.#callAgain(flow, redone)
    else if (flow.part) redone.set(flow, field(await this.#valueOf(flow.part.whole, redone), flow.part.key))
    else if (flow.site.info.type === 'await' && source) redone.set(flow, await this.#valueOf(source, redone))
    else {
      const parts: [Key, unknown][] = []
      for (const [key, part] of this.#staleParts(flow)) parts.push([key, await this.#valueOf(part, redone)])
      if (parts.length > 0) redone.set(flow, withParts(flow.value, parts))
    }
    return redone.get(flow)
  }

  /** Makes the call again, then the calls that changed its result. */
  async #callAgain(flow: TracedValue, redone: Candidate): Promise<void> {
    const { traced } = flow
    if (!traced?.call.invocation) return
    const { invoke, target, args, key } = traced.call.invocation
    const operands: unknown[] = []
    for (const [index, arg] of traced.args.entries()) {
      operands.push(arg ? await this.#valueOf(arg, redone) : args[0]?.[index])
    }
    redone.set(
      flow,
      invoke(traced.target ? await this.#valueOf(traced.target, redone) : target, [operands], key),
    )
    for (const effect of flow.effects.filter((each) => this.#reach(each, flow))) {
      await this.#callAgain(effect, redone)
      await redone.get(effect)
    }
  }
}
