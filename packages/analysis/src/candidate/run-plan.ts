import {
  assertionOf,
  expectsBoolean,
  expectsNothing,
  forbidsThrow,
  isEquality,
  isSnapshot,
} from '../judge/assertion.ts'
import type { Diagnosis } from '../judge/diagnose.ts'
import { downstreamOf, present, type TracedValue, upstreamOf } from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'
import type { RunPlan } from './listener.ts'

export function planFor({ kind, call, inputs, errorList }: Diagnosis, trace: Trace): RunPlan {
  const assertions = trace.steps.filter(({ traced }) => traced?.callee === 'assertion')
  const expectations = upstreamOf(assertions.flatMap(expectedSideOf))
  const origins = inputs.map(({ flow }) => flow)
  const dependent = downstreamOf(origins, expectations, (effect) => !effect.isOutput)
  const isSkipped = (flow: TracedValue): boolean =>
    comparesWithValue(flow) && !expectedSideOf(flow).some((each) => dependent.has(each))
  const pathsOf = (flows: TracedValue[]): string[] => [
    ...new Set(present(flows.map(({ traced }) => traced?.call.path.id))),
  ]
  const failing = call && trace.flowOf(call)
  const countsVisits = kind === 'fixed' && failing !== undefined && variesWithVisit(failing)
  return {
    target: call && { path: call.path.id, visit: countsVisits ? call.visit : undefined },
    skipped: pathsOf(assertions.filter(isSkipped)).filter((path) => countsVisits || path !== call?.path.id),
    comparesOutput: kind === 'fixed',
    seen: pathsOf(trace.steps),
    errorList: errorList?.site,
  }
}

function expectedSideOf({ traced }: TracedValue): TracedValue[] {
  const positions = (traced && assertionOf(traced.call)?.expectedAt) ?? []
  return present(positions.map((index) => traced?.args[index]))
}

/** Yes-or-no checks and empty error lists are preconditions, which a candidate must meet too. */
function comparesWithValue({ traced }: TracedValue): boolean {
  const assertion = traced && assertionOf(traced.call)
  if (!assertion || expectsBoolean(assertion) || expectsNothing(assertion) || forbidsThrow(assertion))
    return false
  return isSnapshot(assertion) || assertion.expected.length > 0
}

/** In a loop, a check such as `not.toBe('')` means the same each time round. An exact expectation does not. */
function variesWithVisit(flow: TracedValue): boolean {
  const assertion = flow.traced && assertionOf(flow.traced.call)
  if (!assertion) return false
  const isVariable = expectedSideOf(flow).some((each) => each.name || each.part)
  return isEquality(assertion) || isSnapshot(assertion) || isVariable
}
