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
import { describeError, isAssertionError } from '@boildown/failure'
import type { Finding, RedTest } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import type { TestExecutor, TracedRun } from '../executor/executor.ts'
import type { RunTest } from '../runner-port.ts'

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

/** The red test, and the means to run it. */
export interface Subject {
  executor: TestExecutor
  runTest: RunTest
  test: RedTest
  env: object
}

export interface TracedFailure extends Pick<TracedRun, 'trace' | 'reached'> {
  kind: 'traced'
  error: unknown
  diagnosis: Diagnosis
  codeUnderTest: string[]
}

export async function traceFailure(
  { executor, runTest, test, env }: Subject,
  codeUnderTest: string[] = [],
): Promise<TracedFailure | Finding> {
  const { trace, reached, errors, blocked } = await executor.trace(runTest, codeUnderTest)
  const [error] = errors
  const isRepeated = errors.length > 0 && resembles(error, test.message)
  if (blocked.length > 0) return { kind: 'declined', reason: reasons.blocked(blocked) }
  debug('traced run', () => errors.map(describeError).join('; ') || 'passes')
  if (!isRepeated)
    return { kind: 'unrepeated', instead: errors.length > 0 ? describeError(error) : undefined }
  const diagnosis = diagnose(trace, error, env)
  debug('diagnosis', () => describeDiagnosis(diagnosis))
  return { kind: 'traced', trace, reached, error, diagnosis, codeUnderTest }
}

export async function analyseInputs(subject: Subject, failure: TracedFailure): Promise<Analysis | Finding> {
  const { env } = subject
  const { trace, error, diagnosis, codeUnderTest } = failure
  if (diagnosis.inputs.length === 0) {
    // The code under test may be written in the test file itself.
    const helpers = codeUnderTest.length === 0 ? helpersWithoutAssertions(trace) : []
    if (helpers.length === 0)
      return { kind: 'no input', reason: 'no value that leads to the failing line can be an input.' }
    const again = await traceFailure(subject, helpers)
    return again.kind === 'traced' ? analyseInputs(subject, again) : again
  }
  function analysisOf(chosen: Diagnosis, tried: TracedValue[]): Analysis | undefined {
    const substitution = new Substitution(chosen, trace)
    if (chosen.inputs.length === 0 || !substitution.isPossible) return undefined
    function next(): Analysis | undefined {
      const spent = [...tried, ...chosen.inputs.flatMap(({ flow, keysOnly }) => (keysOnly ? [] : flow))]
      const other = diagnose(trace, error, env, spent)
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

/** Runners reword an error for display, assertions most of all, so this only tells a wholly different failure. */
export function resembles(error: unknown, shown: string): boolean {
  if (isAssertionError(error) && /expect|assert|snapshot/i.test(shown)) return true
  const words = describeError(error).match(/\p{L}{3,}/gu) ?? []
  return words.filter((word) => shown.includes(word)).length * 2 >= words.length
}

function helpersWithoutAssertions({ steps }: Trace): string[] {
  const assertions = steps.filter(({ traced }) => traced?.callee === 'assertion' && traced.call.visit === 0)
  const helpers = steps.filter(
    ({ traced }) =>
      traced?.callee === 'helper' && !assertions.some((each) => isInside(each.traced?.call, traced.call)),
  )
  return [...new Set(helpers.map(({ site }) => site.id))]
}
