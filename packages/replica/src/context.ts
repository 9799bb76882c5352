import { dirname } from 'node:path'
import { resolveSetupOptions, type SessionOptions, type SetupOptions } from '@boildown/driver'
import { knownSecrets, noteEnvFiles, noteVariables, type Variable } from '@boildown/formats'
import type { Channel, Finding, Launch, RedTest, Start, Task } from '@boildown/protocol'
import type { TestExecutor } from './executor/executor.ts'
import type { PropertyInterceptor } from './fast-check/interceptor.ts'
import type { RunnerPort, RunTest } from './runner-port.ts'

/** What a replica works with, on any of its tests. */
export interface ReplicaContext {
  launch: Launch
  task: Task
  port: RunnerPort
  executor: TestExecutor
  channel: Channel
  properties: PropertyInterceptor
}

/** The work on one red test. */
export interface Work {
  context: ReplicaContext
  test: RedTest
  runTest: RunTest
  /** `stopAt` is when its `timeLeft` ends. */
  start: Start & { stopAt: number }
  /** How many searches it has begun: one for each choice of what to reduce. */
  choices: number
}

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

export const declined = (reason: string): Finding => ({ kind: 'declined', reason })
