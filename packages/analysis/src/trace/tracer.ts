import { field, isObject } from '@boildown/failure'
import type { CallInfo, VariableInfo } from '../instrument/sites.ts'
import { traceable } from '../values/inspect.ts'
import { CallTracer } from './call-tracer.ts'
import { type Call, Calls } from './calls.ts'
import { DependenceGraph } from './graph.ts'
import { noteNamed } from './made-objects.ts'
import type { Invocation, Listener, Site } from './runtime.ts'
import { present, type TracedValue } from './traced-value.ts'

/** What one run of a test did. */
export interface Trace {
  run: number
  calls: Calls
  /** Its assertions, its calls of the code under test, and its outermost calls of helpers. */
  steps: TracedValue[]
  beforeTestReads: Map<TracedValue, Set<VariableInfo>>
  flowOf(call: Call): TracedValue | undefined
}

/** Follows every value through test code, from the loading of the file to the end of a red test's first run. */
export class Tracer implements Listener {
  readonly #graph = new DependenceGraph()
  readonly #callTracer = new CallTracer(this.#graph)
  readonly #takeSoftError: () => unknown
  readonly #loops = new WeakMap<TracedValue, number>()
  #calls: Calls
  #steps: TracedValue[] = []
  #onCall: ((call: Call) => void) | undefined

  constructor(takeSoftError: () => unknown) {
    this.#takeSoftError = takeSoftError
    this.#calls = new Calls(takeSoftError)
  }

  /** `codeUnderTest` are the sites of helper calls to treat as calls of the code under test. */
  startRun(codeUnderTest: string[], onCall: (call: Call) => void): void {
    this.#onCall = onCall
    this.#graph.startRun()
    this.#callTracer.reset(codeUnderTest)
    this.#calls = new Calls(this.#takeSoftError)
    this.#steps = []
  }

  get isInCall(): boolean {
    return this.#calls.current !== undefined
  }

  endRun(): Trace {
    const { run, beforeTestReads } = this.#graph
    const flowOf = (call: Call): TracedValue | undefined => this.#callTracer.flows.get(call)
    const trace = { run, beforeTestReads, flowOf, calls: this.#calls, steps: this.#steps }
    this.#onCall = undefined
    this.#callTracer.reset([])
    this.#graph.endRun()
    this.#calls = new Calls(this.#takeSoftError)
    return trace
  }

  call(site: Site<CallInfo>, invocation: Invocation): unknown {
    const tracer = this.#callTracer
    if (tracer.isPaused) return invocation.invoke(invocation.target, invocation.args, invocation.key)
    const flow = tracer.start(this.#calls, site, invocation)
    const { call, callee } = flow.traced
    this.#onCall?.(call)
    const isStep = callee === 'helper' ? call.visit === 0 : callee !== 'builtin'
    if (this.#graph.run > 0 && isStep) this.#steps.push(flow)
    // Callbacks that run later find their call here.
    this.#graph.evaluated(site, flow)
    tracer.isPaused = tracer.codeUnderTest.has(site.id)
    let value: unknown
    try {
      value = this.#calls.make(call, site.info, invocation)
    } finally {
      tracer.isPaused = false
    }
    this.#graph.count(site)
    this.#graph.injection(flow, site)
    this.#graph.evaluated(site, tracer.finish(flow, site.info, value))
    return value
  }

  value(site: Site, value: unknown): unknown {
    if (this.#callTracer.isPaused) return value
    this.#graph.count(site)
    const flow = this.#follow(site, traceable(value))
    if (flow) this.#graph.evaluated(site, flow)
    return value
  }

  #follow(site: Site, value: unknown): TracedValue | undefined {
    const graph = this.#graph
    const { info } = site
    const depth = this.#calls.current?.path.depth ?? 0
    switch (info.type) {
      case 'literal': {
        const flow = Object.assign(graph.create(site, value, graph.all(site, info.operands)), {
          file: info.from,
        })
        if (info.tag) noteNamed(flow, `${info.tag}\`…\``)
        return flow
      }
      case 'operation':
        return graph.create(site, value, graph.all(site, info.operands))
      case 'composite':
        return this.#composite(site, value)
      case 'choice': {
        const operands = graph.all(site, info.operands)
        const isFlag = !isObject(value) && typeof value !== 'string'
        const chosen = isFlag ? undefined : operands.find((each) => each.value === value)
        return chosen ?? graph.create(site, value, operands)
      }
      case 'read':
        return this.#read(site, site.module.variables[info.variable] ?? { name: '' }, value)
      case 'member': {
        const whole = graph.at(site, info.object)
        const key = info.key ?? graph.at(site, info.computed)?.value
        const hasKey = typeof key === 'string' || typeof key === 'number'
        if (whole && hasKey) return graph.part(site, whole, key, value)
        return graph.known(value) ?? graph.create(site, value, present([whole]))
      }
      case 'await': {
        const promise = graph.at(site, info.operand)
        const settled = [promise?.traced?.returned, promise].find((each) => each && each.value === value)
        return settled ?? graph.create(site, value, present([promise, promise?.traced?.returned]))
      }
      case 'return': {
        const returned = graph.at(site, info.operand)
        if (returned) this.#callTracer.return(this.#calls, returned)
        return undefined
      }
      case 'throw':
        return this.#throw(site, value, graph.all(site, info.conditions), graph.at(site, info.operand))
      case 'assign': {
        const [assigned] = graph.all(site, info.operands)
        const isFlag = info.conditions.length > 0 && !isObject(value) && typeof value !== 'string'
        const isCopied = assigned && !isFlag && Object.is(assigned.value, value)
        const flow = isCopied
          ? assigned
          : graph.create(site, value, graph.all(site, [...info.operands, ...info.conditions]))
        graph.bind(site, info.bindings, flow, depth)
        return flow
      }
      case 'mutate': {
        const [whole, put] = [graph.at(site, info.object), graph.at(site, info.operand)]
        const effect = graph.create(site, value, graph.all(site, [info.operand, ...info.conditions]))
        if (whole) graph.change(whole, effect)
        if (put && isObject(put.value)) put.holder ??= whole
        if (whole && put && info.key !== undefined) graph.put(whole, info.key, put)
        return put ?? effect
      }
      case 'enter':
        this.#callTracer.enter(this.#calls, site, info.bindings, info.host)
        return undefined
      case 'iterable': {
        // A node of its own, so that each pass over a list counts its own items.
        return graph.create(site, undefined, graph.all(site, [info.operand]))
      }
      case 'iteration': {
        const loop = graph.at(site, info.iterable)
        const [list] = loop?.sources ?? []
        if (list) graph.loopLists.set(site, list)
        if (!loop || !list || !Array.isArray(list.value)) {
          graph.bindUnseen(site, info.bindings, present([list]))
          return list
        }
        const index = this.#loops.get(loop) ?? 0
        this.#loops.set(loop, index + 1)
        const item = graph.part(site, list, index, field(list.value, index))
        graph.bind(site, info.bindings, item, depth)
        return item
      }
      case 'catch': {
        const thrown = this.#calls.thrown.at(-1)
        const thrower = thrown && this.#callTracer.flows.get(thrown.call)
        const caught = graph.create(site, undefined, present([thrower]))
        graph.bindUnseen(site, info.bindings, [caught])
        return caught
      }
      case 'call':
      case 'guard':
        return undefined
    }
  }

  #composite(site: Site, value: unknown): TracedValue {
    const graph = this.#graph
    const operands = 'operands' in site.info ? site.info.operands : []
    const whole = graph.create(site, value, graph.all(site, operands))
    for (const { site: index, key } of operands) {
      const part = graph.at(site, index)
      if (!part || key === undefined || !Object.is(field(value, key), part.value)) continue
      graph.put(whole, key, part)
      if (isObject(part.value) && part.run === whole.run) part.holder = whole
    }
    return whole
  }

  #read(site: Site, variable: VariableInfo, value: unknown): TracedValue {
    const graph = this.#graph
    const flow = graph.variables.flowOf(variable, value) ?? this.#unseen(site, variable, value)
    // An item that this run took out of a list comes from the candidate already, and must not be replaced twice.
    const isPassedOn = !isObject(value) && graph.variables.wasAssignedInRun(variable, value)
    if (graph.run > 0 && flow.run === 0 && !isPassedOn) {
      graph.beforeTestReads.set(flow, (graph.beforeTestReads.get(flow) ?? new Set()).add(variable))
    }
    return flow
  }

  /** A value that reached a variable unseen: an import, a row of `.each`, an argument of a callback. */
  #unseen(site: Site, variable: VariableInfo, value: unknown): TracedValue {
    const graph = this.#graph
    const origins = graph.variables.originsOf(variable)
    const twin = origins.length === 0 && variable.from === undefined ? graph.textBeforeTest(value) : undefined
    const known = graph.known(value) ?? (twin?.isOutput ? twin : undefined)
    const flow = known ?? graph.create(site, value, origins)
    if (!known) {
      flow.file = variable.from
      flow.twin = twin
      if (variable.from !== undefined) noteNamed(flow, variable.name)
    }
    graph.variables.remember(variable, flow)
    flow.name ??= { text: variable.name, depth: this.#calls.current?.path.depth ?? 0 }
    return flow
  }

  #throw(site: Site, error: unknown, conditions: TracedValue[], operand: TracedValue | undefined): undefined {
    const call = this.#calls.start(site)
    const flow = this.#graph.create(site, error, present([operand]))
    flow.traced = { call, callee: 'assertion', args: [], fed: [], conditions, entries: 0 }
    this.#callTracer.flows.set(call, flow)
    this.#calls.threw(call, error)
    return undefined
  }
}
