/** A red test whose input is a value: from its first run to its finding. */

import {
  addressOf,
  codeErrorOf,
  describeInputs,
  type Run,
  regressionTestFor,
  signatureOf,
} from '@boildown/analysis'
import { debug } from '@boildown/debug'
import { startSession, type Trial } from '@boildown/driver'
import { hintFromText, refusalIn } from '@boildown/failure'
import type { BaselineSetup, Finding, RedTest, Start } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import { declined, loadSetup, type ReplicaContext, sessionOptionsFor } from '../context.ts'
import { withDetails } from '../details.ts'
import type { RunTest } from '../runner-port.ts'
import { reduceSupervised } from '../supervised.ts'
import { analyseTest } from './analyse.ts'
import { chooseOracle, type OracleContext } from './oracle.ts'

export async function reduceInput(
  context: ReplicaContext,
  test: RedTest,
  runTest: RunTest,
  start: Start,
): Promise<Finding> {
  const { launch, task, port, executor, channel } = context
  const analysis = await analyseTest(executor, runTest, test, port.realm.process.env)
  if (analysis.kind !== 'analysed') return analysis
  const { diagnosis, trace, plan, substitution, codeUnderTest } = analysis
  const inputs = describeInputs(diagnosis.inputs, launch.root)
  const setup = await loadSetup(context)
  // From the user's run, so that a replica that is started again gets the same.
  const hint = hintFromText(`${test.message}\n${test.diff ?? ''}`)
  // A large input takes seconds to trace, and as long to read. The supervisor takes silence for a hang.
  channel.notify('alive', {})
  let refusal: string | undefined
  const session = startSession(inputs, {
    ...sessionOptionsFor(context, setup),
    hint: () => hint,
    refusal: () => refusal,
  })
  channel.notify('alive', {})

  const run = async (trial: Trial): Promise<Run> => ({
    ...(await executor.runCandidate(runTest, plan, substitution, trial.values())),
    input: trial.text(),
  })
  const original = await run(session.original)
  if (original.blocked.length > 0) return declined(reasons.blocked(original.blocked))
  if (original.line !== 'failed') return declined(reasons.UNSTABLE)

  const addresses = diagnosis.inputs.map(({ flow, keysOnly }) => ({ address: addressOf(flow), keysOnly }))
  const baselineSetup: BaselineSetup = { plan, codeUnderTest, inputs: addresses, hint }
  const oracleContext: OracleContext = {
    diagnosis,
    place: test.place,
    sameFailure: setup.sameFailure,
    async run(trial) {
      const record = await run(trial)
      if (!record.leaked || original.leaked) return record
      debug('unresolved', 'it left a timer or a rejection behind')
      return { ...record, line: 'not reached' }
    },
    runOnBaseline: ({ key }, route) =>
      channel.request('runOnBaseline', { test: test.id, setup: baselineSetup, key, route }),
  }
  const baseline = await oracleContext.runOnBaseline(session.original)
  const oracle = chooseOracle(oracleContext, original, baseline)
  if (typeof oracle === 'string') return declined(reasons.fixedExpectation(oracle))

  if (!('revision' in baseline)) refusal = refusalIn(codeErrorOf(original, diagnosis))
  const { isWeak, runsPerTrial } = oracle
  const signature = signatureOf(diagnosis, original.error, test.place)
  const conclusion = await reduceSupervised(
    context,
    {
      inputs,
      session,
      isWeak,
      signature,
      judgement: `${diagnosis.kind} ${'revision' in baseline}`,
      milliseconds: original.milliseconds,
      evaluate: ({ trial, route }) => oracle.judge(trial, route),
      policy: { needsRelevantInput: true, needsGain: true, runsPerTrial },
    },
    start,
  )
  if (conclusion.kind === 'declined') return declined(reasons.FOR_CODE[conclusion.code])
  const { outcome, report, log } = conclusion
  // An input on which old and new code agree does not meet the test's fixed expectation for that.
  if (diagnosis.kind === 'fixed') for (const input of report.inputs) input.passes = undefined
  const examples = conclusion.examples.map(({ trial, evaluation }) => ({
    values: trial.values,
    answer: evaluation.answer,
  }))
  const material = { testFile: task.testFile, realm: port.realm, trace, diagnosis, inputs, examples }
  const isEmpty = outcome.inputs.every(({ empty }, index) => empty || inputs[index]?.keysOnly)
  return withDetails(conclusion, signature, () => ({
    regressionTest: isWeak || task.earlierTests.length > 0 ? undefined : regressionTestFor(material),
    reusable: {
      verdictLog: log,
      knownCause: outcome.complete && !isWeak && !isEmpty ? outcome.knownCause?.() : undefined,
    },
  }))
}
