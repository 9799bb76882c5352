/** The new replica's work on one red test, from its first run to its finding. */

import { dirname } from 'node:path'
import type { Run } from '@boildown/analysis'
import {
  addressOf,
  type DescribedInput,
  describeInputs,
  regressionTestFor,
  signatureOf,
} from '@boildown/analysis'
import {
  hintFromText,
  resolveSetupOptions,
  type Session,
  type SessionOptions,
  type SetupOptions,
  type StoredKnownCause,
  startSession,
  type Trial,
} from '@boildown/api'
import { knownSecrets, maskSecrets, noteEnvFiles, noteVariables, type Variable } from '@boildown/formats'
import type { BaselineSetup, Channel, Finding, Launch, RedTest, Start, Task } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import { clock } from '@boildown/report'
import { type Examination, examine } from './examination.ts'
import { withKeepsakes } from './keepsakes.ts'
import { searchOrRecall } from './memory.ts'
import { chooseOracle, type Witnesses } from './oracle.ts'
import type { Stage } from './play/stage.ts'
import type { PropertyTap } from './property/tap.ts'
import type { RunnerPort, RunTest } from './runner-port.ts'

/** What a replica works with, on any of its tests. */
export interface ReplicaContext {
  launch: Launch
  task: Task
  port: RunnerPort
  stage: Stage
  channel: Channel
  properties: PropertyTap
}

/** A flaky test fails twice by chance too often, so a quick one is checked many times. */
export const confirmationsFor = (milliseconds: number): number => (milliseconds < 30 ? 10 : 2)

export async function loadSetup({ launch, port }: ReplicaContext): Promise<SetupOptions> {
  const { setup } = launch.options
  return setup === undefined ? {} : resolveSetupOptions(await port.load(setup))
}

/** Jest gives a test its own copy of the environment, which is the one that dotenv fills. */
export function secretsOf({ task, port }: ReplicaContext): Variable[] {
  noteVariables(Object.entries(port.realm.process.env))
  noteEnvFiles(dirname(task.testFile))
  return knownSecrets()
}

export function withoutSecrets(context: ReplicaContext, finding: Finding): Finding {
  secretsOf(context)
  return maskSecrets(finding)
}

export function sessionOptionsFor(context: ReplicaContext, setup: SetupOptions): SessionOptions {
  const { launch, port } = context
  secretsOf(context)
  return {
    ...launch.options,
    ...(setup.format && { format: setup.format }),
    tuning: { ...launch.options.tuning, ...setup.tuning },
    realm: port.realm,
    root: launch.root,
    rechecks: true,
  }
}

export function startSessionFor(
  context: ReplicaContext,
  setup: SetupOptions,
  inputs: DescribedInput[],
  hint: string,
  { precedents }: { precedents?: StoredKnownCause[] } = {},
): Session {
  return startSession(inputs, {
    ...sessionOptionsFor(context, setup),
    hint: () => hint,
    knownCauses: precedents,
  })
}

export async function investigate(
  context: ReplicaContext,
  test: RedTest,
  runTest: RunTest,
  start: Start,
): Promise<Finding> {
  const { launch, task, port, stage, channel } = context
  const examination = await examine(stage, runTest, test, port.realm.process.env)
  if (examination.kind !== 'examined') return examination
  const { diagnosis, trace } = examination
  const inputs = describeInputs(diagnosis.inputs, launch.root)
  const setup = await loadSetup(context)
  // A large input takes seconds to trace, and as long to read. The supervisor takes silence for a hang.
  await channel.request('replaying', {})
  const whole = startSessionFor(context, setup, inputs, hintOf(test))
  await channel.request('replaying', {})
  let precedents: StoredKnownCause[] = []
  const witnesses = witnessesFor(context, setup, test, runTest, examination, () => precedents)

  const original = await witnesses.play(whole.original)
  if (original.blocked.length > 0) return declined(reasons.blocked(original.blocked))
  if (original.line !== 'broke') return declined(reasons.UNSTABLE)
  const play = async (trial: Trial): Promise<Run> => {
    const run = await witnesses.play(trial)
    return run.isUntidy && !original.isUntidy ? { ...run, line: 'missed' } : run
  }
  const baseline = await witnesses.runOnBaseline(whole.original)
  const oracle = chooseOracle({ ...witnesses, play }, original, baseline)
  if (typeof oracle === 'string') return declined(reasons.fixedExpectation(oracle))
  const judgedAt = clock.now()
  if ((await oracle.judge(whole.original)).verdict !== 'fails') return declined(reasons.UNSTABLE)

  // Making the values of a large input can take far longer than running the test on them.
  const milliseconds = Math.max(original.milliseconds, clock.now() - judgedAt)
  const size = whole.best().sizeBefore
  await channel.request('search', {
    name: inputs[0]?.name ?? '',
    milliseconds,
    size,
    secrets: secretsOf(context),
  })
  const { isWeak } = oracle
  const signature = signatureOf(diagnosis, original.error, test.place)
  const searched = await searchOrRecall({
    start,
    signature,
    inputs,
    oracle,
    channel,
    options: launch.options,
    original: whole.original,
    judgement: `${diagnosis.kind} ${'revision' in baseline}`,
    confirmations: confirmationsFor(original.milliseconds),
    open(known) {
      precedents = known
      return whole.restart({
        generalize: launch.options.generalize && !isWeak,
        deleteOnly: isWeak,
        knownCauses: precedents,
      })
    },
  })
  const { outcome, report, log, examples, memo } = searched
  if (!outcome.confirmed) return declined(reasons.UNSTABLE)
  const isEmpty = outcome.inputs.every(({ empty }, index) => empty || inputs[index]?.keysOnly)
  const hasPassed = log.some(({ answer }) => answer === 'passes')
  if (isEmpty && (isWeak || !hasPassed)) return declined(reasons.INDEPENDENT)
  if (outcome.sizeAfter >= outcome.sizeBefore && !outcome.pattern) {
    return declined(outcome.complete ? reasons.ALREADY_MINIMAL : reasons.NO_GAIN_IN_TIME)
  }
  // An input on which old and new code agree does not meet the test's fixed expectation for that.
  if (diagnosis.kind === 'fixed') for (const input of report.inputs) input.passes = undefined
  const material = { testFile: task.testFile, realm: port.realm, trace, diagnosis, inputs, examples }
  return withKeepsakes(searched, signature, () => ({
    regressionTest: isWeak || task.earlierTests.length > 0 ? undefined : regressionTestFor(material),
    legacy: { memo, precedent: outcome.complete && !isWeak && !isEmpty ? outcome.knownCause?.() : undefined },
  }))
}

/** From the user's run, so that a replica that is started again gets the same. */
const hintOf = ({ message, diff = '' }: RedTest): string => hintFromText(`${message}\n${diff}`)

export const declined = (reason: string): Finding => ({ kind: 'declined', reason })

function witnessesFor(
  { stage, channel }: ReplicaContext,
  { sameFailure }: SetupOptions,
  test: RedTest,
  runTest: RunTest,
  { diagnosis, script, substitution, subjects }: Examination,
  precedents: () => StoredKnownCause[],
): Witnesses {
  const inputs = diagnosis.inputs.map(({ flow, keysOnly }) => ({ address: addressOf(flow), keysOnly }))
  const setting: BaselineSetup = { script, subjects, inputs, hint: hintOf(test) }
  return {
    diagnosis,
    place: test.place,
    sameFailure,
    play: async (trial) => {
      const played = await stage.play(runTest, script, substitution, trial.values())
      return { ...played, input: trial.text() }
    },
    runOnBaseline: ({ key }, answers) =>
      channel.request('runOnBaseline', { test: test.id, setting, key, answers, precedents: precedents() }),
  }
}
