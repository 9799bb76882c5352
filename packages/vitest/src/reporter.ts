import { join, resolve } from 'node:path'
import type { ResolvedPluginOptions } from '@boildown/driver'
import { withSlashes } from '@boildown/paths'
import { type Attachment, appendReport, wantsColor } from '@boildown/report'
import {
  failedTest,
  outputGlob,
  type RanFile,
  type RanTest,
  type RunnerFailure,
  Supervisor,
  Watch,
} from '@boildown/supervisor'
import type { TestError } from 'vitest'
import type { Reporter, TestCase, TestModule, TestProject, Vitest } from 'vitest/node'
import { annotate, runInOrder, sharesWorkers } from './internals.ts'
import { AS_LISTED, commandOf, launchOf } from './launch.ts'
import { unsupportedIn } from './support.ts'
import { transformedFor } from './transformed.ts'

const TERMINAL_REPORTERS = /^(default|verbose|dot|tree|basic)$/
/** Two names of the one that Vitest chooses inside a coding agent. */
const AGENT_REPORTERS = /^(agent|minimal)$/
/** The ones that show attachments or pass them on. An editor's reporter is a module or an object. */
const KEEPS_ATTACHMENTS = /^(html|blob|custom)$|[./\\]/
/** Vitest 3 gives up on a reporter after a minute, and fails the run. */
const LONGEST_WAIT_ON_3 = 50_000

export class BoildownReporter implements Reporter {
  readonly #vitest: Vitest
  readonly #optionsByProject = new Map<TestProject, ResolvedPluginOptions>()
  /** By file, when it started, and the ids of its tests as they did. */
  readonly #started = new Map<string, { at: number; tests: string[] }>()
  readonly #watch: Watch | undefined
  #rootOptions: ResolvedPluginOptions | undefined
  #supervisor: Supervisor | undefined

  constructor(vitest: Vitest) {
    this.#vitest = vitest
    this.#watch = vitest.config.watch ? new Watch() : undefined
    vitest.onClose(() => this.close())
    if (AS_LISTED in vitest.config.sequence) runInOrder(vitest, () => process.argv)
  }

  close(): void {
    this.#supervisor?.cancel()
    this.#watch?.close()
  }

  /** The config has changed, and a new reporter takes over. */
  onServerRestart(): void {
    this.close()
  }

  watch(project: TestProject, options: ResolvedPluginOptions): void {
    this.#optionsByProject.set(project, options)
  }

  watchAll(options: ResolvedPluginOptions): void {
    this.#rootOptions = options
  }

  onTestRunStart(files: readonly unknown[]): void {
    this.#supervisor?.cancel()
    this.#supervisor = this.#startSupervisor()
    this.#supervisor.expect(Math.floor(files.length / (this.#vitest.config.shard?.count ?? 1)))
  }

  onTestModuleQueued(module: TestModule): void {
    this.#started.set(module.moduleId, { at: Date.now(), tests: [] })
  }

  onTestCaseReady({ module, id }: TestCase): void {
    this.#started.get(module.moduleId)?.tests.push(id)
  }

  /** Waiting here holds the file's worker, so a replica never runs beside more tests than the user allowed. */
  async onTestModuleEnd(module: TestModule): Promise<void> {
    const options = this.#optionsByProject.get(module.project) ?? this.#rootOptions
    // A type test has no run to repeat.
    if (!options || this.#vitest.config.mergeReports || Object(module.meta()).typecheck) return
    this.#supervisor ??= this.#startSupervisor()
    const warning = unsupportedIn(this.#vitest.version, module.project)
    if (warning) return this.#supervisor.warn(warning)
    const red = [...module.children.allTests('failed')].filter((test) => !test.options.fails)
    const { root } = this.#vitest.config
    leaveOutOfCoverage(this.#vitest.config, options.outputDir)
    const tests = red.map((test) => failedTest(failureOf(test), module.moduleId, root))
    const file: RanFile = {
      root,
      testFile: module.moduleId,
      project: module.project.name || undefined,
      ran: Array.from(module.children.allTests(), ranTest),
      order: this.#started.get(module.moduleId)?.tests,
      ...this.#timesOf(module),
      sharesProcess: sharesWorkers(module.project),
      command: (files) => commandOf(module, files),
      tests,
      options,
      runner: () => launchOf(module.project),
      transformed: () => transformedFor(module.project, module.moduleId),
    }
    const texts = await this.#supervisor.explain(file)
    for (const test of red) {
      const [text, error] = [texts.get(test.id), test.result().errors?.[0]]
      if (text && error) appendReport(error, text)
    }
  }

  async onTestRunEnd(): Promise<void> {
    await this.#supervisor?.finish()
  }

  readonly #attach = async (id: string, text: string, attachments: Attachment[]): Promise<void> => {
    // In watch mode the error was shown before its report was made.
    if (this.#watch) await annotate(this.#vitest, id, { type: 'boildown', message: text })
    for (const { title, content, contentType } of attachments) {
      // With a path in place of the body, Vitest would copy the file into a new folder of the project.
      const attachment = { contentType, body: Buffer.from(content).toString('base64') }
      await annotate(this.#vitest, id, { type: 'boildown', message: title, attachment })
    }
  }

  #timesOf({ moduleId }: TestModule): Pick<RanFile, 'startedAt' | 'milliseconds'> {
    const startedAt = this.#started.get(moduleId)?.at ?? Date.now()
    return { startedAt, milliseconds: Date.now() - startedAt }
  }

  #startSupervisor(): Supervisor {
    const { config, version } = this.#vitest
    const names = config.reporters.flatMap((each) =>
      each === this ? [] : Array.isArray(each) ? each[0] : 'custom',
    )
    return new Supervisor({
      replicaScript: join(import.meta.dirname, 'vitest-replica.cjs'),
      load: (path) => this.#vitest.import(withSlashes(path)),
      print: (text) => this.#vitest.logger.error(text),
      style: {
        color: wantsColor() && names.every((name) => TERMINAL_REPORTERS.test(name)),
        isBrief: names.some((name) => AGENT_REPORTERS.test(name)),
      },
      // A terminal would only print their titles under each failure.
      attach: config.ui || names.some((name) => KEEPS_ATTACHMENTS.test(name)) ? this.#attach : undefined,
      watch: this.#watch,
      showsFailuresLast: true,
      longestWait: version.startsWith('3.') && !config.watch ? LONGEST_WAIT_ON_3 : undefined,
    })
  }
}

/** `coverage.include` would take a saved input for code that no test covers. */
function leaveOutOfCoverage({ coverage, root }: Vitest['config'], outputDir: string): void {
  const glob = outputGlob(resolve(root, outputDir))
  if (coverage.enabled && !coverage.exclude.includes(glob)) coverage.exclude.push(glob)
}

function ranTest(test: TestCase): RanTest {
  const { state } = test.result()
  const milliseconds = test.diagnostic()?.duration ?? 0
  return { id: test.id, name: test.fullName, milliseconds, state: state === 'pending' ? 'skipped' : state }
}

function failureOf(test: TestCase): RunnerFailure {
  const [error] = test.result().errors ?? []
  return {
    ...ranTest(test),
    // fast-check wraps an error that a wrapper has reported on.
    message: [error?.name, error?.message, error?.cause?.message].join(' '),
    diff: error?.diff,
    stack: mappedStack(error),
    rawStack: error?.stack ?? '',
    causeStack: mappedStack(error?.cause),
    line: test.location?.line,
  }
}

/** Vitest 3 maps the stack itself, and later versions only its parsed frames. */
function mappedStack(error: TestError | undefined): string {
  const frames = error?.stacks?.map(
    ({ method, file, line, column }) => `at ${method || '<anonymous>'} (${file}:${line}:${column})`,
  )
  return frames?.join('\n') ?? error?.stack ?? ''
}
