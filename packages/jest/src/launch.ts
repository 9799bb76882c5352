import { createRequire } from 'node:module'
import { withSlashes } from '@boildown/paths'
import { unsupported } from '@boildown/supervisor'
import type { TestContext } from '@jest/test-result'
import type { Config } from '@jest/types'

/** What a replica needs to run one file as Jest's own workers do. */
export interface JestLaunch {
  globalConfig: Config.GlobalConfig
  config: Config.ProjectConfig
  moduleMap: unknown
}

export function launchOf(globalConfig: Config.GlobalConfig, { config, moduleMap }: TestContext): JestLaunch {
  // Jest's workers get it as JSON too, without the functions that a config may hold.
  return JSON.parse(JSON.stringify({ globalConfig, config, moduleMap }))
}

export function commandOf(
  { randomize, seed }: Config.GlobalConfig,
  { config }: TestContext,
  files: string[],
): string[] {
  const [, configFile] = /\0(?:-c|--config)[=\0]([^\0]+)/.exec(process.argv.join('\0')) ?? []
  return [
    ...['jest', '--runTestsByPath', ...files],
    ...(configFile ? [`--config=${withSlashes(configFile)}`] : []),
    ...(config.displayName ? [`--selectProjects=${config.displayName.name}`] : []),
    ...(files.length > 1 ? ['--runInBand', '--testSequencer=boildown/jest-sequencer'] : []),
    ...(randomize ? ['--randomize', `--seed=${seed}`] : []),
  ]
}

/** Jest has no ids. Tests with one title are told apart by their order. */
export function testIds(titles: string[][]): string[] {
  const counts = new Map<string, number>()
  return titles.map((path) => {
    const name = JSON.stringify(path)
    counts.set(name, (counts.get(name) ?? 0) + 1)
    return `${name}${counts.get(name)}`
  })
}

export function unsupportedIn({ runner, testRunner }: Config.ProjectConfig): string | undefined {
  if (!/[/\\]jest-runner[/\\]/.test(runner)) return unsupported('a custom runner', "Jest's own runner")
  const { version } = createRequire(runner)('jest-runner/package.json')
  if (!/^(29|30)\./.test(version)) return unsupported(`Jest ${version}`, 'Jest 29 and 30')
  return /jest-circus/.test(testRunner) ? undefined : unsupported('a custom testRunner', 'jest-circus')
}
