import { join, resolve } from 'node:path'
import { isOff, type PluginOptions, type ResolvedPluginOptions, resolvePluginOptions } from '@boildown/driver'
import { withSlashes } from '@boildown/paths'
import { LAUNCH_VARIABLE } from '@boildown/protocol'
import type { TestProject, Vitest } from 'vitest/node'
import { addReporterLate } from './internals.ts'
import { BoildownReporter } from './reporter.ts'
import { tooOldIn } from './support.ts'

export type { PluginOptions }

/** The part of a Vite plugin that boildown is. Declared here, so that it fits every version of Vite. */
export interface BoildownPlugin {
  name: string
}

interface TestConfig {
  projects?: unknown
  workspace?: unknown
  globalSetup?: string | string[]
}

/** The global through which `attach.ts` reaches the plugin. */
const ATTACH = Symbol.for('boildown.attach')

/** Adds to each red test's error the smallest input that fails for the same reason. */
export function boildown(userOptions?: PluginOptions): BoildownPlugin {
  const name = 'boildown'
  if (isOff() || process.env[LAUNCH_VARIABLE]) return { name }
  const options = resolvePluginOptions(userOptions)
  const hooks = {
    configureVitest({ vitest, project }: { vitest: Vitest; project: TestProject }): void {
      reporterOf(vitest, (reporter) => vitest.config.reporters.push(reporter)).watch(project, options)
    },
    config({ root = '.', test }: { root?: string; test?: TestConfig }): void {
      // The same config may serve Vite alone.
      const warning = process.env.VITEST && tooOldIn(resolve(root))
      if (warning) warnOnce(warning)
      // Vitest calls `configureVitest` only for projects, and the root of several is not one. Its global set-up does run.
      else if (test?.projects || test?.workspace) attachByGlobalSetup(test, options)
    },
  }
  return { name, ...hooks }
}

function attachByGlobalSetup(test: TestConfig, options: ResolvedPluginOptions): void {
  test.globalSetup = [
    test.globalSetup ?? [],
    withSlashes(join(import.meta.dirname, 'vitest-attach.mjs')),
  ].flat()
  Reflect.set(globalThis, ATTACH, ({ vitest }: TestProject) =>
    reporterOf(vitest, (reporter) => addReporterLate(vitest, reporter)).watchAll(options),
  )
}

let hasWarned = false

function warnOnce(warning: string): void {
  if (!hasWarned) console.warn(warning)
  hasWarned = true
}

/** Keyed by the config, because a restart in watch mode keeps the instance and drops its reporters. */
const reporters = new WeakMap<object, BoildownReporter>()

function reporterOf(vitest: Vitest, add: (reporter: BoildownReporter) => void): BoildownReporter {
  let reporter = reporters.get(vitest.config)
  if (!reporter) {
    reporter = new BoildownReporter(vitest)
    reporters.set(vitest.config, reporter)
    add(reporter)
  }
  return reporter
}
