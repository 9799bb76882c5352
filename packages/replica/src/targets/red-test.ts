/** Chooses what to reduce in a red test: its steps, its input, or both. */

import {
  filesBehind,
  holdsOnlyMadeObjects,
  isAction,
  isLargeAndUnwritten,
  NO_EDITS,
  partsOf,
  readScript,
  SmallerTest,
  suiteHooksOf,
} from '@boildown/analysis'
import { debug, debugError } from '@boildown/debug'
import { type Finding, reasons } from '@boildown/protocol'
import type { Work } from '../context.ts'
import { withRate } from '../reruns.ts'
import { analyseInputs, type TracedFailure, traceFailure } from './analyse.ts'
import { type InputResult, reduceInput } from './input.ts'
import { reduceSteps } from './steps.ts'

/** With fewer actions, a test is read at a glance. */
const MANY_ACTIONS = 3
/** Beside an input, which has a pattern to show, a smaller test must be worth its lines. */
const LEAST_LOST_BESIDE_INPUT = 2

export async function reduceRedTest(work: Work): Promise<Finding> {
  const failure = await traceFailure(work)
  const finding = await withRate(
    work,
    failure.kind === 'traced' ? await reduceTraced(work, failure) : failure,
  )
  return finding.kind === 'no input' && failure.kind === 'traced'
    ? { ...finding, restsOn: [work.context.task.testFile, ...filesBehind(failure.trace)] }
    : finding
}

async function reduceTraced(work: Work, failure: TracedFailure): Promise<Finding> {
  const whole = wholeTest(failure)
  const actions =
    whole?.parts.filter((part) => isAction(part, whole.script) && whole.without([part])).length ?? 0
  const hasInput = !failure.diagnosis.inputs.every(holdsOnlyMadeObjects)
  debug('steps', `${actions} actions`)

  const startsWithSteps = whole && actions >= (hasInput ? MANY_ACTIONS : 1)
  const steps = startsWithSteps
    ? await reduceSteps(work, failure, whole, hasInput ? LEAST_LOST_BESIDE_INPUT : 1)
    : undefined
  if (steps?.kind === 'report') return withOutsideInput(work, steps)
  const { finding, isFinal } = await reduceInputOf(work, failure)
  if (whole && finding.kind === 'declined' && finding.reason === reasons.RAN_BEFORE_TEST)
    return (await withSuiteHooks(work, suiteHooksOf(whole.script))) ?? finding
  const isBuilt = steps && !hasInput && failure.diagnosis.inputs.length > 0 && finding.kind !== 'report'
  if (isBuilt && actions < MANY_ACTIONS)
    return { kind: 'no input', reason: 'the test is short, and builds its input itself.' }
  if (finding.kind === 'no input') return steps && actions >= MANY_ACTIONS ? steps : finding
  if (isFinal || !whole || actions === 0) return finding
  const last = await reduceSteps(work, failure, whole, 1)
  return last.kind === 'report' ? last : finding
}

function wholeTest({ reached, diagnosis }: TracedFailure): SmallerTest | undefined {
  try {
    const script = readScript(reached, diagnosis.call)
    return script && new SmallerTest(script, partsOf(script))
  } catch (error) {
    return debugError('reading the steps of a test', error)
  }
}

async function reduceInputOf(
  work: Work,

  failure: TracedFailure,
  edits = NO_EDITS,
): Promise<InputResult> {
  const analysis = await analyseInputs(work, failure)
  return analysis.kind === 'analysed'
    ? reduceInput(work, analysis, edits)
    : { finding: analysis, isFinal: true }
}

/** For an input that a `beforeAll` has used. Undefined if the test does not fail alike when that is run again. */
async function withSuiteHooks(
  work: Work,

  suiteHooks: string[],
): Promise<Finding | undefined> {
  if (suiteHooks.length === 0) return undefined
  const edits = { ...NO_EDITS, suiteHooks }
  work.context.executor.edit(edits)
  const failure = await traceFailure(work, { isEdited: true })
  if (failure.kind !== 'traced') return undefined
  const { finding } = await reduceInputOf(work, failure, edits)
  return finding.kind === 'report' ? finding : undefined
}

/** Reduces what the smaller test gets from elsewhere: a fixture, a file, or a builder's result. */
async function withOutsideInput(
  work: Work,

  steps: Extract<Finding, { kind: 'report' }>,
): Promise<Finding> {
  const { report, smallerTest, details } = steps
  if (!smallerTest || report.stoppedBy) return steps
  work.context.executor.edit(smallerTest.edits)
  const failure = await traceFailure(work, { isEdited: true })
  if (failure.kind !== 'traced') return steps
  const inputs = failure.diagnosis.inputs.filter(isLargeAndUnwritten)
  if (inputs.length === 0) return steps
  const start = { ...work.start, spent: { ...work.start.spent, milliseconds: report.milliseconds } }
  const narrowed = { ...failure, diagnosis: { ...failure.diagnosis, inputs } }
  const { finding, isFinal } = await reduceInputOf({ ...work, start }, narrowed, smallerTest.edits)
  if (finding.kind !== 'report' || !isFinal) return steps
  const both = {
    ...finding.report,
    minimalTest: report.minimalTest,
    sizeBefore: report.sizeBefore + finding.report.sizeBefore,
    sizeAfter: report.sizeAfter + finding.report.sizeAfter,
  }
  return {
    ...finding,
    report: both,
    smallerTest,
    details: finding.details && { ...finding.details, regressionTest: details?.regressionTest },
  }
}
