/** Tells the project's own functions from a library's, by where the test imported them from. */

import { existsSync, realpathSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { join } from 'node:path'
import { field } from '@boildown/failure'
import { LOOKUP } from '../instrument/sites.ts'
import { closure, present, type TracedCall, type TracedValue } from './traced-value.ts'

const known = new Map<string, boolean>()

/** False also where it is not known. */
export function isOwnCall({ target, call }: TracedCall): boolean {
  const receiver = call.invocation?.target
  if (field(receiver, 'nodeType') !== undefined || field(receiver, '_isMockFunction')) return false
  if (typeof receiver === 'function' && Function.prototype.toString.call(receiver).includes(`${LOOKUP}(`))
    return true
  const before = ({ part, traced, site, sources }: TracedValue): TracedValue[] =>
    present([part?.whole ?? traced?.target ?? (site.info.type === 'await' ? sources[0] : undefined)])
  const imported = [...closure(present([target]), before)].find(({ file }) => file !== undefined)
  return imported?.file !== undefined && !isInstalled(imported.file, imported.site.module.file)
}

/** An alias and a workspace's package are not: the one leads nowhere, and the other out of `node_modules`. */
function isInstalled(specifier: string, importer: string): boolean {
  if (specifier.startsWith('.')) return false
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
  if (!known.has(name)) {
    const folders = createRequire(importer).resolve.paths(name) ?? []
    const folder = folders
      .map((each) => join(each, name))
      .find((each) => existsSync(join(each, 'package.json')))
    known.set(
      name,
      isBuiltin(specifier) || (folder !== undefined && realpathSync(folder).includes('node_modules')),
    )
  }
  return known.get(name) === true
}
