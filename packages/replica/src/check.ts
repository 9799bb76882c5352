/** Runs a result once, in a file that was loaded anew, and says what it saw. */
import { classOf, type Observation } from '@boildown/analysis'
import type { SmallerRun } from '@boildown/protocol'
import type { ReplicaContext } from './context.ts'
import type { RunTest } from './runner-port.ts'

/** What two runs of a smaller test must agree on. */
export const essenceOf = ({ line, outcome, page }: Observation): Observation => ({
  line,
  outcome: page ? { value: page.texts } : outcome,
})

export async function checkSmallerTest(
  { executor, channel }: ReplicaContext,
  test: string,
  { plan, edits }: SmallerRun,
  runTest: RunTest,
): Promise<void> {
  executor.edit(edits)
  const observation = essenceOf(await executor.runCandidate(runTest, plan))
  await channel.request('checked', { test, observation })
}

export async function checkAddedTest(
  { executor, channel }: ReplicaContext,
  index: number,
  runTest: RunTest,
): Promise<void> {
  const { errors, blocked } = await executor.runPlain(runTest)
  const [error] = errors
  const line = blocked.length > 0 ? 'not reached' : errors.length > 0 ? 'failed' : 'passed'
  await channel.request('checked', { test: index, observation: { line, error: classOf(error) } })
}
