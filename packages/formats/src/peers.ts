// Finds the optional peers, which the user installs.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { runInThisContext } from 'node:vm'

/** Node's own `require`. The one that Jest hands out cannot load an ES module, and knows no search paths. */
export function nativeRequire(from = import.meta.filename): NodeJS.Require {
  const outer: NodeJS.Process = runInThisContext('process')
  return outer.getBuiltinModule('node:module').createRequire(from)
}

/** The folder of a package, as the project in `root` sees it, or else as boildown does. Its `exports` play no part. */
export function installedPackage(name: string, root?: string): string | undefined {
  return [...(root === undefined ? [] : [resolve(root, 'package.json')]), import.meta.filename]
    .flatMap((from) => nativeRequire(from).resolve.paths(name) ?? [])
    .map((folder) => join(folder, name))
    .find((folder) => existsSync(folder))
}
