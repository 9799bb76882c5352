import { field } from '@boildown/failure'
import {
  assertionOf,
  expectsBoolean,
  expectsNothing,
  forbidsThrow,
  isEquality,
  isSnapshot,
} from '../judge/assertion.ts'
import type { Diagnosis } from '../judge/diagnose.ts'
import { isPageRead } from '../judge/unseen-causes.ts'
import { isWait } from '../libraries/waits.ts'
import { type Call, isInside } from '../trace/calls.ts'
import { isOwnCall } from '../trace/own-code.ts'
import {
  callInfoOf,
  callName,
  downstreamOf,
  present,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'
import type { RunPlan } from './listener.ts'

export function planFor({ kind, call, inputs, errorList }: Diagnosis, trace: Trace): RunPlan {
  const assertions = trace.steps.filter(({ traced }) => traced?.callee === 'assertion')
  const expectations = upstreamOf(assertions.flatMap(expectedSideOf))
  const origins = inputs.map(({ flow }) => flow)
  const dependent = downstreamOf(origins, expectations, (effect) => !effect.isOutput)
  const isSkipped = (flow: TracedValue): boolean =>
    (comparesWithValue(flow) || queryBehind(flow) !== undefined) &&
    !expectedSideOf(flow).some((each) => dependent.has(each))
  // An assertion inside a wait must still fail, or the wait would end at once. It is the wait that may give up.
  const skippedCalls = (flow: TracedValue): TracedValue[] => {
    const wait = waitAround(flow.traced?.call.caller)
    return present(wait ? [trace.flowOf(wait)] : [flow, queryBehind(flow)])
  }
  const bareQueries = trace.steps.filter((flow) => isPageRead(flow) && callInfoOf(flow)?.discarded)
  const isWaitedFor = waitAround(call?.caller) !== undefined
  const pathsOf = (flows: TracedValue[]): string[] => [
    ...new Set(present(flows.map(({ traced }) => traced?.call.path.id))),
  ]
  const failing = call && trace.flowOf(call)
  const leadsToFailure = (flow: TracedValue): boolean =>
    flow.traced?.callee !== 'assertion' &&
    (isInside(call, flow.traced?.call as Call) || (failing !== undefined && queryBehind(failing) === flow))
  const counted = failing && queryBehind(failing)
  const countsVisits = kind === 'fixed' && failing !== undefined && !isWaitedFor && variesWithVisit(failing)
  return {
    target: call && {
      path: call.path.id,
      visit: countsVisits ? call.visit : undefined,
      site: isWaitedFor ? call.site.id : undefined,
    },
    skipped: pathsOf(
      [...assertions.filter(isSkipped).flatMap(skippedCalls), ...bareQueries].filter(
        (flow) => !leadsToFailure(flow),
      ),
    ).filter((path) => countsVisits || path !== call?.path.id),
    comparesOutput: kind === 'fixed',
    seen: pathsOf(trace.steps),
    errorList: errorList?.site,
    mayFindNone:
      kind === 'fixed' && counted && callName(counted).startsWith('getAll') ? counted.site.id : undefined,
    waits: [...new Set(trace.steps.filter(isLibrarysWait).map(({ site }) => site.id))],
    hasServerError: gaveServerError(trace.steps, assertions),
  }
}

const isLibrarysWait = ({ site, traced }: TracedValue): boolean =>
  isWait(site.info) &&
  traced !== undefined &&
  traced.callee !== 'helper' &&
  (traced.callee === 'assertion' || !isOwnCall(traced))

function waitAround(innermost: Call | undefined): Call | undefined {
  for (let call = innermost; call; call = call.caller) if (isWait(call.site.info)) return call
  return undefined
}

/** The query in `expect(screen.getByText('30 members'))`. What it asks for belongs to the original input. */
function queryBehind({ traced }: TracedValue): TracedValue | undefined {
  const subject = traced?.args[0]
  const query = subject?.site.info.type === 'await' ? subject.sources[0] : subject
  return query && isPageRead(query) && !query.name ? query : undefined
}

/** A response with that status was checked, or supertest's request holds one. */
function gaveServerError(steps: TracedValue[], assertions: TracedValue[]): boolean {
  const checked = upstreamOf(present(assertions.flatMap(({ traced }) => traced?.args)), () => false)
  const responses = steps.map(({ value }) => field(value, 'response'))
  return [...responses, ...[...checked].map(({ value }) => value)].some(
    (each) => (field(each, 'statusCode') ?? field(each, 'status')) === 500,
  )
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
