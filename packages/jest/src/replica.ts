/** The main process of a replica: the user's own Jest and config, on one file. */

import { ANNOUNCE, announcing, instrument } from '@boildown/analysis'
import { readJob } from '@boildown/protocol'
import { Agent, dieWithParent, resolveDeleted, serveOldFiles } from '@boildown/replica'
import { driveCircus } from './circus.ts'
import { JestInternals, takeSuppressedError } from './internals.ts'
import type { Launch } from './launch.ts'
import { loadModule } from './load.ts'

async function main(): Promise<void> {
  dieWithParent()
  const job = readJob<Launch>()
  const { root, testFile, oldFiles, cache } = job
  if (oldFiles) serveOldFiles(oldFiles)
  const jest = new JestInternals(job.runner)
  const hasProperty = !oldFiles && job.tests.some(({ property }) => property)
  let agent: Agent | undefined
  if (oldFiles) jest.hookResolver((specifier, folder) => resolveDeleted(specifier, folder, oldFiles))
  await jest.hookTransforms({
    cache,
    // Until the agent is there, nothing would answer the hooks.
    source: (source, file) =>
      agent &&
      ((hasProperty && announcing(source, file)) || instrument(source, { file, root, testFile }).code),
    exempt: (work) => (agent?.guard ? agent.guard.exempt(work) : work()),
    exemptAsync: (work) => (agent?.guard ? agent.guard.exemptAsync(work) : work()),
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
    Reflect.set(realm, Symbol.for(ANNOUNCE), (exports: unknown) => agent?.properties.adopt(exports))
    driveCircus(environment, agent)
  })
  const failure = await jest.run(testFile)
  if (failure) console.error(failure)
}

main()
  .catch((error) => console.error(error))
  .finally(() => process.exit())
