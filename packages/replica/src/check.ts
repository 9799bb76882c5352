/** Runs a test once, in a file that was loaded anew, and says what it saw. */
import { basename } from 'node:path'
import { COVERED, classOf } from '@boildown/analysis'
import { describeError, stackOf, textField } from '@boildown/failure'
import { digest, maskSecrets } from '@boildown/formats'
import type { Checked, SmallerRun } from '@boildown/protocol'
import type { ReplicaContext } from './context.ts'
import { essenceOf } from './executor/capture.ts'
import { SeedReplayHooks } from './fast-check/hooks.ts'
import { resembles } from './resembles.ts'
import type { RunTest } from './runner-port.ts'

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

export function startCoverage(realm: object): void {
  Reflect.set(realm, COVERED, new Set())
}

/** `test` is the id of one of the task's, or the index of an added one. A property gets the seed that it failed with. */
export async function checkTest(
  context: ReplicaContext,
  test: string | number,
  runTest: RunTest,
): Promise<void> {
  const { executor, channel, task, port, properties } = context
  const red = task.tests.find(({ id }) => id === test)
  const before = takeCoverage(port.realm)
  properties.hooks = red?.property && new SeedReplayHooks(red.property)
  const { errors, blocked, skipped } = await executor.runPlain(runTest)
  properties.hooks = undefined
  const [error] = errors
  const line = blocked.length > 0 || skipped ? 'not reached' : errors.length > 0 ? 'failed' : 'passed'
  const observation: Checked = { line, error: classOf(error) }
  if (task.covered) observation.coverage = { before, during: takeCoverage(port.realm) }
  if (line === 'failed') {
    observation.failure = {
      isAsReported: !red || resembles(error, red.message),
      summary: maskSecrets(describeError(error)),
      testLine: stackOf(error).frames.find(({ file }) => basename(file) === basename(task.testFile))?.line,
      hash: digest(
        ['name', 'message', 'diff'].map((name) => textField(error, name) ?? describeError(error)).join(),
      ),
    }
  }
  await channel.request('checked', { test, observation })
}

function takeCoverage(realm: object): string[] {
  const covered: Set<string> | undefined = Reflect.get(realm, COVERED)
  const probes = [...(covered ?? [])]
  covered?.clear()
  return probes
}
