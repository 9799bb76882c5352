/** A red test whose own steps are the input: from its trace to its finding. */

import {
  codeErrorOf,
  type Edits,
  isInvariant,
  kindForSteps,
  NO_EDITS,
  planFor,
  type Run,
  type SmallerTest,
  signatureOf,
  sourceOfSteps,
  startSteps,
  testToKeepFor,
  withEnding,
  withText,
} from '@boildown/analysis'
import type { Trial } from '@boildown/driver'
import { differingFields, refusalIn } from '@boildown/failure'
import { type BaselineSetup, type Finding, reasons } from '@boildown/protocol'
import { declined, loadSetup, sessionOptionsFor, type Work } from '../context.ts'
import { withDetails } from '../details.ts'
import { essenceOf } from '../executor/capture.ts'
import { runUntil } from '../reruns.ts'
import { reduceSupervised } from '../supervised.ts'
import type { TracedFailure } from './analyse.ts'
import { chooseOracle, type Judgement, showsNoDifference } from './oracle.ts'
import type { OracleContext } from './oracle-context.ts'

const NO_CULPRIT =
  'No step was found without which the test passes, so the code may be right to fail on these.'

const editsOf = (trial: Trial): Edits => trial.values()[0] as Edits

/** `leastLost` is how many actions must be able to go. */
export async function reduceSteps(
  work: Work,
  failure: TracedFailure,
  whole: SmallerTest,
  leastLost: number,
): Promise<Finding> {
  const { context, test, runTest, start } = work
  const { executor, channel } = context
  const { script } = whole
  const choice = work.choices++
  const diagnosis = { ...failure.diagnosis, kind: kindForSteps(failure.diagnosis, script), inputs: [] }
  // What is printed must run as it stands, so an earlier assertion is cut and never skipped.
  const { skipped, ...rest } = planFor(diagnosis, failure.trace)
  const plan = {
    ...rest,
    mayFindNone: undefined,
    skipped: skipped.filter((path) => path === rest.target?.path),
  }
  const setup = await loadSetup(context)

  async function run(edits: Edits, input: string): Promise<Run> {
    executor.edit(edits)
    const record = await executor.runCandidate(runTest, plan)
    executor.edit(NO_EDITS)
    return { ...record, input }
  }
  executor.waitMs = undefined
  const original = await runUntil(
    work,
    () => run(NO_EDITS, sourceOfSteps(whole)),
    ({ line }) => line !== 'passed',
  )
  if (original.blocked.length > 0) return declined(reasons.blocked(original.blocked))
  if (original.line !== 'failed') return declined(reasons.UNSTABLE)

  const baselineSetup: BaselineSetup = { plan, codeUnderTest: [], inputs: [], hint: '', key: '' }
  const baseline = await channel.request('runOnBaseline', {
    test: test.id,
    setup: baselineSetup,
    key: '',
    edits: NO_EDITS,
  })
  const noBaseline = 'unavailable' in baseline ? baseline.unavailable : undefined
  const needsBaseline = diagnosis.kind === 'fixed' || (diagnosis.kind === 'relation' && !isInvariant(script))
  if (noBaseline !== undefined && needsBaseline && !original.serverError)
    return declined(reasons.fixedForSteps(noBaseline))
  const oracleContext: OracleContext = {
    diagnosis,
    place: test.place,
    sameFailure: setup.sameFailure,
    root: context.launch.root,
    mayOverlap: executor.mayOverlap,
    async run(trial, waitMs) {
      executor.waitMs = waitMs
      const record = await run(editsOf(trial), trial.text())
      return record.leaked && !original.leaked ? { ...record, line: 'not reached' } : record
    },
    runOnBaseline: (trial, _, waitMs) =>
      channel.request('runOnBaseline', { test: test.id, key: trial.key, edits: editsOf(trial), waitMs }),
  }
  const oracle = chooseOracle(oracleContext, original, baseline)
  if (typeof oracle === 'string') return declined(reasons.fixedForSteps(oracle))

  const compared = original.compared && original.assertion
  const ended = (smaller: SmallerTest, answer: string | undefined, isBare: boolean): SmallerTest =>
    compared ? withEnding(smaller, compared, answer ?? '…', isBare) : smaller
  const isCrash = diagnosis.kind === 'crash' && refusalIn(codeErrorOf(original, diagnosis)) === undefined
  const control = noBaseline === undefined ? 'not needed' : isCrash ? 'wanted' : 'required'
  // A helper's arguments may be its expectation.
  const closed = diagnosis.kind === 'fixed' && !script.assertion ? [script.failing] : []
  const session = startSteps(
    whole,
    { control, leastLost, closed, engine: sessionOptionsFor(context, setup) },
    (smaller) => sourceOfSteps(ended(smaller, undefined, true)),
  )
  const signature = signatureOf(diagnosis, original, test.place, context.launch.root)
  const checks: Judgement[] = []
  const conclusion = await reduceSupervised(
    context,
    {
      inputs: [],
      session,
      signature,
      choice,
      judgement: `steps ${diagnosis.kind} ${control} ${leastLost}`,
      milliseconds: original.milliseconds,
      runsPerCheck: oracle.runsPerTrial,
      async evaluate({ trial, route }) {
        const judgement = await oracle.judge(trial, route)
        if (trial.purpose === 'confirm' && judgement.verdict === 'fails') checks.push(judgement)
        return judgement
      },
      policy: { needsGain: true, runsPerTrial: oracle.runsPerTrial },
    },
    start,
  )
  const objection = oracle.objection?.()
  if (objection) return declined(reasons.fixedForSteps(objection))
  const { best, culprit } = session.result()
  if (conclusion.kind === 'declined') {
    if (conclusion.code !== 'no gain') return declined(reasons.forCode(conclusion.code, 'test'))
    return declined(
      control === 'required' && !culprit
        ? reasons.needsBaselineForSteps(noBaseline ?? '')
        : reasons.NO_STEP_CAN_GO,
    )
  }
  const { report, last, log, examples } = conclusion
  if (showsNoDifference(report)) return declined(reasons.INVISIBLE_DIFFERENCE)
  const final = compared ? best : withText(best, last.before?.compared?.value)
  report.minimalTest = sourceOfSteps(ended(final, last.answer, true))
  if (control === 'wanted' && !culprit) report.caveat ??= NO_CULPRIT
  const finding = withDetails(conclusion, signature, () => ({
    regressionTest:
      compared && last.answer === undefined ? undefined : testToKeepFor(ended(final, last.answer, false)),
    reusable: { verdictLog: log },
  }))
  const [again] = checks.slice(0, -1)
  const isSteady =
    again !== undefined &&
    [
      [last.now, again.now],
      [last.before, again.before],
    ].every(
      ([one, other]) =>
        differingFields(one && essenceOf(one).outcome, other && essenceOf(other).outcome).length === 0,
    )
  const smallerTest = {
    plan,
    edits: editsOf(examples[0]?.trial as Trial),
    now: essenceOf(last.now as Run),
    before: last.before && essenceOf(last.before),
    isSteady,
  }
  return finding.kind === 'report' ? { ...finding, smallerTest } : finding
}
