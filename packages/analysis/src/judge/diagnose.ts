/** Works out from a traced red run which line failed, in which way, and on which inputs. */

import { conventions } from '@boildown/conventions'
import { field, frameIn, isAssertionError } from '@boildown/failure'
import { nativePath } from '@boildown/paths'
import {
  type Found,
  type FoundInput,
  findInputs,
  passOver,
  readsStoredAnswer,
  type Sides,
} from '../inputs/find-inputs.ts'
import { type Call, isInside, type Thrown } from '../trace/calls.ts'
import {
  callInfoOf,
  callName,
  callsCodeUnderTest,
  downstreamOf,
  operandsOf,
  present,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'
import { type Assertion, assertionOf, expectsBoolean, expectsNothing, forbidsThrow } from './assertion.ts'
import { type ErrorList, errorListIn } from './error-list.ts'
import { comparesTwoSides } from './relation.ts'
import { readsPage, unseenCauses } from './unseen-causes.ts'

/**
 * `crash`: the code under test threw. `errors`: it returned errors as data. `relation`: the expected side
 * follows the input. `fixed`: the expected side belongs to the original input.
 */
export type FailureKind = 'crash' | 'errors' | 'relation' | 'fixed'

type Find = (sides: Sides) => Found

export interface Diagnosis extends Found {
  kind: FailureKind
  /** Absent for an error that came out of no call in test code. */
  call?: Call
  /** What caught the error from `call`, and failed the test with another error. */
  wrappedBy?: 'assertion' | 'catch'
  errorList?: ErrorList
}

/** `tried` are inputs that turned out not to matter. */
export function diagnose(trace: Trace, reported: unknown, env: object, tried: TracedValue[] = []): Diagnosis {
  const find: Find = (sides) => {
    const found = findInputs(sides, env, tried)
    const unseen = found.inputs.length === 0 || readsPage(found.slice) ? unseenCauses(trace, found.slice) : []
    return unseen.length > 0
      ? findInputs({ ...sides, actual: [...sides.actual, ...unseen] }, env, tried)
      : found
  }
  const escaped = trace.calls.escaped(reported)
  const thrown = escaped && crashBehind(escaped, trace)
  const flow = thrown && trace.flowOf(thrown.call)
  if (!thrown || !flow) {
    const kind = isAssertionError(reported) || wasThrownByTestCode(reported, trace) ? 'fixed' : 'crash'
    return { kind, ...latestInputs(trace, find) }
  }
  const { call, error } = thrown
  if (flow.traced?.callee === 'assertion' && !rethrowsOutput(flow))
    return { call, ...diagnoseAssertion(flow, trace, find) }

  const found = find({ actual: [flow], expected: [] })
  // A library's assertion helper was given the expected value along with the input.
  const isAnswer = ({ flow: { value } }: FoundInput): boolean =>
    isAssertionError(error) && value === field(error, 'expected')
  if (found.inputs.some(isAnswer) && found.inputs.some((each) => !isAnswer(each) && !each.keysOnly))
    return { kind: 'fixed', call, ...passOver(found, 'expectedValue', isAnswer) }
  const wrappedBy =
    thrown === escaped ? undefined : escaped && assertionOf(escaped.call) ? 'assertion' : 'catch'
  if (conventions.failedQuery.test(String(field(error, 'name')))) return { kind: 'fixed', call, ...found }
  if (isCrash(flow)) return { kind: 'crash', call, wrappedBy, ...found }
  return { kind: 'fixed', ...(found.inputs.length > 0 ? found : latestInputs(trace, find)) }
}

/** Looks through `not.toThrow()`, `resolves` and a `catch` that fails the test, to the error that they caught. */
function crashBehind(escaped: Thrown, trace: Trace): Thrown {
  const { call, previous } = escaped
  const flow = trace.flowOf(call)
  const cause = previous && trace.flowOf(previous.call)
  if (!previous || !cause || flow?.traced?.callee !== 'assertion') return escaped
  const assertion = assertionOf(call)
  const isBehind = assertion
    ? forbidsThrow(assertion) && (isInside(previous.call, call) || upstreamOf([flow]).has(cause))
    : flow.traced.conditions.at(-1)?.site.info.type === 'catch'
  return isBehind ? previous : escaped
}

/** `throw error`, for an error that the code under test handed to a callback. */
function rethrowsOutput({ site, sources: [error] }: TracedValue): boolean {
  return site.info.type === 'throw' && error?.isOutput === true && error.traced === undefined
}

/** False when test code itself throws on an unexpected result, as in `parse(text).body[3].name.trim()`. */
function isCrash(flow: TracedValue): boolean {
  const { traced, site } = flow
  if (traced?.callee === 'subject' || site.info.type === 'throw' || callName(flow) === 'Promise') return true
  const { target } = traced?.call.invocation ?? {}
  const callee = callInfoOf(flow)?.method ? field(target, callName(flow)) : target
  return traced?.callee === 'builtin' && traced.entries === 0 && typeof callee === 'function'
}

function wasThrownByTestCode(error: unknown, { steps }: Trace): boolean {
  const frame = /^\s+at .*/m.exec(String(field(error, 'stack')))?.[0]
  if (frame === undefined) return true
  const file = frameIn(frame)?.file
  return steps.some(({ site }) => file?.includes(nativePath(site.module.file)))
}

/** With no traced path to the failing line, the last call that was given an input is the likeliest cause. */
function latestInputs({ steps }: Trace, find: Find): Found {
  const calls = steps.filter(callsCodeUnderTest).slice(-20).reverse()
  const nothing = find({ actual: [], expected: [] })
  for (const call of calls) {
    const found = find({ actual: [call], expected: [] })
    if (found.inputs.length > 0) return found
    for (const [flow, rule] of found.passedOver) nothing.passedOver.set(flow, rule)
  }
  return nothing
}

function diagnoseAssertion(flow: TracedValue, trace: Trace, find: Find): Omit<Diagnosis, 'call'> {
  const assertion = flow.traced && assertionOf(flow.traced.call)
  const sides = sidesOf(flow, assertion)
  const found = find(sides)
  if (found.inputs.length === 0) {
    // The assertion may read a mock or a page that a call changed. An assertion on other outputs has simply no input.
    const seesOutput = [...found.slice].some((each) => callsCodeUnderTest(each) && each.isOutput)
    const seesReturn = sides.actual.some(callsCodeUnderTest)
    return { kind: 'fixed', ...(seesOutput || seesReturn ? found : latestInputs(trace, find)) }
  }
  const { inputs, slice, reach } = found
  const dependentOn = (input: TracedValue): Set<TracedValue> => downstreamOf([input], slice, reach)
  const isCheck = !assertion || expectsNothing(assertion) || expectsBoolean(assertion)
  // A matcher with no argument, such as a snapshot, may compare two sides only in a body of the test's own.
  const subject = flow.traced?.args[0]
  const checks = sides.actual.filter(
    (each) => isCheck || (assertion.expected.length === 0 && each !== subject),
  )
  const errorList = isCheck ? errorListIn(sides.actual) : undefined
  if (errorList) return { kind: 'errors', errorList, ...found }
  if (readsStoredAnswer(sides, reach)) return { kind: 'fixed', ...found }

  const isOnBothSides = (input: TracedValue): boolean => {
    const dependent = dependentOn(input)
    if (sides.expected.some((each) => dependent.has(each))) return true
    const compares = (each: TracedValue): boolean =>
      dependent.has(each) && comparesTwoSides(each, dependent, reach)
    return checks.some(compares)
  }
  const related = inputs.filter((input) => isOnBothSides(input.flow))
  if (related.every(({ keysOnly }) => keysOnly)) return { kind: 'fixed', ...found }
  // In `apply(a, diff(a, b))` against `b`, `a` cancels out. A template rendered with `data` does not.
  const cancelsOut = (input: TracedValue): boolean =>
    [...slice].filter(({ traced }) => traced?.callee === 'subject' && operandsOf(traced).includes(input))
      .length > 1
  const isOneSided = (input: FoundInput): boolean => !related.includes(input) && !cancelsOut(input.flow)
  return { kind: 'relation', ...passOver(found, 'onOneSideOnly', isOneSided) }
}

function sidesOf({ traced, sources }: TracedValue, assertion: Assertion | undefined): Sides {
  if (!traced || !assertion) return { actual: traced?.conditions ?? [], expected: [] }
  const subject = present([traced.args[0]])
  const expected = present(assertion.expectedAt.map((index) => traced.args[index]))
  // What the matcher itself ran: the function under `toThrow`, or a custom matcher's body.
  const inner = sources.filter((source) => !traced.args.includes(source))
  const isOutput = (flow: TracedValue): boolean => flow.isOutput
  const isSwapped = inner.length === 0 && expected.some(isOutput) && !subject.some(isOutput)
  return isSwapped ? { actual: expected, expected: subject } : { actual: [...subject, ...inner], expected }
}
