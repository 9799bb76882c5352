import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { extname, isAbsolute, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { field } from '@boildown/failure'
import { asOnDisk, type Sources } from '@boildown/protocol'

type Reader = (path: unknown, ...rest: unknown[]) => unknown

const READERS = ['readFile', 'stat', 'lstat', 'access', 'exists']

/** The copy that stands in for a file, however an import has spelled its name. */
export function oldCopyOf(file: string, files: Sources): string | undefined {
  const path = resolve(file)
  // Most reads are of packages, which are not worth a look at the disk.
  return files[path] ?? (path.includes('node_modules') ? undefined : files[asOnDisk(path)])
}

/**
 * Makes this thread read the project's files as they were at a revision. Only reads by path are
 * turned aside, which is how runners, resolvers and compilers load code. Nothing on disk changes.
 */
export function serveSources(files: Sources): void {
  const oldCopy = (path: unknown): string | undefined => {
    const name = field(path, 'protocol') === 'file:' ? fileURLToPath(String(path)) : path
    return typeof name === 'string' ? oldCopyOf(name, files) : undefined
  }
  const patch = (owner: object, name: string, wrap: (real: Reader) => Reader): void => {
    const real: Reader | undefined = Reflect.get(owner, name)
    if (real)
      Reflect.set(owner, name, Object.defineProperties(wrap(real), Object.getOwnPropertyDescriptors(real)))
  }
  const fromCopy =
    (real: Reader): Reader =>
    (path, ...rest) =>
      real(oldCopy(path) ?? path, ...rest)
  for (const name of READERS) {
    patch(fs, name, fromCopy)
    patch(fs, `${name}Sync`, fromCopy)
    patch(fs.promises, name, fromCopy)
  }
  // A deleted file has no real path, and must keep its own name for its imports to resolve.
  const { existsSync } = fs
  const keepName =
    (real: Reader): Reader =>
    (path, ...rest) => {
      try {
        return real(path, ...rest)
      } catch (error) {
        if (oldCopy(path) === undefined || !existsSync(String(path))) throw error
        return resolve(String(path))
      }
    }
  patch(fs.realpathSync, 'native', keepName)
  patch(fs, 'realpathSync', keepName)
  syncBuiltinESMExports()
}

const SUFFIXES = ['', '.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.json']

/** Finds a module that has been deleted since, for resolvers that do not go through Node's `fs`. */
export function resolveDeleted(specifier: string, folder: string, files: Sources): string | undefined {
  if (!specifier.startsWith('.') && !isAbsolute(specifier)) return undefined
  const path = resolve(folder, specifier)
  // TypeScript imports `./a.js` for `./a.ts`.
  const stems = [path, resolve(path, 'index'), path.slice(0, path.length - extname(path).length)]
  return stems
    .flatMap((stem) => SUFFIXES.map((suffix) => stem + suffix))
    .find((each) => oldCopyOf(each, files))
}
