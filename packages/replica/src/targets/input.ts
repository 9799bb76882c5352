/** A red test whose input is a value: from its first run to its finding. */

import { serialize } from 'node:v8'
import {
  addressOf,
  codeErrorOf,
  describeInputs,
  type Edits,
  type Run,
  regressionTestFor,
  signatureOf,
} from '@boildown/analysis'
import { debug } from '@boildown/debug'
import { startSession, type Trial } from '@boildown/driver'
import { hintFromText, refusalIn } from '@boildown/failure'
import { maskSecrets } from '@boildown/formats'
import type { BaselineSetup, Finding } from '@boildown/protocol'
import { attempt, reasons } from '@boildown/protocol'
import { declined, loadSetup, sessionOptionsFor, type Work } from '../context.ts'
import { withDetails } from '../details.ts'
import { failsPlain, runUntil } from '../reruns.ts'
import { reduceSupervised } from '../supervised.ts'
import type { Analysis } from './analyse.ts'
import { constantsOfProject } from './constants.ts'
import { chooseOracle, keepingOptions, showsNoDifference } from './oracle.ts'
import type { OracleContext } from './oracle-context.ts'

const MOST_CHOICES = 3
/** A copy of the input that passes this often, where the input itself fails, is no stand-in for it. */
const FEW_TRIES = 8
/** In characters. */
const LARGEST_SENT = 5_000_000

export interface InputResult {
  finding: Finding
  /** False where the inputs turned out not to matter. */
  isFinal: boolean
}

/** `edits` are those that the test is being run with. */
export async function reduceInput(work: Work, first: Analysis, edits: Edits): Promise<InputResult> {
  const findings: Finding[] = []
  for (let analysis: Analysis | undefined = first; analysis; analysis = analysis.next()) {
    const result = await reduceChoice(work, analysis, edits)
    if (result.isFinal && (result.finding.kind === 'report' || findings.length === 0)) return result
    if (findings.push(result.finding) === MOST_CHOICES || result.isFinal) break
  }
  // The first choice was the likeliest, so what it gave is the answer.
  return { finding: findings[0] as Finding, isFinal: false }
}

const final = (finding: Finding): InputResult => ({ finding, isFinal: true })

async function reduceChoice(work: Work, analysis: Analysis, edits: Edits): Promise<InputResult> {
  const { context, test, runTest, start } = work
  const choice = work.choices++
  const { launch, task, port, executor, channel } = context
  const { diagnosis, trace, plan, substitution, codeUnderTest } = analysis
  const inputs = describeInputs(diagnosis.inputs, launch.root)
  const setup = await loadSetup(context)
  // From the user's run, so that a replica that is started again gets the same.
  const hint = hintFromText(`${test.message}\n${test.diff ?? ''}`)
  // A large input takes seconds to trace, and as long to read. The supervisor takes silence for a hang.
  channel.notify('alive', {})
  const constants = constantsOfProject(launch)
  let refusal: string | undefined
  const session = startSession(inputs, {
    ...sessionOptionsFor(context, setup),
    hint: () => hint,
    constants,
    refusal: () => refusal,
  })
  channel.notify('alive', {})

  const run = async (trial: Trial): Promise<Run> => ({
    ...(await executor.runCandidate(runTest, plan, substitution, trial.values())),
    input: trial.text(),
  })
  const addresses = diagnosis.inputs.map(({ flow, keysOnly }) => ({ address: addressOf(flow), keysOnly }))
  const values =
    session.best().sizeBefore < LARGEST_SENT ? attempt(() => serialize(session.original.values())) : undefined
  let baselineSetup: BaselineSetup | undefined = {
    plan,
    codeUnderTest,
    inputs: addresses,
    hint,
    constants,
    key: session.original.key,
    values,
  }
  const runOnBaseline: OracleContext['runOnBaseline'] = ({ key }, route, waitMs) =>
    channel.request('runOnBaseline', { test: test.id, setup: baselineSetup, key, route, edits, waitMs })
  executor.waitMs = undefined
  const runOriginal = (most?: number): Promise<Run> =>
    runUntil(
      work,
      () => run(session.original),
      ({ line }) => line !== 'passed',
      most,
    )
  const [early, first] = await Promise.all([
    executor.mayOverlap ? runOnBaseline(session.original) : undefined,
    runOriginal(executor.isUnsteady ? undefined : FEW_TRIES),
  ])
  const name = inputs.map((input) => input.name).join(' and ')
  const hasFailed = first.line === 'failed' || first.blocked.length > 0
  if (!hasFailed && !executor.isUnsteady && (await failsPlain(work)))
    return { finding: declined(reasons.needsItsOwnInput(name)), isFinal: false }
  const original = hasFailed ? first : await runOriginal()
  if (original.blocked.length > 0) return final(declined(reasons.blocked(original.blocked)))
  if (original.line !== 'failed') return final(declined(reasons.UNSTABLE))
  executor.isUnsteady ||= original !== first

  const oracleContext: OracleContext = {
    diagnosis,
    place: test.place,
    sameFailure: setup.sameFailure,
    root: context.launch.root,
    mayOverlap: executor.mayOverlap,
    async run(trial, waitMs) {
      executor.waitMs = waitMs
      const record = await run(trial)
      if (!record.leaked || original.leaked) return record
      debug('unresolved', 'it left a timer or a rejection behind')
      return { ...record, line: 'not reached' }
    },
    runOnBaseline,
  }
  const baseline = early ?? (await runOnBaseline(session.original))
  baselineSetup = undefined
  const chosen = chooseOracle(oracleContext, original, baseline)
  if (typeof chosen === 'string') return final(declined(reasons.fixedExpectation(chosen)))
  const oracle = keepingOptions(chosen, oracleContext, inputs, session.original)

  if (!('revision' in baseline)) refusal = refusalIn(codeErrorOf(original, diagnosis))
  const { isWeak, runsPerTrial } = oracle
  const signature = signatureOf(diagnosis, original, test.place, context.launch.root)
  const conclusion = await reduceSupervised(
    context,
    {
      inputs,
      session,
      isWeak,
      signature,
      choice,
      judgement: `${diagnosis.kind} ${'revision' in baseline}`,
      milliseconds: original.milliseconds,
      evaluate: ({ trial, route }) => oracle.judge(trial, route),
      policy: {
        needsRelevantInput: true,
        needsGain: true,
        runsPerTrial,
        onMinimal(report) {
          const stands = edits.cut.length === 0 && !isWeak && !showsNoDifference(report)
          if (stands) channel.notify('minimal', { report: maskSecrets(report) })
        },
      },
    },
    start,
  )
  const objection = oracle.objection?.()
  if (objection) return final(declined(reasons.fixedExpectation(objection)))
  if (conclusion.kind === 'declined') {
    const { code } = conclusion
    return { finding: declined(reasons.forCode(code, name)), isFinal: code !== 'irrelevant input' }
  }
  const { outcome, report, log } = conclusion
  if (showsNoDifference(report)) return final(declined(reasons.INVISIBLE_DIFFERENCE))
  // An input on which old and new code agree does not meet the test's fixed expectation for that.
  if (diagnosis.kind === 'fixed') for (const input of report.inputs) input.passes = undefined
  const examples = conclusion.examples.map(({ trial, evaluation }) => ({
    values: trial.values,
    answer: evaluation.answer,
  }))
  const material = { testFile: task.testFile, realm: port.realm, trace, diagnosis, inputs, examples }
  const isEmpty = outcome.inputs.every(({ empty }, index) => empty || inputs[index]?.keysOnly)
  const finding = withDetails(conclusion, signature, () => ({
    regressionTest: isWeak || task.earlierTests.length > 0 ? undefined : regressionTestFor(material),
    reusable: {
      verdictLog: log,
      knownCause: outcome.complete && !isWeak && !isEmpty ? outcome.knownCause?.() : undefined,
    },
  }))
  return { finding, isFinal: !isEmpty }
}
