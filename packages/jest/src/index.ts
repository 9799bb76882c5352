import { join, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { isOff, type PluginOptions, type ResolvedPluginOptions, resolvePluginOptions } from '@boildown/driver'
import { wantsColor } from '@boildown/report'
import {
  failedTest,
  outputGlob,
  type RanFile,
  type RanTest,
  type RunnerFailure,
  Supervisor,
  Watch,
} from '@boildown/supervisor'
import type { Reporter } from '@jest/reporters'
import type { AggregatedResult, AssertionResult, Test, TestResult } from '@jest/test-result'
import type { Config } from '@jest/types'
import { appendToResult } from './append.ts'
import { Bail } from './bail.ts'
import { commandOf, launchOf, testIds, unsupportedIn } from './launch.ts'
import { loadModule } from './load.ts'
import { unwatch } from './unwatch.ts'

/** In watch mode each run has a new reporter, and the last run's work must end. */
let latest: Supervisor | undefined
let watch: Watch | undefined

/** Adds to each red test's error the smallest input that fails for the same reason. List it before `default`. */
export default class BoildownReporter {
  readonly #globalConfig: Config.GlobalConfig
  readonly #options: ResolvedPluginOptions | undefined
  readonly #supervisor: Supervisor
  readonly #isWatching: boolean
  readonly #bail: Bail

  constructor(globalConfig: object, options?: PluginOptions) {
    const config = globalConfig as Config.GlobalConfig
    this.#globalConfig = config
    this.#options = isOff() ? undefined : resolvePluginOptions(options)
    this.#isWatching = config.watch || config.watchAll
    this.#bail = new Bail(this.#options && !this.#isWatching ? config.bail : 0)
    const others = config.reporters?.filter(([name]) => name !== import.meta.filename) ?? []
    if (this.#options) leaveOutOfCoverage(config, this.#options.outputDir)
    latest?.cancel()
    if (this.#isWatching) watch ??= new Watch()
    latest = this.#supervisor = new Supervisor({
      replicaScript: join(import.meta.dirname, 'jest-replica.cjs'),
      load: loadModule,
      print: (text) => process.stderr.write(`${text}\n`),
      style: {
        color:
          wantsColor() && !config.json && others.every(([name]) => name === 'default' || name === 'summary'),
        isBrief: others.some(([name]) => name === 'agent'),
      },
      watch: this.#isWatching ? watch : undefined,
      showsFailuresLast: false,
    })
    if (this.#options && !this.#isWatching && others[0] && others[0] === config.reporters?.[0]) {
      this.#supervisor.warn(
        "boildown: list 'boildown/jest' first under reporters. Those before it print a failure without its report.",
      )
    }
  }

  onRunStart(results: object): void {
    this.#supervisor.expect((results as AggregatedResult).numTotalTestSuites)
  }

  async onTestStart(): Promise<void> {
    await this.#bail.beforeFile()
  }

  onTestResult(test: object, result: object, results: object): Promise<void> {
    return this.#bail.aroundResult(results as AggregatedResult, () =>
      this.#explain(test as Test, result as TestResult),
    )
  }

  onRunComplete(): Promise<void> {
    return this.#supervisor.finish()
  }

  async #explain({ path, context }: Test, fileResult: TestResult): Promise<void> {
    const options = this.#options
    const warning = options && unsupportedIn(context.config)
    if (warning) this.#supervisor.warn(warning)
    if (!options || warning) return
    const root = this.#globalConfig.rootDir
    if (this.#isWatching) unwatch(context.config, resolve(root, options.outputDir))
    const ids = testIds(fileResult.testResults.map(({ ancestorTitles, title }) => [...ancestorTitles, title]))
    const red = new Map(
      fileResult.testResults.flatMap((each, index) => (isRed(each) ? [[ids[index] ?? '', each]] : [])),
    )
    const tests = [...red].map(([id, each]) => failedTest(failureOf(id, each), path, root))
    const file: RanFile = {
      root,
      testFile: path,
      project: context.config.displayName?.name,
      ran: fileResult.testResults.map((each, index) => ranTest(ids[index] ?? '', each)),
      order: this.#globalConfig.randomize ? ids : undefined,
      startedAt: fileResult.perfStats.start,
      milliseconds: fileResult.perfStats.end - fileResult.perfStats.start,
      sharesProcess: true,
      command: (files) => commandOf(this.#globalConfig, context, files),
      tests,
      options,
      runner: () => launchOf(this.#globalConfig, context),
      runnerCache: context.config.cacheDirectory,
    }
    const texts = await this.#supervisor.explain(file)
    if (texts.size > 0)
      appendToResult(fileResult, new Map([...red].map(([id, each]) => [each, texts.get(id)])))
  }
}

// Not `implements`, which would make the published types depend on one version of Jest.
BoildownReporter.prototype satisfies Reporter

/** A list of globs would take a saved input for code that no test covers. */
function leaveOutOfCoverage(
  { collectCoverageFrom: globs, rootDir }: Config.GlobalConfig,
  outputDir: string,
): void {
  const glob = `!${outputGlob(resolve(rootDir, outputDir))}`
  if (globs?.length && !globs.includes(glob)) globs.push(glob)
}

function ranTest(id: string, { ancestorTitles, title, status, duration }: AssertionResult): RanTest {
  const state = status === 'passed' || status === 'failed' ? status : 'skipped'
  return { id, name: [...ancestorTitles, title].join(' > '), state, milliseconds: duration ?? 0 }
}

function isRed({ status, failureMessages }: AssertionResult): boolean {
  return (
    status === 'failed' &&
    !failureMessages[0]?.includes('Failing test passed even though it was supposed to fail')
  )
}

function failureOf(id: string, result: AssertionResult): RunnerFailure {
  const message = stripVTControlCharacters(result.failureMessages[0] ?? '')
  return {
    ...ranTest(id, result),
    message,
    stack: message,
    rawStack: message,
    causeStack: message.split(/^\s*(?:Cause:|\[cause\]:)/m)[1] ?? '',
    line: result.location?.line,
  }
}
