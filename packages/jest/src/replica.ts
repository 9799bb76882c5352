/** The main process of a replica: the user's own Jest and config, on one file. */

import { ANNOUNCE, announcing, instrument } from '@boildown/analysis'
import type { Job } from '@boildown/protocol'
import { Agent, resolveDeleted, runReplica, serveOldFiles } from '@boildown/replica'
import { driveCircus } from './circus.ts'
import { JestInternals, takeSuppressedError } from './internals.ts'
import type { Launch } from './launch.ts'
import { loadModule } from './load.ts'

async function main(job: Job<Launch>): Promise<void> {
  const { root, testFile, oldFiles, cache } = job
  if (oldFiles) serveOldFiles(oldFiles)
  const jest = new JestInternals(job.runner)
  const hasProperty = !oldFiles && job.tests.some(({ property }) => property)
  let agent: Agent | undefined
  if (oldFiles) jest.hookResolver((specifier, folder) => resolveDeleted(specifier, folder, oldFiles))
  await jest.hookTransforms({
    cache,
    // Until the agent is there, nothing would answer the hooks of instrumented code.
    source: (source, file) =>
      (hasProperty && announcing(source, file)) ||
      (agent && instrument(source, { file, root, testFile }).code),
  })
  jest.hookEnvironment(async (environment) => {
    const { global: realm, moduleMocker, fakeTimersModern: timers } = environment
    realm.process.exit = (code) => {
      throw new Error(`process.exit(${code}) was called`)
    }
    agent = await Agent.start(job, {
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
    const adopt = (exports: unknown): void => agent?.properties.adopt(exports)
    // `setupFiles` have run by now, and may have loaded a copy.
    for (const exports of Reflect.get(realm, Symbol.for(ANNOUNCE)) ?? []) adopt(exports)
    Reflect.set(realm, Symbol.for(ANNOUNCE), { push: adopt })
    driveCircus(environment, agent)
  })
  const failure = await jest.run(testFile)
  if (failure) console.error(failure)
}

runReplica(main)
