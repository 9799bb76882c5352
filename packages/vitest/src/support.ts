/** The set-ups that the version matrix holds. */
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { unsupported } from '@boildown/supervisor'
import type { TestProject } from 'vitest/node'

const VERSIONS = /^(3\.[2-9]|[45]\.)/
/** These have no `configureVitest`, so no reporter is there to warn. */
const WITHOUT_HOOK = /^([0-2]|3\.0)\./
const POOLS = ['forks', 'threads', 'vmThreads']

const unsupportedVersion = (version: string): string =>
  unsupported(`Vitest ${version}`, 'Vitest 3.2, 4 and 5')

export function unsupportedIn(version: string, { config }: TestProject): string | undefined {
  if (!VERSIONS.test(version)) return unsupportedVersion(version)
  if (config.browser.enabled) return unsupported('browser mode', 'tests that run in Node')
  if (Object(config).experimental?.viteModuleRunner === false)
    return unsupported('viteModuleRunner: false', "tests that Vite's module runner loads")
  return POOLS.includes(config.pool) ? undefined : unsupported(`the pool ${config.pool}`, POOLS.join(', '))
}

/** The warning for a project whose Vitest would never call the plugin. */
export function tooOldIn(root: string): string | undefined {
  try {
    const { version } = createRequire(join(root, 'package.json'))('vitest/package.json')
    return WITHOUT_HOOK.test(version) ? unsupportedVersion(version) : undefined
  } catch {
    // Vitest is run from outside the project.
    return undefined
  }
}
