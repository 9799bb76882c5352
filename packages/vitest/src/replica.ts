/** The main process of a replica: the user's own Vitest and config, on one file. */
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { instrument } from '@boildown/analysis'
import type { Guard } from '@boildown/guard'
import type { Job } from '@boildown/protocol'
import { resolveDeleted, runReplica, serveOldFiles } from '@boildown/replica'
import type * as VitestNode from 'vitest/node'
import {
  confine,
  hookSources,
  initialise,
  NO_MODULE_CACHE,
  removeReporters,
  workerFolders,
} from './internals.ts'
import type { Launch } from './launch.ts'

/** The flags that choose files, write output or wait for a person. */
const NOT_FOR_REPLICAS =
  /^(shard|changed|related|reporters?|outputFile|coverage|update|u|ui|open|api|inspect\w*|standalone|mergeReports|typecheck|bail|w|r|c|--)$/

async function main(job: Job<Launch>, guard: Guard | undefined): Promise<void> {
  const { root, testFile, oldFiles = {}, runner: launch } = job
  for (const folder of workerFolders(launch.distPath)) guard?.allowScriptsIn(folder)
  const { createVitest, parseCLI }: typeof VitestNode = await import(
    pathToFileURL(join(launch.distPath, 'node.js')).href
  )
  const flags = Object.entries(parseCLI(['vitest', ...launch.argv], { allowUnknownOptions: true }).options)
  const options = Object.fromEntries(flags.filter(([name]) => !NOT_FOR_REPLICAS.test(name)))
  const vitest = await createVitest('test', {
    ...options,
    ...NO_MODULE_CACHE,
    root: launch.root,
    config: launch.configFile ?? false,
    mode: launch.mode,
    sequence: { ...options.sequence, seed: launch.seed },
    watch: false,
    run: true,
    cache: false,
    ui: false,
    api: false,
    silent: true,
    // In place of the user's, whose constructors may already write.
    ...{ reporter: 'dot' },
    coverage: { enabled: false },
  })
  // The config has loaded by now, so it is today's.
  serveOldFiles(oldFiles)
  removeReporters(vitest)
  const project = vitest.getProjectByName(launch.project)
  for (const each of new Set([vitest.getRootProject(), project]))
    confine(each, join(import.meta.dirname, 'vitest-setup.mjs'))
  for (const [key, value] of Object.entries(launch.provided)) project.provide(key as never, value as never)
  hookSources(project, {
    transform: (source, id) =>
      id.includes('?') ? undefined : instrument(source, { file: id, root, testFile }).code,
    resolve: (specifier, importer) => resolveDeleted(specifier, dirname(importer), oldFiles),
  })
  await initialise(vitest)
  const { testModules, unhandledErrors } = await vitest.runTestSpecifications([
    project.createSpecification(testFile),
  ])
  const suites = testModules.flatMap((module) => [module, ...module.children.allSuites()])
  for (const error of [...suites.flatMap((each) => each.errors()), ...unhandledErrors]) {
    const { name, message } = Object(error).cause ?? error
    console.error(`${name}: ${message}`)
  }
  // This waits for the environment's teardown, and removes Vitest's temporary folder.
  await Promise.race([vitest.close(), setTimeout(vitest.config.teardownTimeout)])
}

runReplica(main)
