import type { TestProject } from 'vitest/node'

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
