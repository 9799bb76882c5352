import { relativePath } from '@boildown/paths'
import type { TestModule, TestProject } from 'vitest/node'

/** What a replica needs to start Vitest as the user did. */
export interface VitestLaunch {
  /** The user's own copy of Vitest. */
  distPath: string
  /** The flags of the user's command line. */
  argv: string[]
  root: string
  configFile: string | undefined
  mode: string
  seed: number | undefined
  project: string
  /** What global set-up provided, which does not run again. */
  provided: object
}

export function launchOf(project: TestProject): VitestLaunch {
  const { vitest } = project
  const [, script = '', ...argv] = process.argv
  return {
    distPath: vitest.distPath,
    // An editor or a script that starts Vitest through its API has flags of its own.
    argv: /vitest(\.mjs)?$|vitest[/\\]dist[/\\]cli/.test(script) ? argv : [],
    root: vitest.config.root,
    configFile: vitest.vite.config.configFile,
    mode: vitest.vite.config.mode,
    seed: vitest.config.sequence.seed,
    project: project.name,
    provided: project.getProvidedContext(),
  }
}

/** No setting of Vitest's runs files in a given order, so the plugin reads this one of its own. */
export const AS_LISTED = 'asListed'

export function commandOf({ project, children }: TestModule, files: string[]): string[] {
  const { argv, configFile, root, seed } = launchOf(project)
  const { shuffle } = project.config.sequence
  const isShuffled = shuffle || [...children.allSuites()].some(({ options }) => options.shuffle)
  const hasFlag = (pattern: RegExp): boolean => argv.some((word) => pattern.test(word))
  return [
    ...['vitest', 'run', ...files],
    ...(hasFlag(/^(-r|--root)(=|$)/) ? [`--root=${relativePath(process.cwd(), root) || '.'}`] : []),
    ...(configFile && hasFlag(/^(-c|--config)(=|$)/) ? [`--config=${relativePath(root, configFile)}`] : []),
    ...(project.name ? [`--project=${project.name}`] : []),
    ...(files.length > 1 ? ['--no-isolate', '--no-file-parallelism', `--sequence.${AS_LISTED}`] : []),
    ...(shuffle ? ['--sequence.shuffle.tests'] : []),
    ...(isShuffled && seed !== undefined ? [`--sequence.seed=${seed}`] : []),
  ]
}
