import type { Key } from '../values/inspect.ts'
import type { Call } from './calls.ts'
import type { Site } from './runtime.ts'

/** One evaluation of a site in a run: the moment at which a value can be replaced. */
export interface Tap {
  site: Site
  occurrence: number
}

/** Whose code a call runs. `subject` is the code under test, and any library that we cannot tell from it. */
export type Callee = 'helper' | 'builtin' | 'subject' | 'assertion'

export interface TracedCall {
  call: Call
  callee: Callee
  target?: Flow
  args: (Flow | undefined)[]
  /** What it got from the test's mocks and callbacks. */
  fed: Flow[]
  /** The outcomes of the `if`s and loops around it. */
  conditions: Flow[]
  /** How often it has called into test code. */
  entries: number
  /** What the helper returned. */
  returned?: Flow
}

/** A value in test code, and where it came from. */
export interface Flow {
  value: unknown
  site: Site
  /** What it was computed from. */
  sources: Flow[]
  /** What changed it afterwards: calls that were given it, and values that were put into it. */
  effects: Flow[]
  /** The number of the run that made it. Zero is all that ran before the test. */
  run: number
  /** It came out of the code under test, so it is never an input. */
  isOutput: boolean
  /** It was read out of another value. */
  part?: { whole: Flow; key: Key }
  /** The parts of it that are known. */
  parts?: Map<string, Flow>
  /** The object that test code put it into. */
  holder?: Flow
  traced?: TracedCall
  /** Absent from the moment that test code changes the value, until that is next read. */
  tap?: Tap
  /** The run in which `tap` counts. */
  tapRun?: number
  /** A copy from before the code under test could change it. */
  handed?: { value: unknown }
  /** It was passed to a helper or a callback of test code. */
  isParameter?: boolean
  name?: { text: string; depth: number }
  /** The site that gave it last. */
  lastSite?: Site
  /** The module that it was imported from. */
  file?: string
  /** Equal text from before the test. It tells which file this came from, and nothing more. */
  twin?: Flow
}

/** Which of the calls that were given an object count as having changed it. */
export type Reach = (effect: Flow, changed: Flow) => boolean

export const everyEffect: Reach = () => true

export function directlyBefore(flow: Flow, reach: Reach): Flow[] {
  return flow.effects.length === 0
    ? flow.sources
    : [...flow.sources, ...flow.effects.filter((effect) => reach(effect, flow))]
}

/** The given flows and all that they depend on, nearest first. */
export function upstreamOf(flows: Iterable<Flow>, reach: Reach = everyEffect): Set<Flow> {
  return closure(flows, (flow) => directlyBefore(flow, reach))
}

export function closure(flows: Iterable<Flow>, next: (flow: Flow) => Iterable<Flow>): Set<Flow> {
  const found = new Set(flows)
  for (const flow of found) for (const each of next(flow)) found.add(each)
  return found
}

/** The flows of `slice` that depend on any of `origins`, and the origins themselves. */
export function downstreamOf(origins: Flow[], slice: Set<Flow>, reach: Reach): Set<Flow> {
  const users = new Map<Flow, Flow[]>()
  for (const flow of slice) {
    for (const source of directlyBefore(flow, reach)) {
      users.get(source)?.push(flow) ?? users.set(source, [flow])
    }
  }
  return closure(origins, (flow) => users.get(flow) ?? [])
}

export function present<T>(items: (T | undefined)[]): T[] {
  return items.filter((item) => item !== undefined)
}

/** The values that a call was given. */
export function operandsOf({ target, args }: TracedCall): Flow[] {
  return present([target, ...args])
}

/** The method's or the function's name, for a flow that a call made. */
export function callName({ site }: Flow): string {
  return (site.info.type === 'call' && site.info.name) || ''
}
