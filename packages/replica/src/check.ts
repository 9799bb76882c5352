/** Runs a result once, in a file that was loaded anew, and says what it saw. */
import { classOf } from '@boildown/analysis'
import type { SmallerRun } from '@boildown/protocol'
import type { ReplicaContext } from './context.ts'
import type { RunTest } from './runner-port.ts'

export async function checkSmallerTest(
  { executor, channel }: ReplicaContext,
  test: string,
  { plan, edits }: SmallerRun,
  runTest: RunTest,
): Promise<void> {
  executor.edit(edits)
  const { line, outcome } = await executor.runCandidate(runTest, plan)
  await channel.request('checked', { test, observation: { line, outcome } })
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
