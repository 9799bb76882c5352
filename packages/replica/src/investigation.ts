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
import type { Channel, Finding, Job, RedTest, Setting, Start } from '@boildown/protocol'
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
export interface Workplace {
  job: Job
  port: RunnerPort
  stage: Stage
  channel: Channel
  properties: PropertyTap
}

/** A flaky test fails twice by chance too often, so a quick one is checked many times. */
export const confirmationsFor = (milliseconds: number): number => (milliseconds < 30 ? 10 : 2)

export async function loadSetup({ job, port }: Workplace): Promise<SetupOptions> {
  const { setup } = job.options
  return setup === undefined ? {} : resolveSetupOptions(await port.load(setup))
}

/** Jest gives a test its own copy of the environment, which is the one that dotenv fills. */
export function secretsOf({ job, port }: Workplace): Variable[] {
  noteVariables(Object.entries(port.realm.process.env))
  noteEnvFiles(dirname(job.testFile))
  return knownSecrets()
}

export function withoutSecrets(workplace: Workplace, finding: Finding): Finding {
  secretsOf(workplace)
  return maskSecrets(finding)
}

export function sessionOptionsFor(workplace: Workplace, setup: SetupOptions): SessionOptions {
  const { job, port } = workplace
  secretsOf(workplace)
  return {
    ...job.options,
    ...(setup.format && { format: setup.format }),
    tuning: { ...job.options.tuning, ...setup.tuning },
    realm: port.realm,
    root: job.root,
    rechecks: true,
  }
}

export function startSessionFor(
  workplace: Workplace,
  setup: SetupOptions,
  inputs: DescribedInput[],
  hint: string,
  { precedents }: { precedents?: StoredKnownCause[] } = {},
): Session {
  return startSession(inputs, {
    ...sessionOptionsFor(workplace, setup),
    hint: () => hint,
    knownCauses: precedents,
  })
}

export async function investigate(
  workplace: Workplace,
  test: RedTest,
  runTest: RunTest,
  start: Start,
): Promise<Finding> {
  const { job, port, stage, channel } = workplace
  const examination = await examine(stage, runTest, test, port.realm.process.env)
  if (examination.kind !== 'examined') return examination
  const { diagnosis, trace } = examination
  const inputs = describeInputs(diagnosis.inputs, job.root)
  const setup = await loadSetup(workplace)
  // A large input takes seconds to trace, and as long to read. The supervisor takes silence for a hang.
  await channel.request('replaying', {})
  const whole = startSessionFor(workplace, setup, inputs, hintOf(test))
  await channel.request('replaying', {})
  let precedents: StoredKnownCause[] = []
  const witnesses = witnessesFor(workplace, setup, test, runTest, examination, () => precedents)

  const original = await witnesses.play(whole.original)
  if (original.blocked.length > 0) return declined(reasons.blocked(original.blocked))
  if (original.line !== 'broke') return declined(reasons.UNSTABLE)
  const play = async (trial: Trial): Promise<Run> => {
    const run = await witnesses.play(trial)
    return run.isUntidy && !original.isUntidy ? { ...run, line: 'missed' } : run
  }
  const baseline = await witnesses.askOld(whole.original)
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
    secrets: secretsOf(workplace),
  })
  const { isWeak } = oracle
  const signature = signatureOf(diagnosis, original.error, test.place)
  const searched = await searchOrRecall({
    start,
    signature,
    inputs,
    oracle,
    channel,
    options: job.options,
    original: whole.original,
    judgement: `${diagnosis.kind} ${'revision' in baseline}`,
    confirmations: confirmationsFor(original.milliseconds),
    open(known) {
      precedents = known
      return whole.restart({
        generalize: job.options.generalize && !isWeak,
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
  const material = { testFile: job.testFile, realm: port.realm, trace, diagnosis, inputs, examples }
  return withKeepsakes(searched, signature, () => ({
    regressionTest: isWeak || job.withEarlierTests ? undefined : regressionTestFor(material),
    legacy: { memo, precedent: outcome.complete && !isWeak && !isEmpty ? outcome.knownCause?.() : undefined },
  }))
}

/** From the user's run, so that a replica that is started again gets the same. */
const hintOf = ({ message, diff = '' }: RedTest): string => hintFromText(`${message}\n${diff}`)

export const declined = (reason: string): Finding => ({ kind: 'declined', reason })

function witnessesFor(
  { stage, channel }: Workplace,
  { sameFailure }: SetupOptions,
  test: RedTest,
  runTest: RunTest,
  { diagnosis, script, substitution, subjects }: Examination,
  precedents: () => StoredKnownCause[],
): Witnesses {
  const inputs = diagnosis.inputs.map(({ flow, keysOnly }) => ({ address: addressOf(flow), keysOnly }))
  const setting: Setting = { script, subjects, inputs, hint: hintOf(test) }
  return {
    diagnosis,
    place: test.place,
    sameFailure,
    play: async (trial) => {
      const played = await stage.play(runTest, script, substitution, trial.values())
      return { ...played, input: trial.text() }
    },
    askOld: ({ key }, answers) =>
      channel.request('askOld', { test: test.id, setting, key, answers, precedents: precedents() }),
  }
}
