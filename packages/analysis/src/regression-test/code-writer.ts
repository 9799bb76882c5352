/** Writes the traced steps from the inputs to the failing line as JavaScript. */
import { conventions } from '@boildown/conventions'
import { field, isObject } from '@boildown/failure'
import { contentOf } from '../inputs/upstream.ts'
import { NONE, type SiteIndex } from '../instrument/sites.ts'
import type { Site } from '../trace/runtime.ts'
import {
  callInfoOf,
  callsCodeUnderTest,
  closure,
  present,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import { isPlainObject } from '../values/inspect.ts'
import { pasteable } from './pasteable.ts'
import { TopLevel } from './top-level.ts'

/** Gives up on a regression test that could differ from the original. */
export function refuse(): never {
  throw new Error('inexpressible')
}

export const isName = (text: string): boolean => /^[A-Za-z_$][\w$]*$/.test(text)

const COMPARES = /^([=!]==?|[<>]=?)$/
const LONGEST_CONSTANT = 300

export class CodeWriter {
  readonly imports = new Set<string>()
  readonly statements: string[] = []
  isAsync = false
  readonly #home: TopLevel
  readonly #modules = new Map<string, TopLevel>()
  /** The inputs, and the results that have a `const`. */
  readonly #names = new Map<TracedValue, string>()
  readonly #taken = new Set<string>()
  readonly #inputs: TracedValue[]
  /** The values that an input was read out of. They would bring the original in again. */
  readonly #holders: Set<TracedValue>
  readonly #written = new Set<TracedValue>()

  constructor(home: TopLevel, inputs: TracedValue[]) {
    this.#home = home
    this.#modules.set(home.file, home)
    this.#inputs = inputs
    this.#holders = closure(inputs, ({ part }) => present([part?.whole]))
  }

  moduleOf({ module: { file } }: Site): TopLevel {
    const module = this.#modules.get(file) ?? new TopLevel(file)
    this.#modules.set(file, module)
    return module
  }

  /** A variable that hides no import. */
  declare(wanted: string, flow?: TracedValue): string {
    let name = wanted
    for (let count = 2; this.#taken.has(name) || this.#home.sourceOf(name); count++)
      name = `${wanted}${count}`
    this.#taken.add(name)
    if (flow) this.#names.set(flow, name)
    return name
  }

  /** Writes a call as a statement of its own. */
  state(flow: TracedValue, isForEffect: boolean): void {
    if (this.#written.has(flow)) return
    const code = this.write(flow)
    const awaits = isForEffect && callInfoOf(flow)?.awaited
    if (isForEffect) this.statements.push(awaits ? this.awaited(code) : code)
    else if (!this.#names.has(flow)) this.#hoist(flow, code)
  }

  awaited(code: string): string {
    this.isAsync = true
    return `await ${code}`
  }

  /** Every input was used, and every change to a value that was made again is there too. */
  get isComplete(): boolean {
    const made = [...this.#written].filter((flow) => !this.#inputs.includes(flow))
    return (
      this.#inputs.every((input) => this.#written.has(input)) &&
      made.every(({ effects }) => effects.every((effect) => this.#written.has(effect)))
    )
  }

  /** The operands of a call or an assertion, counted through all its lists. */
  operands({ traced, site }: TracedValue): (() => string)[] {
    const operands = site.info.type === 'call' ? site.info.operands : []
    const isSpread = operands.some(({ spread }) => spread)
    return (traced?.call.invocation?.args.flat() ?? []).map((value, index) => () => {
      const flow = traced?.args[index]
      if (flow) return this.write(flow, isSpread ? undefined : siteAt(site, operands[index]?.site))
      return value === undefined || typeof value === 'number' ? constant(value) : refuse()
    })
  }

  /** `through` is the expression by which the test came to the value. */
  write(flow: TracedValue, through?: Site): string {
    const name = this.#names.get(flow)
    if (name === undefined && !this.#dependsOnInput(flow)) {
      const outer = this.#outerName(flow, through) ?? this.#outerName(flow, flow.site)
      const data = flow.isOutput || outer ? undefined : pasteable(contentOf(flow))
      // What a call of the code under test gave may change with the fix.
      const isMade = [...closure([flow], ({ sources }) => sources)].some(callsCodeUnderTest)
      if (outer) return outer
      if (data !== undefined && !isMade) return data.length > LONGEST_CONSTANT ? refuse() : data
    }
    const isRepeated = this.#written.has(flow)
    this.#written.add(flow)
    if (name !== undefined) return name
    // Making it a second time would give another object.
    if (isRepeated && flow.traced && isObject(flow.value)) refuse()
    const code = this.#compute(flow)
    const isKept = flow.traced && isObject(flow.value) && (flow.name !== undefined || flow.effects.length > 1)
    return isKept ? this.#hoist(flow, code) : code
  }

  #hoist(flow: TracedValue, code: string): string {
    const name = this.declare(flow.name?.text ?? 'value', flow)
    this.statements.push(`const ${name} = ${code}`)
    return name
  }

  #dependsOnInput(flow: TracedValue): boolean {
    const before = upstreamOf([flow], isMeantAsChange)
    return this.#holders.has(flow) || this.#inputs.some((input) => before.has(input))
  }

  #outerName(flow: TracedValue, site: Site | undefined): string | undefined {
    if (site?.info.type !== 'read' || (flow.run > 0 && flow.site.info.type !== 'read')) return undefined
    const module = this.moduleOf(site)
    const name = module.nameAt(site.info.variable)
    if (name === undefined) return undefined
    if (this.#taken.has(name)) refuse()
    if (module === this.#home) return name
    const source = module.sourceOf(name)
    if (source === undefined) return undefined
    if (!this.#home.declares(name)) this.imports.add(module.importFor(name, this.#home) ?? refuse())
    else if (source !== this.#home.sourceOf(name)) refuse()
    return name
  }

  #compute(flow: TracedValue): string {
    const { site, sources, part } = flow
    const { info } = site
    if (flow.traced) return this.#call(flow)
    if (part) {
      // The position of an item in a loop, or a computed key, belongs to the original input.
      const isFixed =
        info.type === 'member'
          ? info.key !== undefined || isLiteral(site, info.computed)
          : info.type === 'assign'
      const through = info.type === 'member' ? siteAt(site, info.object) : undefined
      return isFixed ? access(this.write(part.whole, through), String(part.key)) : refuse()
    }
    if (info.type === 'await') return this.awaited(this.write(sources[0] ?? refuse()))
    if (info.type === 'composite' && !info.operands.some(({ key }) => key === undefined))
      return this.#literal(flow)
    if (info.type !== 'operation' || !COMPARES.test(info.operator) || sources.length !== 2) return refuse()
    return sources.map((source) => this.write(source)).join(` ${info.operator} `)
  }

  #literal(flow: TracedValue): string {
    const value = contentOf(flow)
    const item = (key: string): string => {
      const part = flow.parts?.get(key)
      return part && flow.sources.includes(part) ? this.write(part) : constant(field(value, key))
    }
    if (Array.isArray(value)) return `[${Object.keys(value).map(item).join(', ')}]`
    if (!isPlainObject(value) || !Object.keys(value).every(isName)) return refuse()
    const fields = Object.keys(value).map((key) => `${key}: ${item(key)}`)
    return `{ ${fields.join(', ')} }`
  }

  #call(flow: TracedValue): string {
    const { site, traced } = flow
    const { info } = site
    if (info.type !== 'call' || info.assertion || !traced?.call.invocation || !info.name) return refuse()
    const isGlobal =
      info.target === NONE && info.global !== undefined && !conventions.runnerGlobal.test(info.global)
    const target = isGlobal
      ? (info.global ?? '')
      : this.write(traced.target ?? refuse(), siteAt(site, info.target))
    const isNew = /(=>|return)\s*new\s/.test(String(traced.call.invocation.invoke))
    const args = this.operands(flow).map((write) => write())
    return `${isNew ? 'new ' : ''}${info.method ? access(target, info.name) : target}(${args.join(', ')})`
  }
}

/** Test code changed it, or called a method of it for the effect. */
function isMeantAsChange(effect: TracedValue, changed: TracedValue): boolean {
  const { method = false, discarded = false } = callInfoOf(effect) ?? {}
  return (
    !callsCodeUnderTest(effect) || (method && discarded && effect.traced?.target === changed && !changed.file)
  )
}

const siteAt = ({ module }: Site, index: SiteIndex = NONE): Site | undefined => module.sites[index]

const isLiteral = (site: Site, index: SiteIndex): boolean => siteAt(site, index)?.info.type === 'literal'

const constant = (value: unknown): string => pasteable(value) ?? refuse()

function access(object: string, key: string): string {
  const operand = object.startsWith('await ') || /^[{\d-]/.test(object) ? `(${object})` : object
  return isName(key) ? `${operand}.${key}` : `${operand}[${/^\d+$/.test(key) ? key : constant(key)}]`
}
