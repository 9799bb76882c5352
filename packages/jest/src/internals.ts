/** Every use of Jest's undocumented parts, other than jest-circus's state. The version matrix holds each one. */
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { attempt } from '@boildown/protocol'
import type { TestResult } from '@jest/test-result'
import type { Circus, Config } from '@jest/types'
import type { JestLaunch } from './launch.ts'

export interface Environment {
  global: typeof globalThis
  handleTestEvent?(event: Circus.Event, state: Circus.State): void | Promise<void>
  moduleMocker: { clearAllMocks(): void } | null
  fakeTimersModern: {
    _fakingTime?: boolean
    useRealTimers(): void
    clearAllTimers(): void
    now(): number
    setSystemTime(time: number): void
  } | null
}

type Transform<Result> = (file: string, options: { isInternalModule?: boolean }, source?: string) => Result

interface ScriptTransformer {
  transform: Transform<unknown>
  transformAsync: Transform<Promise<unknown>>
  transformJson: Transform<unknown>
  _cache?: { transformedFiles: Map<string, unknown> }
  _cacheFS?: Map<string, string>
  _createCachedFilename?(file: string, key: string): string
}

export interface TransformHooks {
  /** Sees a module's source before the user's transformer does. */
  source(source: string, file: string): string | undefined
  /** New cache entries go here. The user's cache is only read. */
  cache: string
}

/** The user's own copy of Jest. Its config is passed on unchanged, since the transform cache is keyed on it. */
export class JestInternals {
  readonly #launch: JestLaunch
  readonly #require: NodeJS.Require
  #transformedFiles: Map<string, unknown> | undefined

  constructor(launch: JestLaunch) {
    this.#launch = launch
    this.#require = createRequire(launch.config.runner)
  }

  async hookTransforms(hooks: TransformHooks): Promise<void> {
    const { config } = this.#launch
    const bare = await this.#require('@jest/transform').createScriptTransformer({ ...config, transform: [] })
    const transformer: ScriptTransformer = Object.getPrototypeOf(bare)
    const { transform, transformAsync, transformJson, _createCachedFilename: cacheFile } = transformer
    if (!cacheFile)
      throw new Error('this version of Jest keeps its transform cache in a way that boildown does not know')
    const sourceFor = (
      self: ScriptTransformer,
      ...[file, options, source]: Parameters<Transform<unknown>>
    ): string | undefined => {
      this.#transformedFiles = self._cache?.transformedFiles
      const changed =
        options.isInternalModule || source === undefined ? undefined : hooks.source(source, file)
      // ts-jest's language service reads the first file from here, and not from its argument.
      if (changed !== undefined) self._cacheFS?.set(file, changed)
      return changed ?? source
    }
    transformer.transform = function (file, options, source) {
      return transform.call(this, file, options, sourceFor(this, file, options, source))
    }
    transformer.transformAsync = function (file, options, source) {
      return transformAsync.call(this, file, options, sourceFor(this, file, options, source))
    }
    transformer.transformJson = function (file, options, source) {
      return transformJson.call(this, file, options, sourceFor(this, file, options, source))
    }
    transformer._createCachedFilename = function (file, key) {
      const users = cacheFile.call(this, file, key)
      return existsSync(users) ? users : join(hooks.cache, relative(config.cacheDirectory, users))
    }
  }

  /** Loads the user's transformer and its presets, by making it transform a source that no cache holds. */
  async warmUp(file: string, source: string): Promise<void> {
    const { createScriptTransformer } = this.#require('@jest/transform')
    const transformer = await createScriptTransformer(this.#launch.config, new Map([[file, source]]))
    // A transformer may be asynchronous only, and the file may not parse.
    attempt(() => transformer.transformSource(file, `${source}\n// ${process.pid}`, { instrument: false }))
  }

  /** `resolve` is asked about each import first. */
  hookResolver(resolve: (specifier: string, folder: string) => string | undefined): void {
    const Resolver = this.#require('jest-resolve').default
    const { findNodeModule, findNodeModuleAsync } = Resolver
    type Where = { basedir: string }
    Resolver.findNodeModule = (specifier: string, where: Where) =>
      resolve(specifier, where.basedir) ?? findNodeModule(specifier, where)
    Resolver.findNodeModuleAsync = async (specifier: string, where: Where) =>
      resolve(specifier, where.basedir) ?? findNodeModuleAsync(specifier, where)
  }

  /** Calls `prepare` once the test environment stands, before any set-up file of the framework or test has run. */
  hookEnvironment(prepare: (environment: Environment) => Promise<void>): void {
    const { testRunner } = this.#launch.config
    const loaded = this.#require(testRunner)
    const framework = loaded.default ?? loaded
    const cached = this.#require.cache[this.#require.resolve(testRunner)]
    if (!cached) throw new Error('jest-circus is not in the module cache')
    cached.exports = async (...args: [unknown, unknown, Environment]): Promise<unknown> => {
      await prepare(args[2])
      return framework(...args)
    }
  }

  /** Runs one file in this process, with no module kept from an earlier one. Gives the error that kept its tests from running, if any. */
  async run(path: string): Promise<string | undefined> {
    const { config, moduleMap } = this.#launch
    // The same file may be instrumented in another way this time.
    this.#transformedFiles?.clear()
    const quiet: Partial<Config.GlobalConfig> = {
      collectCoverage: false,
      updateSnapshot: 'none',
      silent: true,
      detectOpenHandles: false,
      // A task has the order. The same seed would give another, once a red test has a block of its own.
      randomize: false,
    }
    const globalConfig = { ...this.#launch.globalConfig, ...quiet }
    const modules = this.#require('jest-haste-map').default.getStatic(config).getModuleMapFromJSON(moduleMap)
    const resolver = this.#require('jest-runtime').default.createResolver(config, modules)
    const runner = new (this.#require(config.runner).default)(globalConfig, {})
    let failure: string | undefined
    runner.on('test-file-failure', ([, error]: [unknown, Error]) => {
      failure = `Error: ${error.message}`
    })
    runner.on('test-file-success', ([, result]: [unknown, TestResult]) => {
      failure = result.testResults.flatMap(({ failureMessages }) => failureMessages)[0]
    })
    await runner.runTests(
      [{ path, context: { config, resolver } }],
      { isInterrupted: () => false },
      { serial: true },
    )
    return failure
  }
}

/** A failing snapshot is noted here and thrown only when the test has ended. */
export function takeSuppressedError({ global }: Environment): unknown {
  return Reflect.get(global, Symbol.for('$$jest-matchers-object'))?.state?.suppressedErrors?.shift()
}
