import { conventions } from '@boildown/conventions'
import { field, isObject } from '@boildown/failure'
import type { Binding, CallInfo, SiteIndex } from '../instrument/sites.ts'
import { traceable } from '../values/inspect.ts'
import { isData, isMoreThanSetting } from '../values/worth.ts'
import { Callees } from './callee.ts'
import type { Call, Calls } from './calls.ts'
import type { DependenceGraph } from './graph.ts'
import { noteChange, noteResult } from './made-objects.ts'
import type { Invocation, Site } from './runtime.ts'
import { Stubs } from './stubs.ts'
import {
  type Callee,
  callInfoOf,
  callName,
  operandsOf,
  present,
  type TracedCall,
  type TracedValue,
} from './traced-value.ts'

/** The part of the tracer that follows values into and out of calls. */
export class CallTracer {
  readonly flows = new WeakMap<Call, TracedValue>()
  /** Helpers to treat as the code under test, by their calls' sites. */
  codeUnderTest = new Set<string>()
  /** Inside such a helper nothing is traced. */
  isPaused = false
  readonly #graph: DependenceGraph
  readonly #callees = new Callees()
  #stubs = new Stubs()
  #latestCallUnderTest: TracedValue | undefined

  constructor(graph: DependenceGraph) {
    this.#graph = graph
  }

  /** Attributes the mocks' pending results to their call, and forgets the run. */
  reset(codeUnderTest: string[]): void {
    this.#attributeStubs()
    this.codeUnderTest = new Set(codeUnderTest)
    this.#stubs = new Stubs()
    this.#latestCallUnderTest = undefined
  }

  start(calls: Calls, site: Site<CallInfo>, invocation: Invocation): TracedValue & { traced: TracedCall } {
    this.#attributeStubs()
    const graph = this.#graph
    const call = calls.start(site, invocation)
    const callee: Callee = this.codeUnderTest.has(site.id)
      ? 'subject'
      : this.#callees.of(site.info, invocation)
    const traced: TracedCall = {
      call,
      callee,
      target: graph.at(site, site.info.target),
      args: this.#argumentsOf(site, invocation.args.flat()),
      conditions: graph.all(site, site.info.conditions),
      entries: 0,
      fed: [],
    }
    const flow = Object.assign(graph.create(site, undefined, operandsOf(traced)), { traced })
    this.flows.set(call, flow)
    if (callee === 'subject' || conventions.writesFile.test(callName(flow))) {
      flow.isOutput ||= operandsOf(traced).some(({ value }) => isMoreThanSetting(value))
      graph.snapshotArguments(operandsOf(traced))
    }
    if (callee === 'subject') this.#latestCallUnderTest = flow
    if (callee === 'subject' && call.visit > 1) {
      traced.lists = this.#listsAround(traced)
      flow.sources.push(...traced.lists)
    }
    this.#stubs.note(flow)
    const caller = calls.open && this.flows.get(calls.open)
    if (caller && caller.traced?.callee !== 'helper') addSource(caller, flow)
    return flow
  }

  /** The node of the call's result. */
  finish(flow: TracedValue & { traced: TracedCall }, info: CallInfo, value: unknown): TracedValue {
    const { callee, returned } = flow.traced
    flow.value = traceable(value)
    noteResult(flow, info)
    this.#callees.noteResult(flow.traced.call.invocation?.target, value)
    this.#noteEffects(flow, info.discarded)
    if (callee === 'helper' && returned && Object.is(returned.value, value)) {
      // A boolean or a number may depend on the helper's control flow alone.
      if (isObject(value) || typeof value === 'string') return returned
      addSource(flow, returned)
    }
    const known = callee === 'builtin' ? this.#graph.known(value) : undefined
    this.#graph.register(flow)
    return known ?? flow
  }

  /** Binds the parameters of a function of test code to its caller's arguments. */
  enter(calls: Calls, site: Site, bindings: Binding[], host: SiteIndex): void {
    const graph = this.#graph
    const open = calls.open && this.flows.get(calls.open)
    const traced = open?.traced
    const entry = traced ? traced.entries++ : 0
    const depth = calls.current?.path.depth ?? 0
    const item = open && traced?.callee === 'builtin' ? this.#visitedItem(open, site, entry) : undefined
    // A custom matcher is called with the subject and the expected values.
    const isDirect = entry === 0 && (traced?.callee === 'helper' || traced?.callee === 'assertion')
    const args = item ? [item] : isDirect ? traced.args : []
    const origin =
      traced?.callee === 'helper' ? (isDirect ? open : undefined) : (open ?? graph.at(site, host))
    for (const { variable, path } of bindings) {
      const arg = path && args[Number(path[0])]
      if (arg) arg.isParameter = true
      if (arg) graph.bind(site, [{ variable, path: path.slice(1) }], arg, depth)
      else graph.bindUnseen(site, [{ variable }], present([origin]))
    }
  }

  return(calls: Calls, returned: TracedValue): void {
    const flow = calls.current && this.flows.get(calls.current)
    if (flow?.traced?.callee === 'helper') flow.traced.returned = returned
    // The result of a callback argument is an intermediate value, and no input.
    else if (
      flow?.traced?.callee === 'subject' &&
      !flow.traced.args.some((arg) => typeof arg?.value === 'function')
    )
      this.#feed(flow, returned)
    else if (flow) addSource(flow, returned)
  }

  /** A mock is called at some time after the call that leads to it has started. */
  #attributeStubs(): void {
    for (const answer of this.#stubs.takeUsed())
      if (this.#latestCallUnderTest) this.#feed(this.#latestCallUnderTest, answer)
  }

  #feed(call: TracedValue, data: TracedValue): void {
    addSource(call, data)
    if (data.isOutput || this.#graph.run === 0) return
    call.traced?.fed.push(data)
    call.isOutput ||= isMoreThanSetting(data.value)
    this.#graph.snapshotArguments([data])
  }

  #listsAround({ call: innermost, args }: TracedCall): TracedValue[] {
    const lists = present(args.map((arg) => arg?.holder)).filter(({ value }) => Array.isArray(value))
    for (let call: Call | undefined = innermost; call; call = call.caller) {
      const { site } = call
      const traced = this.flows.get(call)?.traced
      const isLoop = traced?.callee === 'builtin' && conventions.loopsOverItems.test(callName(call))
      const steps = callInfoOf(call)?.conditions.toReversed() ?? []
      const looped = steps.map((index) => this.#graph.loopLists.get(site.module.sites[index]))
      lists.push(...present([isLoop ? traced.target : undefined, ...looped]))
    }
    return lists.map(collectionOf).filter(({ isOutput }) => !isOutput)
  }

  #visitedItem(call: TracedValue, site: Site, index: number): TracedValue | undefined {
    const list = call.traced?.target
    if (!list || !Array.isArray(list.value) || !conventions.visitsItems.test(callName(call))) return undefined
    return this.#graph.part(site, list, index, field(list.value, index))
  }

  #argumentsOf(site: Site<CallInfo>, values: unknown[]): (TracedValue | undefined)[] {
    const flows = site.info.operands.flatMap((operand) => {
      const flow = this.#graph.at(site, operand.site)
      if (!operand.spread || !flow || !Array.isArray(flow.value)) return [flow]
      return flow.value.map((item, index) => this.#graph.part(site, flow, index, item))
    })
    return values.map((value, index) => {
      const flow = flows[index]
      return flow && Object.is(flow.value, value) ? flow : this.#graph.known(value)
    })
  }

  #noteEffects(flow: TracedValue & { traced: TracedCall }, discarded: boolean): void {
    const { callee, target, args, conditions } = flow.traced
    const name = callName(flow)
    if (conventions.writesFile.test(name) && args[0]) this.#graph.affect(args[0], flow)
    if (callee === 'subject') {
      // A call such as `api.parse(text)` whose result is used does not change the module `api`.
      const isForResult = !discarded || this.#graph.run === 0
      const unchanged = isForResult && target && isCode(target) ? target : undefined
      for (const operand of operandsOf(flow.traced)) {
        if (isObject(operand.value) && operand !== unchanged) this.#graph.affect(operand, flow)
      }
      if (discarded && target) noteChange(target)
      // After `store.load(rows)`, what `store` gives is output too.
      if (discarded && target?.traced && !target.snapshot) target.isOutput ||= flow.isOutput
    } else if (callee === 'builtin') {
      const changed =
        name === 'assign' ? args[0] : conventions.changesReceiver.test(name) ? target : undefined
      // `resolve(result)` gives its promise a value.
      const promise = target?.sources.find((source) => callName(source) === 'Promise')
      if (promise) for (const arg of present(args)) addSource(promise, arg)
      if (!changed || !isObject(changed.value)) return
      for (const condition of conditions) addSource(flow, condition)
      for (const arg of present(args)) if (isObject(arg.value) && arg !== changed) arg.holder ??= changed
      this.#graph.change(changed, flow)
    }
  }
}

/** `rows` for `rows.entries()` or `Object.values(rows)`. */
function collectionOf(list: TracedValue): TracedValue {
  const { traced } = list
  const isView = traced?.callee === 'builtin' && conventions.listsItems.test(callName(list))
  return (isView && (traced.args[0] ?? traced.target)) || list
}

/** A function, an imported module, or a part of one. */
function isCode({ value, file, part }: TracedValue): boolean {
  const isImported = file !== undefined || (part !== undefined && isCode(part.whole))
  return typeof value === 'function' || (isImported && !isData(value))
}

function addSource(flow: TracedValue, source: TracedValue): void {
  flow.sources.push(source)
  flow.isOutput ||= source.isOutput
}
