import { field, isObject } from '@boildown/failure'
import { copyValue } from '@boildown/formats'
import type { Binding, Operand, SiteIndex, VariableInfo } from '../instrument/sites.ts'
import type { Key } from '../values/inspect.ts'
import { traceable } from '../values/inspect.ts'
import { isData } from '../values/worth.ts'
import type { Site } from './runtime.ts'
import { callsCodeUnderTest, closure, present, type TracedValue } from './traced-value.ts'
import { Variables } from './variables.ts'

/** The values of test code and what each depends on. The tracer builds it. */
export class DependenceGraph {
  readonly variables = new Variables()
  /** The number of the run being traced, or zero. */
  run = 0
  /** The variables through which this run has read values from before the test. */
  beforeTestReads = new Map<TracedValue, Set<VariableInfo>>()
  /** For the step of a `for…of` loop, what it is going through. */
  readonly loopLists = new Map<Site | undefined, TracedValue>()
  readonly #latest = new Map<Site, TracedValue>()
  readonly #byIdentity = new WeakMap<object, TracedValue>()
  /** Text from before the test. The runner passes it to a test as a row of `.each`, which cannot be traced. */
  readonly #textBeforeTest = new Map<string, TracedValue>()
  readonly #occurrencesBeforeTest = new Map<Site, number>()
  #occurrences = this.#occurrencesBeforeTest
  #runs = 0
  /** The nodes from before the test that the latest run has changed. */
  readonly #affected = new Set<TracedValue>()

  startRun(): void {
    // What one red test did to a shared object is no input of the next.
    for (const flow of this.#affected) flow.effects = flow.effects.filter(({ run }) => run === 0)
    this.#affected.clear()
    this.run = ++this.#runs
    this.beforeTestReads = new Map()
    this.#occurrences = new Map()
    this.variables.startRun()
  }

  endRun(): void {
    this.run = 0
    this.#occurrences = this.#occurrencesBeforeTest
    this.variables.endRun()
  }

  /** Counts an evaluation of a site. Candidate runs count in the same way. */
  count(site: Site): void {
    this.#occurrences.set(site, (this.#occurrences.get(site) ?? 0) + 1)
  }

  create(site: Site, value: unknown, sources: TracedValue[]): TracedValue {
    const isOutput = sources.some((source) => source.isOutput)
    const flow: TracedValue = { site, value, sources, effects: [], run: this.run, isOutput }
    this.injection(flow, site)
    this.register(flow)
    return flow
  }

  register(flow: TracedValue): void {
    const { value } = flow
    if (isObject(value)) {
      if (!this.#byIdentity.has(value)) this.#byIdentity.set(value, flow)
    } else if (this.run === 0 && typeof value === 'string' && !this.#textBeforeTest.has(value)) {
      this.#textBeforeTest.set(value, flow)
    }
  }

  injection(flow: TracedValue, site: Site): void {
    flow.injection = { site, occurrence: (this.#occurrences.get(site) ?? 1) - 1 }
    flow.injectionRun = this.run
  }

  /** The node of an object that test code has already seen. */
  known(value: unknown): TracedValue | undefined {
    const flow = isObject(value) ? this.#byIdentity.get(value) : undefined
    return flow && (flow.run === 0 || flow.run === this.run) ? flow : undefined
  }

  textBeforeTest(value: unknown): TracedValue | undefined {
    return typeof value === 'string' ? this.#textBeforeTest.get(value) : undefined
  }

  /** Records the node that a site has just evaluated to. An object that test code changed can be replaced from here on. */
  evaluated(site: Site, flow: TracedValue): void {
    this.#latest.set(site, flow)
    flow.lastSite = site
    const isRead = site.info.type === 'read' || site.info.type === 'member'
    if (isRead && flow.injection === undefined && flow.injectionRun === this.run) this.injection(flow, site)
  }

  at(neighbour: Site, index: SiteIndex): TracedValue | undefined {
    const site = neighbour.module.sites[index]
    return site && this.#latest.get(site)
  }

  all(neighbour: Site, operands: (Operand | SiteIndex)[]): TracedValue[] {
    return present(operands.map((each) => this.at(neighbour, typeof each === 'number' ? each : each.site)))
  }

  /** The node of `whole[key]`: what was put there if that is known, or else a part of the whole. */
  part(site: Site, whole: TracedValue, key: Key, value: unknown): TracedValue {
    const put = whole.parts?.get(String(key))
    if (put && Object.is(put.value, value) && (put.run === 0 || put.run === this.run)) return put
    const { isOutput, run } = whole
    // What the code under test gives back stays its output, even where it holds the test's own objects.
    const isTestsOwn = !isOutput || (!callsCodeUnderTest(whole) && whole.part === undefined)
    const known = isTestsOwn ? this.known(value) : undefined
    if (known && known.isOutput <= isOutput && !known.part) {
      known.holder ??= whole
      return known
    }

    const part: TracedValue = {
      site,
      value: traceable(value),
      sources: [whole],
      effects: [],
      run,
      isOutput,
      part: { whole, key },
    }
    this.register(part)
    this.put(whole, key, part)
    return part
  }

  put(whole: TracedValue, key: Key, part: TracedValue): void {
    whole.parts ??= new Map()
    whole.parts.set(String(key), part)
  }

  /** Gives the variables of a pattern their parts of `flow`. `depth` is how deep in helpers this happens. */
  bind(site: Site, bindings: Binding[], flow: TracedValue, depth: number): void {
    for (const { variable: index, path } of bindings) {
      const variable = site.module.variables[index]
      if (variable === undefined) continue
      if (path === undefined) {
        const origin = this.create(site, undefined, [flow, ...this.variables.originsOf(variable)])
        this.variables.assignUnseen(variable, [origin])
        continue
      }
      const part = path.reduce((whole, key) => this.part(site, whole, key, field(whole.value, key)), flow)
      if (part.name === undefined || depth < part.name.depth) part.name = { text: variable.name, depth }
      this.variables.assign(variable, part)
    }
  }

  bindUnseen(site: Site, bindings: Binding[], origins: TracedValue[]): void {
    for (const variable of present(bindings.map((each) => site.module.variables[each.variable]))) {
      this.variables.assignUnseen(variable, origins)
    }
  }

  affect(flow: TracedValue, effect: TracedValue): void {
    flow.effects.push(effect)
    if (flow.run !== effect.run) this.#affected.add(flow)
  }

  /** Test code put `effect` into `changed`, and so into everything that holds it. */
  change(changed: TracedValue, effect: TracedValue): void {
    this.affect(changed, effect)
    const around = (flow: TracedValue): TracedValue[] => present([flow.part?.whole, flow.holder])
    for (const flow of closure([changed], around)) {
      if (flow !== changed && changed.part) this.affect(flow, effect)
      flow.isOutput ||= effect.isOutput && flow.snapshot === undefined
      if (flow.snapshot || this.run === 0) continue
      flow.injection = undefined
      flow.injectionRun = this.run
    }
  }

  /** Copies what the code under test is about to get, and what that was made from, in case it changes them. */
  snapshotArguments(operands: TracedValue[]): void {
    const isNew = (flow: TracedValue): boolean => !flow.isOutput && flow.snapshot === undefined
    const before = (flow: TracedValue): TracedValue[] => (flow.part ? [] : flow.sources.filter(isNew))
    for (const flow of closure(operands.filter(isNew), before)) {
      if (isData(flow.value)) flow.snapshot = { value: copyValue(flow.value) }
    }
  }
}
