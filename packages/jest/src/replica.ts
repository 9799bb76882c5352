/** The main process of a replica: the user's own Jest and config. */

import { readFileSync } from 'node:fs'
import { ANNOUNCE, announcing } from '@boildown/analysis'
import type { Launch } from '@boildown/protocol'
import {
  Agent,
  resolveDeleted,
  runReplica,
  type StartedRunner,
  serveSources,
  Transformer,
} from '@boildown/replica'
import { driveCircus, runOnly } from './circus.ts'
import { type Environment, JestInternals, takeSuppressedError } from './internals.ts'
import type { JestLaunch } from './launch.ts'
import { loadModule } from './load.ts'
import { deferTypeChecker } from './ts-jest.ts'

async function startJest(launch: Launch<JestLaunch>): Promise<StartedRunner> {
  const { isBaseline, cache } = launch
  const transformer = new Transformer(launch)
  const served = transformer.sources
  if (isBaseline) serveSources(served)
  const jest = new JestInternals(launch.runner)
  /** The tests to run of a file that comes before the task's own. */
  let earlier: string[] | undefined
  let agent: Agent | undefined
  /** In a spare replica, Jest has read the test file before it was edited. */
  let staleFile: string | undefined
  if (isBaseline) jest.hookResolver((specifier, folder) => resolveDeleted(specifier, folder, served))
  deferTypeChecker(launch.runner.config)
  await jest.hookTransforms({
    cache,
    source(given, file) {
      const source = file === staleFile ? readFileSync(file, 'utf8') : given
      const { task } = transformer
      const hasProperty = !task || (task.role !== 'baseline' && task.tests.some(({ property }) => property))
      const announced = hasProperty ? announcing(source, file) : undefined
      // Until the agent is there, nothing would answer the hooks of instrumented code.
      return (
        announced ??
        transformer.transform(source, file, agent?.task) ??
        (source === given ? undefined : source)
      )
    },
  })
  jest.hookEnvironment(async (environment) => {
    environment.global.process.exit = (code) => {
      throw new Error(`process.exit(${code}) was called`)
    }
    if (earlier) runOnly(environment, earlier)
    else agent = await startAgent(launch, environment)
  })
  return {
    async warmUp(testFile) {
      staleFile = testFile
      await jest.warmUp(testFile, transformer.rehearse(testFile) ?? '')
    },
    accept: (next) => void transformer.accept(next),
    async run(testFile) {
      agent = undefined
      transformer.begin(testFile)
      for (const each of transformer.task?.earlierFiles ?? []) {
        earlier = each.tests
        await jest.run(each.testFile)
      }
      earlier = undefined
      return jest.run(testFile)
    },
  }
}

async function startAgent(launch: Launch, environment: Environment): Promise<Agent> {
  const { global: realm, moduleMocker, fakeTimersModern: timers } = environment
  const agent = await Agent.start(launch, {
    realm,
    takeSoftError: () => takeSuppressedError(environment),
    load: loadModule,
    mocks: {
      clearAll: () => moduleMocker?.clearAllMocks(),
      usesFakeTimers: () => timers?._fakingTime === true,
      useRealTimers: () => timers?.useRealTimers(),
      clearTimers: () => timers?.clearAllTimers(),
      fakeTime: () => (timers?._fakingTime ? timers.now() : undefined),
      setFakeTime: (time) => timers?.setSystemTime(time),
    },
  })
  const adopt = (exports: unknown): void => agent.properties.adopt(exports)
  // `setupFiles` have run by now, and may have loaded a copy.
  for (const exports of Reflect.get(realm, Symbol.for(ANNOUNCE)) ?? []) adopt(exports)
  Reflect.set(realm, Symbol.for(ANNOUNCE), { push: adopt })
  driveCircus(environment, agent)
  return agent
}

runReplica(startJest)
