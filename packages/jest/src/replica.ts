/** The main process of a replica: the user's own Jest and config. */

import { ANNOUNCE, announcing } from '@boildown/analysis'
import type { Launch, Task } from '@boildown/protocol'
import {
  Agent,
  resolveDeleted,
  runReplica,
  type StartedRunner,
  serveSources,
  transformFor,
} from '@boildown/replica'
import { driveCircus } from './circus.ts'
import { type Environment, JestInternals, takeSuppressedError } from './internals.ts'
import type { JestLaunch } from './launch.ts'
import { loadModule } from './load.ts'

async function startJest(launch: Launch<JestLaunch>): Promise<StartedRunner> {
  const { sources, cache } = launch
  const transform = transformFor(launch)
  if (sources) serveSources(sources)
  const jest = new JestInternals(launch.runner)
  let task: Task | undefined
  let agent: Agent | undefined
  if (sources) jest.hookResolver((specifier, folder) => resolveDeleted(specifier, folder, sources))
  await jest.hookTransforms({
    cache,
    source(source, file) {
      const hasProperty = task?.role === 'reduce' && task.tests.some(({ property }) => property)
      const announced = hasProperty ? announcing(source, file) : undefined
      // Until the agent is there, nothing would answer the hooks of instrumented code.
      return announced ?? transform(source, file, agent?.task)
    },
  })
  jest.hookEnvironment(async (environment) => {
    agent = await startAgent(launch, environment)
  })
  return {
    run(next) {
      ;[task, agent] = [next, undefined]
      return jest.run(next.testFile)
    },
  }
}

async function startAgent(launch: Launch, environment: Environment): Promise<Agent> {
  const { global: realm, moduleMocker, fakeTimersModern: timers } = environment
  realm.process.exit = (code) => {
    throw new Error(`process.exit(${code}) was called`)
  }
  const agent = await Agent.start(launch, {
    realm,
    takeSoftError: () => takeSuppressedError(environment),
    load: loadModule,
    mocks: {
      clearAll: () => moduleMocker?.clearAllMocks(),
      usesFakeTimers: () => timers?._fakingTime === true,
      useRealTimers: () => timers?.useRealTimers(),
      clearTimers: () => timers?.clearAllTimers(),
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
