/** What the instrumenter knows about each place that it hooks. It is embedded in the module as JSON. */

/** The index of a site in its module's table, or `NONE` for an expression that is not hooked. */
export type SiteIndex = number
export const NONE: SiteIndex = -1

/** The global through which instrumented modules find their hooks. */
export const RUNTIME = '__boildown__'
/** The function that each instrumented module uses to look up a site. */
export const LOOKUP = '__bd'

export interface VariableInfo {
  name: string
  /** The module that it is imported from. */
  from?: string
}

/** A variable of a pattern, and the keys that lead to it. A rest element has no path. */
export interface Binding {
  variable: number
  path?: (string | number)[]
}

export interface Operand {
  site: SiteIndex
  spread?: boolean
  /** Its key in an object or array literal. */
  key?: string | number
}

export interface AssertionInfo {
  /** `expect(subject).word(expected)`, or `assert.word(subject, expected)`. */
  style: 'expect' | 'assert'
  /** The names in the chain: `['not', 'toBe']`. */
  words: string[]
}

/** A piece of a test or of a `beforeEach` hook that a smaller test may lack, or have in another form. */
export interface PartInfo {
  /** A `link` is a method call and a `matcher` an assertion. Without them, their receiver or subject is left. */
  kind: 'function' | 'statement' | 'item' | 'link' | 'matcher' | 'literal' | 'suite hook'
  start: number
  end: number
}

export interface CallInfo {
  type: 'call'
  /** Where it ends in the source. */
  end: number
  part?: PartInfo | undefined
  target: SiteIndex
  operands: Operand[]
  /** The method's or the function's name. */
  name?: string
  /** The callee as it is written, with its `new`. */
  source?: string
  method: boolean
  /** The callee starts at this global, or at the runner's own `expect`, `vi` or `jest`. */
  global?: string
  /** Nothing uses the result, so the call is made for its effect. */
  discarded: boolean
  awaited: boolean
  assertion?: AssertionInfo
  conditions: SiteIndex[]
}

export type SiteKind =
  | { type: 'literal'; operands: Operand[]; from?: string; tag?: string; part?: PartInfo | undefined }
  | { type: 'guard'; part: PartInfo }
  | { type: 'suite hook'; part: PartInfo }
  | { type: 'composite'; operands: Operand[] }
  | { type: 'operation'; operands: Operand[]; operator: string }
  | { type: 'choice'; operands: Operand[] }
  | { type: 'read'; variable: number }
  | { type: 'member'; object: SiteIndex; key?: string; computed: SiteIndex }
  | { type: 'await'; operand: SiteIndex }
  | { type: 'return'; operand: SiteIndex }
  | { type: 'throw'; operand: SiteIndex; conditions: SiteIndex[] }
  | { type: 'assign'; operands: Operand[]; bindings: Binding[]; conditions: SiteIndex[] }
  | { type: 'mutate'; object: SiteIndex; key?: string; operand: SiteIndex; conditions: SiteIndex[] }
  | { type: 'enter'; bindings: Binding[]; host: SiteIndex }
  | { type: 'iterable'; operand: SiteIndex }
  | { type: 'iteration'; iterable: SiteIndex; bindings: Binding[] }
  | { type: 'catch'; bindings: Binding[] }
  | CallInfo

export interface ModuleTable {
  file: string
  /** Of the source that the parts refer to. */
  digest: string
  variables: VariableInfo[]
  sites: SiteKind[]
}
