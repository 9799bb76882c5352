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

export interface Module {
  file: string
  sites: Site[]
  variables: VariableInfo[]
}

/** A hooked place in test code. Instrumented modules call `value` and `call`. */
export class Site<Info extends SiteKind = SiteKind> {
  readonly info: Info
  readonly module: Module
  /** The same in every process that runs this test code. */
  readonly id: string
  readonly #runtime: Runtime

  constructor(runtime: Runtime, module: Module, info: Info, index: number) {
    this.#runtime = runtime
    this.module = module
    this.info = info
    this.id = `${module.file}#${index}`
  }

  value(value: unknown): unknown {
    return this.#runtime.listener.value(this, value)
  }

  call(this: Site<CallInfo>, invoke: Invoke, target: unknown, args: unknown[][], key: unknown): unknown {
    return this.#runtime.listener.call(this, { invoke, target, args, key })
  }
}

export class Runtime {
  listener: Listener
  /** A module that is loaded again, after `resetModules`, keeps its sites. */
  readonly #modules = new Map<string, Module>()

  constructor(realm: object, listener: Listener) {
    this.listener = listener
    const load = (table: string): Site[] => (this.#modules.get(table) ?? this.#load(table)).sites
    Object.defineProperty(realm, RUNTIME, { value: load, configurable: true })
  }

  #load(json: string): Module {
    const { file, variables, sites }: ModuleTable = JSON.parse(json)
    const module: Module = { file, variables, sites: [] }
    module.sites = sites.map((info, index) => new Site(this, module, info, index))
    this.#modules.set(json, module)
    return module
  }
}
