/** The main process of a replica: the user's own Vitest and config. */

import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { Guard } from '@boildown/guard'
import { withSlashes } from '@boildown/paths'
import type { Launch } from '@boildown/protocol'
import {
  oldCopyOf,
  resolveDeleted,
  runReplica,
  type StartedRunner,
  serveSources,
  Transformer,
} from '@boildown/replica'
import type * as VitestNode from 'vitest/node'
import {
  confine,
  hookSources,
  initialise,
  NO_MODULE_CACHE,
  nameEnvironmentFiles,
  removeReporters,
  runInOrder,
  shareWorker,
  workerFolders,
} from './internals.ts'
import type { VitestLaunch } from './launch.ts'
import { serveTransformed, type Transformed } from './transformed.ts'

/** The flags that choose files, write output or wait for a person. */
const NOT_FOR_REPLICAS =
  /^(shard|changed|related|reporters?|outputFile|coverage|update|u|ui|open|api|inspect\w*|standalone|mergeReports|typecheck|bail|w|r|c|--)$/

async function startVitest(replica: Launch<VitestLaunch>, guard: Guard | undefined): Promise<StartedRunner> {
  const { isBaseline, runner: launch } = replica
  const transformer = new Transformer(replica)
  for (const folder of workerFolders(launch.distPath)) guard?.allowScriptsIn(folder)
  // Vite keeps its own copies of some of these functions as it loads. The config loads before any task, so it is today's.
  const served = transformer.sources
  if (isBaseline) serveSources(served)
  const { createVitest, parseCLI }: typeof VitestNode = await import(
    pathToFileURL(join(launch.distPath, 'node.js')).href
  )
  const flags = Object.entries(parseCLI(['vitest', ...launch.argv], { allowUnknownOptions: true }).options)
  const options = Object.fromEntries(flags.filter(([name]) => !NOT_FOR_REPLICAS.test(name)))
  const vitest = await createVitest('test', {
    ...options,
    ...NO_MODULE_CACHE,
    // Another project may need a browser, or a server of its own.
    project: launch.project ? [launch.project] : undefined,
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
  removeReporters(vitest)
  const project = vitest.getProjectByName(launch.project)
  for (const each of new Set([vitest.getRootProject(), project]))
    confine(each, withSlashes(join(import.meta.dirname, 'vitest-setup.mjs')))
  for (const [key, value] of Object.entries(launch.provided)) project.provide(key as never, value as never)
  let transformed: Transformed = new Map()
  hookSources(project, {
    transform: (source, id) =>
      id.includes('?') ? undefined : transformer.transform(source, id, transformer.task),
    resolve: (specifier, importer) => resolveDeleted(specifier, dirname(importer), served),
  })
  serveTransformed(
    project,
    () => transformed,
    (source, id) =>
      !oldCopyOf(id, served) && transformer.transform(source, id, transformer.task) === undefined,
  )
  nameEnvironmentFiles(project)
  let files: string[] = []
  runInOrder(vitest, () => files)
  await initialise(vitest)
  return {
    warmUp: (testFile) => void transformer.rehearse(testFile),
    accept(next) {
      for (const file of transformer.accept(next)) vitest.invalidateFile(withSlashes(file))
      transformed = (next.transformed as Transformed | undefined) ?? transformed
    },
    async run(testFile) {
      for (const file of transformer.begin(testFile)) vitest.invalidateFile(file)
      files = [...(transformer.task?.earlierFiles ?? []).map((each) => each.testFile), testFile]
      shareWorker(vitest, project, files.length > 1)
      return firstError(
        await vitest.runTestSpecifications(files.map((file) => project.createSpecification(file))),
      )
    },
    // This waits for the environment's teardown, and removes Vitest's temporary folder.
    close: () => Promise.race([vitest.close(), setTimeout(vitest.config.teardownTimeout)]),
  }
}

function firstError({ testModules, unhandledErrors }: VitestNode.TestRunResult): string | undefined {
  const suites = testModules.flatMap((module) => [module, ...module.children.allSuites()])
  const [error] = [...suites.flatMap((each) => each.errors()), ...unhandledErrors]
  if (error === undefined) return undefined
  const { name, message } = Object(error).cause ?? error
  return `${name}: ${message}`
}

runReplica(startVitest)
