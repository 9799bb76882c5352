import type { CallInfo } from '../instrument/sites.ts'
import type { Key } from '../values/inspect.ts'
import type { Call } from './calls.ts'
import type { Site } from './runtime.ts'

/** One evaluation of a site in a run, at which a candidate can replace the value. */
export interface InjectionPoint {
  site: Site
  occurrence: number
}

/** Whose code a call runs. `subject` is the code under test, and any library that we cannot tell from it. */
export type Callee = 'helper' | 'builtin' | 'subject' | 'assertion'

export interface TracedCall {
  call: Call
  callee: Callee
  target?: TracedValue
  args: (TracedValue | undefined)[]
  /** What the call got from the test's mocks and callbacks. */
  fed: TracedValue[]
  /** The lists that the loops around it are going through, innermost first. Known from its third turn on. */
  lists?: TracedValue[]
  /** The outcomes of the `if`s and loops around it. */
  conditions: TracedValue[]
  /** How often the call has entered a function of test code. */
  entries: number
  /** What the helper returned. */
  returned?: TracedValue
}

/** A value in test code: one node of the dependence graph. */
export interface TracedValue {
  value: unknown
  site: Site
  /** What it was computed from. */
  sources: TracedValue[]
  /** What changed it afterwards: calls that were given it, and values that were put into it. */
  effects: TracedValue[]
  /** The number of the run that made it. Zero is all that ran before the test. */
  run: number
  /** It came out of the code under test, so it is never an input. */
  isOutput: boolean
  /** It was read out of another value. */
  part?: { whole: TracedValue; key: Key }
  /** The parts of it that are known. */
  parts?: Map<string, TracedValue>
  /** The object that test code put it into. */
  holder?: TracedValue
  traced?: TracedCall
  /** Absent after test code changes the value, until the value is next read. */
  injection?: InjectionPoint
  /** The run in which `injection` counts. */
  injectionRun?: number
  /** A copy from before the code under test could change it. */
  snapshot?: { value: unknown }
  /** It was passed to a helper or a callback of test code. */
  isParameter?: boolean
  name?: { text: string; depth: number }
  /** The last site that evaluated to it. */
  lastSite?: Site
  /** The module that it was imported from. */
  file?: string
  /** Equal text from before the test. Used only to find the file that the value came from. */
  twin?: TracedValue
}

/** Which of the calls that were given an object count as having changed it. */
export type MutationFilter = (effect: TracedValue, changed: TracedValue) => boolean

export const everyEffect: MutationFilter = () => true

export function directlyBefore(flow: TracedValue, reach: MutationFilter): TracedValue[] {
  const { sources, effects } = flow
  return effects.length === 0 ? sources : [...sources, ...effects.filter((effect) => reach(effect, flow))]
}

/** The given nodes and all that they depend on, nearest first. */
export function upstreamOf(
  flows: Iterable<TracedValue>,
  reach: MutationFilter = everyEffect,
): Set<TracedValue> {
  return closure(flows, (flow) => directlyBefore(flow, reach))
}

export function closure(
  flows: Iterable<TracedValue>,
  next: (flow: TracedValue) => Iterable<TracedValue>,
): Set<TracedValue> {
  const found = new Set(flows)
  for (const flow of found) for (const each of next(flow)) found.add(each)
  return found
}

/** The nodes of `slice` that depend on any of `origins`, and the origins themselves. */
export function downstreamOf(
  origins: TracedValue[],
  slice: Set<TracedValue>,
  reach: MutationFilter,
): Set<TracedValue> {
  const users = new Map<TracedValue, TracedValue[]>()
  for (const flow of slice) {
    for (const source of directlyBefore(flow, reach)) {
      users.get(source)?.push(flow) ?? users.set(source, [flow])
    }
  }
  return closure(origins, (flow) => users.get(flow) ?? [])
}

export const present = <T>(items: (T | undefined)[]): T[] => items.filter((item) => item !== undefined)

/** The values that a call was given. */
export const operandsOf = ({ target, args }: TracedCall): TracedValue[] => present([target, ...args])

export const callsCodeUnderTest = ({ traced }: TracedValue): boolean => traced?.callee === 'subject'

export const callInfoOf = ({ site: { info } }: { site: Site }): CallInfo | undefined =>
  info.type === 'call' ? info : undefined

/** The method's or the function's name, for the result of a call. */
export const callName = (call: { site: Site }): string => callInfoOf(call)?.name ?? ''
