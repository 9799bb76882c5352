/** Runs a red test again where one run has not failed, until the driver takes over. */
import { NO_EDITS } from '@boildown/analysis'
import { isMixed, MOST_RETRIES, Retries } from '@boildown/driver'
import { type Finding, reasons } from '@boildown/protocol'
import { clock, type Tally } from '@boildown/report'
import type { Work } from './context.ts'
import { resembles } from './resembles.ts'

/** After this many failures in a row, a test that passed at first is taken to be broken by its own runs. */
const LONGEST_STREAK = 12

export type Rerun = Pick<Work, 'context' | 'start'>

function retriesFor({ context, start }: Rerun, most = MOST_RETRIES): Retries {
  const { timeLimit, maxRuns = Infinity } = context.launch.options
  const runsLeft = maxRuns - context.executor.runs
  return new Retries(Math.min(timeLimit, (start.stopAt - clock.now()) / 2), Math.min(most, runsLeft))
}

/** Gives the first run that is `isSettled`, or else the last. One that is not the first shows the test to be unsteady. */
export async function runUntil<Run>(
  work: Rerun,
  run: () => Promise<Run>,
  isSettled: (run: Run) => boolean,
  most?: number,
): Promise<Run> {
  const { channel, executor } = work.context
  const retries = retriesFor(work, most)
  const result = await retries.untilFailure(() => {
    if (retries.tally.runs > 0) channel.notify('alive', {})
    return run()
  }, isSettled)
  executor.isUnsteady ||= isMixed(retries.tally)
  return result
}

/** Whether the test as it stands fails as it did in the user's run. */
export async function failsPlain({ context, runTest, test }: Work): Promise<boolean> {
  context.channel.notify('alive', {})
  const { errors, blocked } = await context.executor.runPlain(runTest)
  return errors.length > 0 && blocked.length === 0 && resembles(errors[0], test.message)
}

/**
 * For a test whose first run has not failed. It is unsteady only if it fails and then passes again: one that
 * goes on failing has been broken by its own runs, as an earlier test may have broken it.
 */
export async function probe(work: Rerun, fails: () => Promise<boolean>): Promise<Tally> {
  const retries = retriesFor(work)
  for (let hasRoom = retries.note(false); hasRoom && retries.tally.failed < LONGEST_STREAK; ) {
    const hasFailed = await fails()
    hasRoom = retries.note(hasFailed) || (hasFailed && retries.tally.failed === 1)
    if (hasFailed || retries.tally.failed === 0) continue
    work.context.executor.isUnsteady = true
    break
  }
  return retries.tally
}

/** Where an unsteady test gets no report, its rate is what there is to say. */
export async function withRate(work: Work, finding: Finding): Promise<Finding> {
  const { executor } = work.context
  if (!executor.isUnsteady || (finding.kind !== 'declined' && finding.kind !== 'no input')) return finding
  executor.edit(NO_EDITS)
  const retries = retriesFor(work)
  while (retries.note(await failsPlain(work)));
  const reason = finding.kind === 'declined' ? finding.reason : reasons.UNSTEADY_WITHOUT_INPUT
  return declinedWithRate(reason, retries.tally)
}

/** The other strategies judge by single runs, so they must leave the test alone. */
export const declinedWithRate = (reason: string, tally: Tally): Finding => ({
  kind: 'declined',
  reason: reasons.withRate(reason, tally),
  isLeftAlone: true,
})
