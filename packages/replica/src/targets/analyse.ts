/** The first look at a red test: does it fail here too, on which inputs, and can they be replaced? */

import type { RunPlan, Trace } from '@boildown/analysis'
import {
  type Diagnosis,
  describeDiagnosis,
  diagnose,
  isInside,
  planFor,
  Substitution,
  type TracedValue,
} from '@boildown/analysis'
import { debug } from '@boildown/debug'
import { describeError } from '@boildown/failure'
import type { Finding } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import { declined, type Work } from '../context.ts'
import type { TracedRun } from '../executor/executor.ts'
import { failsPlain, probe, runUntil } from '../reruns.ts'
import { resembles } from '../resembles.ts'

export interface Analysis {
  kind: 'analysed'
  trace: Trace
  diagnosis: Diagnosis
  plan: RunPlan
  substitution: Substitution
  /** The helper calls that were taken for the code under test. */
  codeUnderTest: string[]
  /** The next choice of inputs, for when these turn out not to matter. */
  next(): Analysis | undefined
}

export interface TracedFailure extends Pick<TracedRun, 'trace' | 'reached'> {
  kind: 'traced'
  error: unknown
  diagnosis: Diagnosis
  codeUnderTest: string[]
}

const envOf = ({ context }: Work): object => context.port.realm.process.env

/** A test that `isEdited` may well pass, so that is no sign of an unsteady one. */
export async function traceFailure(
  work: Work,
  { codeUnderTest = [], isEdited }: { codeUnderTest?: string[]; isEdited?: boolean } = {},
): Promise<TracedFailure | Finding> {
  const { context, runTest, test } = work
  const { executor } = context
  const isSettled = ({ errors, blocked }: TracedRun): boolean =>
    blocked.length > 0 || (errors.length > 0 && resembles(errors[0], test.message))
  const traced = await runUntil(
    work,
    () => executor.trace(runTest, codeUnderTest),
    isSettled,
    executor.isUnsteady ? undefined : 1,
  )
  const { trace, reached, errors, blocked } = traced
  const [error] = errors
  if (blocked.length > 0) return declined(reasons.blocked(blocked))
  debug('traced run', () => errors.map(describeError).join('; ') || 'passes')
  if (!isSettled(traced)) {
    if (executor.isUnsteady) return declined(reasons.TOO_RARE)
    const instead = errors.length > 0 ? describeError(error) : undefined
    const tally = isEdited ? undefined : await probe(work, () => failsPlain(work))
    return executor.isUnsteady
      ? traceFailure(work, { codeUnderTest })
      : { kind: 'unrepeated', instead, tally }
  }
  const diagnosis = diagnose(trace, error, envOf(work))
  debug('diagnosis', () => describeDiagnosis(diagnosis))
  return { kind: 'traced', trace, reached, error, diagnosis, codeUnderTest }
}

export async function analyseInputs(work: Work, failure: TracedFailure): Promise<Analysis | Finding> {
  const { trace, error, diagnosis, codeUnderTest } = failure
  if (diagnosis.inputs.length === 0) {
    // The code under test may be written in the test file itself.
    const helpers = codeUnderTest.length === 0 ? helpersWithoutAssertions(trace) : []
    if (helpers.length === 0)
      return { kind: 'no input', reason: 'no value that leads to the failing line can be an input.' }
    const again = await traceFailure(work, { codeUnderTest: helpers })
    return again.kind === 'traced' ? analyseInputs(work, again) : again
  }
  function analysisOf(chosen: Diagnosis, tried: TracedValue[]): Analysis | undefined {
    const substitution = new Substitution(chosen, trace)
    if (chosen.inputs.length === 0 || !substitution.isPossible) return undefined
    function next(): Analysis | undefined {
      const spent = [...tried, ...chosen.inputs.flatMap(({ flow, keysOnly }) => (keysOnly ? [] : flow))]
      const other = diagnose(trace, error, envOf(work), spent)
      debug('diagnosis', () => describeDiagnosis(other))
      return analysisOf(other, spent)
    }
    return {
      kind: 'analysed',
      trace,
      diagnosis: chosen,
      plan: planFor(chosen, trace),
      substitution,
      codeUnderTest,
      next,
    }
  }
  return analysisOf(diagnosis, []) ?? { kind: 'declined', reason: reasons.RAN_BEFORE_TEST }
}

function helpersWithoutAssertions({ steps }: Trace): string[] {
  const assertions = steps.filter(({ traced }) => traced?.callee === 'assertion' && traced.call.visit === 0)
  const helpers = steps.filter(
    ({ traced }) =>
      traced?.callee === 'helper' && !assertions.some((each) => isInside(each.traced?.call, traced.call)),
  )
  return [...new Set(helpers.map(({ site }) => site.id))]
}
