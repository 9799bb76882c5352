/**
 * Hands the modules that the user's run has transformed to a replica. It uses Vite's module graph and
 * `transformRequest`, which Vitest calls from version 4 on. On others, a replica transforms all by itself.
 */
import { readFile } from 'node:fs/promises'
import { conventions } from '@boildown/conventions'
import { debug } from '@boildown/debug'
import type { TestProject } from 'vitest/node'

type Environment = TestProject['vite']['environments'][string]
type Result = NonNullable<Awaited<ReturnType<Environment['transformRequest']>>>

/** By the environment's name and the module's id. */
export type Transformed = Map<string, Result>

const keyOf = ({ name }: Environment, id: string): string => `${name} ${id}`

/** A plugin that keeps state from its `transform`, as Vue's does, must see its own files and their importers. */
const isPlainScript = (id: string): boolean => conventions.scriptFile.test(id) && !/[?\0]/.test(id)

/** Those that the test file and the set-up files import. Istanbul's would be instrumented. */
export function transformedFor({ vite, vitest, config }: TestProject, testFile: string): Transformed {
  const transformed: Transformed = new Map()
  const { enabled, provider } = vitest.config.coverage
  if (enabled && provider !== 'v8') return transformed
  for (const environment of Object.values(vite.environments ?? {})) {
    const modules = new Set(
      [testFile, ...config.setupFiles].map((id) => environment.moduleGraph.getModuleById(id)),
    )
    for (const module of modules) {
      for (const imported of module?.importedModules ?? []) modules.add(imported)
      if (!module?.id || !module.transformResult || module.id === testFile) continue
      const { code, map, ssr } = module.transformResult
      // Vite serves a file outside the root only once it has transformed an importer of it.
      if (
        code.includes('/@fs/') ||
        ![module, ...module.importedModules].every(({ id }) => isPlainScript(id ?? ''))
      )
        continue
      // A map may be an object with methods.
      transformed.set(keyOf(environment, module.id), {
        code,
        ssr,
        map: JSON.parse(JSON.stringify(map ?? null)),
      })
    }
  }
  return transformed
}

/** `isUnchanged` says whether the replica would leave this source as it is. */
export function serveTransformed(
  { vite }: TestProject,
  transformed: () => Transformed,
  isUnchanged: (source: string, id: string) => boolean,
): void {
  for (const environment of Object.values(vite.environments ?? {})) {
    const { transformRequest, moduleGraph } = environment
    environment.transformRequest = async (url, ...rest) => {
      const module = await moduleGraph.ensureEntryFromUrl(url).catch(() => undefined)
      const known = module?.id && !module.transformResult && transformed().get(keyOf(environment, module.id))
      const source = known && (await readFile(module.id as string, 'utf8').catch(() => undefined))
      if (!known || !source || !isUnchanged(source, module.id as string))
        return transformRequest.call(environment, url, ...rest)
      debug('module', `${module.id}: taken from the user's run`)
      module.transformResult = { ...known }
      return module.transformResult
    }
  }
}
