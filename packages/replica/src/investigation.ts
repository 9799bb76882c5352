/** The new replica's work on one red test, from its first run to its finding. */
import {
  type Answer,
  hintFromText,
  resolveSetupOptions,
  type Session,
  type SessionOptions,
  type SetupOptions,
  startSession,
  type Trial,
} from '@boildown/api'
import type { Channel } from './channel.ts'
import { type Examination, examine } from './examination.ts'
import { addressOf, type DescribedInput, describeInputs } from './input/describe.ts'
import type { Run } from './judge/judges.ts'
import { chooseOracle, type Witnesses } from './oracle.ts'
import type { Stage } from './play/stage.ts'
import type { PropertyTap } from './property/tap.ts'
import type { Finding, Job, RedTest, Setting } from './protocol.ts'
import * as reasons from './reasons.ts'
import type { RunnerPort, RunTest } from './runner-port.ts'
import { search } from './search.ts'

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

export function sessionOptionsFor({ job, port }: Workplace, setup: SetupOptions): SessionOptions {
  return {
    ...job.options,
    ...(setup.format && { format: setup.format }),
    tuning: { ...job.options.tuning, ...setup.tuning },
    realm: port.realm,
    root: job.root,
  }
}

export function startSessionFor(
  workplace: Workplace,
  setup: SetupOptions,
  inputs: DescribedInput[],
  hint: string,
  isWeak = false,
): Session {
  const options = { ...sessionOptionsFor(workplace, setup), hint: () => hint }
  return startSession(inputs, { ...options, generalize: options.generalize && !isWeak, deleteOnly: isWeak })
}

export async function investigate(
  workplace: Workplace,
  test: RedTest,
  runTest: RunTest,
  answers: Answer[],
): Promise<Finding> {
  const { job, port, stage, channel } = workplace
  const examination = await examine(stage, runTest, test, port.realm.process.env)
  if (examination.kind !== 'examined') return examination
  const { diagnosis } = examination
  const inputs = describeInputs(diagnosis.inputs, job.root)
  const setup = await loadSetup(workplace)
  const whole = startSessionFor(workplace, setup, inputs, hintOf(test))
  const witnesses = witnessesFor(workplace, setup, test, runTest, examination)

  const original = await witnesses.play(whole.original)
  if (original.blocked.length > 0) return declined(reasons.blocked(original.blocked))
  if (original.line !== 'broke') return declined(reasons.UNSTABLE)
  const play = async (trial: Trial): Promise<Run> => {
    const run = await witnesses.play(trial)
    return run.isUntidy && !original.isUntidy ? { ...run, line: 'missed' } : run
  }
  const oracle = chooseOracle({ ...witnesses, play }, original, await witnesses.askOld(whole.original))
  if (typeof oracle === 'string') return declined(reasons.fixedExpectation(oracle))
  if ((await oracle.judge(whole.original)).verdict !== 'fails') return declined(reasons.UNSTABLE)

  const { milliseconds } = original
  await channel.request('search', { name: inputs[0]?.name ?? '', milliseconds })
  const session = oracle.isWeak ? startSessionFor(workplace, setup, inputs, hintOf(test), true) : whole
  const confirmations = confirmationsFor(milliseconds)
  const { outcome, report } = await search({ session, inputs, oracle, channel, answers, confirmations })
  if (!outcome.confirmed) return declined(reasons.UNSTABLE)
  const isEmpty = outcome.inputs.every(({ empty }, index) => empty || inputs[index]?.keysOnly)
  if (isEmpty && (oracle.isWeak || !answers.includes('passes'))) return declined(reasons.INDEPENDENT)
  if (outcome.sizeAfter >= outcome.sizeBefore && !outcome.pattern) {
    return declined(outcome.complete ? reasons.ALREADY_MINIMAL : reasons.NO_GAIN_IN_TIME)
  }
  // An input on which old and new code agree does not meet the test's fixed expectation for that.
  if (diagnosis.kind === 'fixed') for (const input of report.inputs) input.passes = undefined
  return { kind: 'report', report }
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
    askOld: ({ key }, answers) => channel.request('askOld', { test: test.id, setting, key, answers }),
  }
}
