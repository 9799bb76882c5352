import {
  type CallInfo,
  type ModuleTable,
  RUNTIME,
  type SiteKind,
  type VariableInfo,
} from '../instrument/sites.ts'

export type Invoke = (target: unknown, args: unknown[][], key: unknown) => unknown

/** A call that test code is about to make. It can be made again, with other operands. */
export interface Invocation {
  invoke: Invoke
  /** The receiver of a method, or else the function. */
  target: unknown
  /** One list for a call, and one for each pair of parentheses in an assertion. */
  args: unknown[][]
  key: unknown
}

/** Receives each value and call of instrumented code. */
export interface Listener {
  value(site: Site, value: unknown): unknown
  call(site: Site<CallInfo>, invocation: Invocation): unknown
}

/** A smaller test, by the ids of sites: the parts that it lacks, and the source of the literals that differ. */
export interface Edits {
  cut: string[]
  literals: Record<string, string>
  /** The `afterAll` and `beforeAll` hooks to run again, in this order, ahead of each run. */
  suiteHooks?: string[]
}

export const NO_EDITS: Edits = { cut: [], literals: {} }

/** Any pattern can take it apart. */
const NOTHING: object = new Proxy(
  {},
  { get: (_, key) => (key === Symbol.iterator ? () => Array(64).fill(NOTHING).values() : NOTHING) },
)

export interface Module {
  file: string
  digest: string
  sites: Site[]
  variables: VariableInfo[]
}

/** A hooked place in test code. Instrumented modules call `value` and `call`. */
export class Site<Info extends SiteKind = SiteKind> {
  readonly info: Info
  readonly module: Module
  /** The same in every process that runs this test code. */
  readonly id: string
  /** What a declaration that is cut gives to its pattern. */
  readonly nothing = NOTHING
  readonly #runtime: Runtime

  constructor(runtime: Runtime, module: Module, info: Info, index: number) {
    this.#runtime = runtime
    this.module = module
    this.info = info
    this.id = `${module.file}#${index}`
  }

  isCut(): boolean {
    this.#runtime.reached.add(this)
    return this.#runtime.edits.cut.includes(this.id)
  }

  value(value: unknown): unknown {
    const runtime = this.#runtime
    if (this.info.type === 'suite hook') {
      runtime.suiteHooks.set(this.id, runtime.suiteHooks.has(this.id) ? undefined : (value as () => unknown))
      return value
    }
    const code = this.info.type === 'literal' ? runtime.edits.literals[this.id] : undefined
    return runtime.listener.value(this, code === undefined ? value : runtime.evaluate(code))
  }

  call(this: Site<CallInfo>, invoke: Invoke, target: unknown, args: unknown[][], key: unknown): unknown {
    if (this.info.part && this.isCut()) return this.info.assertion ? args[0]?.[0] : target
    const invocation = { invoke, target, args, key }
    if (this.info.discarded && this.#runtime.takeOver?.(invocation)) return undefined
    return this.#runtime.listener.call(this, invocation)
  }
}

export class Runtime {
  listener: Listener
  edits: Edits = NO_EDITS
  /** Sees each call whose result is unused, and says whether it has made it. */
  takeOver?: ((invocation: Invocation) => true | undefined) | undefined
  /** The parts that were come to, in that order. */
  reached = new Set<Site>()
  /** By site. Undefined for one that was declared more than once, as in a `describe.each`. */
  readonly suiteHooks = new Map<string, (() => unknown) | undefined>()
  /** Makes a literal in the realm of test code. */
  readonly evaluate: (code: string) => unknown
  /** A module that is loaded again, after `resetModules`, keeps its sites. */
  readonly #modules = new Map<string, Module>()

  constructor(realm: Pick<typeof globalThis, 'Function'>, listener: Listener) {
    this.listener = listener
    this.evaluate = (code) => realm.Function(`return (${code})`)()
    const load = (table: string): Site[] => (this.#modules.get(table) ?? this.#load(table)).sites
    Object.defineProperty(realm, RUNTIME, { value: load, configurable: true })
  }

  #load(json: string): Module {
    const { sites, ...table }: ModuleTable = JSON.parse(json)
    const module: Module = { ...table, sites: [] }
    module.sites = sites.map((info, index) => new Site(this, module, info, index))
    this.#modules.set(json, module)
    return module
  }
}
