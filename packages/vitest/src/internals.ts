/** Every use of Vitest's and Vite's undocumented parts in a main process. The version matrix holds each one. */
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { debugError } from '@boildown/debug'
import { withSlashes } from '@boildown/paths'
import { attempt } from '@boildown/protocol'
import type { TestAnnotation } from 'vitest'
import type { Reporter, TestProject, TestSpecification, Vitest } from 'vitest/node'

const reportersOf = (vitest: Vitest): Reporter[] => Reflect.get(vitest, 'reporters') ?? []

/** For after the configured reporters have been made. */
export function addReporterLate(vitest: Vitest, reporter: Reporter): void {
  reportersOf(vitest).push(reporter)
}

export function removeReporters(vitest: Vitest): void {
  reportersOf(vitest).length = 0
}

interface TestRun {
  recordArtifact?(id: string, artifact: object): Promise<unknown>
  /** In Vitest 3. */
  annotate?(id: string, annotation: TestAnnotation): Promise<unknown>
}

/** As `context.annotate` does, which only a running test can call. */
export async function annotate(vitest: Vitest, id: string, annotation: TestAnnotation): Promise<void> {
  const run: TestRun | undefined = Reflect.get(vitest, '_testRun')
  try {
    await (run?.recordArtifact?.(id, { type: 'internal:annotation', annotation }) ??
      run?.annotate?.(id, annotation))
  } catch (error) {
    debugError('annotating a test', error)
  }
}

/** Where the scripts of the `forks` pool are. Vitest 3 has them from Tinypool. */
export function workerFolders(distPath: string): string[] {
  const tinypool = attempt(() => createRequire(join(distPath, 'node.js')).resolve('tinypool/package.json'))
  return tinypool ? [distPath, dirname(tinypool)] : [distPath]
}

/** Makes ready to run chosen files, without running any. */
export async function initialise(vitest: Vitest): Promise<void> {
  const older = vitest as unknown as { standalone?(): Promise<void>; init(): Promise<void> }
  await (older.standalone ? older.standalone() : older.init())
}

/** Turns off all that a replica must not do again or must not write, and puts our set-up file first. */
export function confine({ config }: TestProject, setupFile: string): void {
  Object.assign(config, { globalSetup: [], bail: 0, retry: 0, setupFiles: [setupFile, ...config.setupFiles] })
  config.sequence.setupFiles = 'list'
  config.snapshotOptions.updateSnapshot = 'none'
  config.coverage.enabled = false
}

/** Whether one test file can see what another has left in its worker. Vitest 3 has this setting for each pool too. */
export function sharesWorkers({ config, vitest }: TestProject): boolean {
  const forPool = (each: object): boolean | undefined => Object(each).poolOptions?.[config.pool]?.isolate
  return (
    config.pool !== 'vmThreads' && (forPool(config) ?? forPool(vitest.config) ?? config.isolate) === false
  )
}

/** Each task needs a worker in which no agent has been. The files of one task may share it. */
export function shareWorker(vitest: Vitest, project: TestProject, isShared: boolean): void {
  const { pool } = project.config
  for (const config of [vitest.config, project.config]) {
    const { poolOptions } = Object(config)
    const forPool = {
      ...poolOptions?.[pool],
      isolate: !isShared,
      singleFork: isShared,
      singleThread: isShared,
    }
    Object.assign(config, {
      isolate: !isShared,
      maxWorkers: 1,
      poolOptions: { ...poolOptions, [pool]: forPool },
    })
  }
  // Node would run our set-up file once in a worker. Vite runs it for each test file, and takes any `.mts`.
  const { setupFiles } = project.config
  setupFiles[0] = String(setupFiles[0]).replace(/\w+$/, isShared ? 'mts' : 'mjs')
}

/** Vitest makes its sequencer once. `files` may be relative to the working directory. */
export function runInOrder({ config }: Vitest, files: () => string[]): void {
  const placeOf = ({ moduleId }: TestSpecification): number =>
    files().findIndex((file) => resolve(file) === resolve(moduleId))
  config.sequence.sequencer = class {
    shard = (all: TestSpecification[]): TestSpecification[] => all
    sort = (all: TestSpecification[]): TestSpecification[] => all.toSorted((a, b) => placeOf(a) - placeOf(b))
  }
}

/** The command-line options that keep instrumented and old code out of the user's module cache. */
export const NO_MODULE_CACHE = { fsModuleCache: false, experimental: { fsModuleCache: false } }

export interface SourceHooks {
  /** Sees a module's source before any plugin does. */
  transform(source: string, id: string): string | undefined
  /** Asked about an import that nothing else resolves. */
  resolve(specifier: string, importer: string): string | undefined
}

interface PluginContainer {
  transform(source: string, id: string, ...rest: unknown[]): Promise<{ code: string }>
  resolveId(specifier: string, importer?: string, ...rest: unknown[]): Promise<unknown>
}

/** A plugin would not reach projects that have a config file of their own. Their plugin containers can be. */
export function hookSources({ vite }: TestProject, hooks: SourceHooks): void {
  const holders = vite.environments ? Object.values(vite.environments) : [vite]
  for (const holder of holders) {
    const container = holder.pluginContainer as unknown as PluginContainer
    const { transform, resolveId } = container
    container.transform = (source, id, ...rest) =>
      transform.call(container, hooks.transform(source, id) ?? source, id, ...rest)
    container.resolveId = async (specifier, importer, ...rest) => {
      const resolved = await resolveId.call(container, specifier, importer, ...rest)
      const id =
        (resolved && !Reflect.get(resolved, 'meta')?.['vite-alias']?.noResolved) || !importer
          ? undefined
          : hooks.resolve(specifier, importer)
      return id === undefined ? resolved : { id: withSlashes(id) }
    }
  }
}

/** Vitest runs a custom environment as code with no name, so the guard could not say which file it blocked. */
export function nameEnvironmentFiles({ vite }: TestProject): void {
  const container = vite.environments?.__vitest__?.pluginContainer as unknown as PluginContainer | undefined
  if (!container) return
  const { transform } = container
  container.transform = async (source, id, ...rest) => {
    const result = await transform.call(container, source, id, ...rest)
    return { ...result, code: `${result.code}\n//# sourceURL=${pathToFileURL(id)}` }
  }
}
