import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, relative, resolve } from 'node:path'
import type { Files } from '@boildown/formats'
import { isInside } from '@boildown/paths'
import { CliError, causeOf } from '../cli-error.ts'
import { type Content, type Input, isFiles } from './input.ts'

/** `crash.reduced.js` for `crash.js`, and the folder `a.reduced` for the folder `a` or for `a.js b.js`. */
export function defaultResultPath(file: string, { content }: Input): string {
  if (statSync(file).isDirectory()) return relative('', `${resolve(file)}.reduced`)
  const extension = extname(file)
  return join(dirname(file), `${basename(file, extension)}.reduced${isFiles(content) ? '' : extension}`)
}

/** Checks `path` at once, and returns the function that replaces what it holds. */
export function openResult(path: string, input: Input): (content: Content) => void {
  const isFolder = isFiles(input.content)
  function writing<T>(action: () => T): T {
    try {
      return action()
    } catch (error) {
      const advice = `Name another ${isFolder ? 'folder' : 'file'} with --out.`
      throw new CliError('file', `cannot write ${path}: ${causeOf(error)}. ${advice}`)
    }
  }

  const target = writing(() => (isFolder ? checkedFolder(path, input) : checkedFile(path, input)))
  const draft = join(dirname(target), `.boildown-${process.pid}`)
  const old = `${draft}-old`

  return (content) =>
    writing(() => {
      mkdirSync(dirname(target), { recursive: true })
      try {
        input.write(content, draft)
        // A folder cannot take another's place in one step.
        if (isFolder && existsSync(target)) renameSync(target, old)
        renameSync(draft, target)
      } finally {
        for (const each of [draft, old]) rmSync(each, { recursive: true, force: true })
      }
    })
}

function checkedFile(path: string, input: Input): string {
  const existing = statSync(path, { throwIfNoEntry: false })
  if (!existing) return path
  const { dev, ino } = statSync(input.path)
  if (existing.dev === dev && existing.ino === ino) throw new Error('it is the input, which is never changed')
  if (!existing.isFile()) throw new Error('it is not a regular file')
  return realpathSync(path)
}

/** A folder is replaced only if an earlier reduction of this input could have left it. */
function checkedFolder(path: string, { named, content }: Input): string {
  const target = realPlaceOf(resolve(path))
  const overlaps = (each: string): boolean => isInside(each, target) || isInside(target, each)
  if ([...named, ...named.map(realPlaceOf)].some(overlaps))
    throw new Error('it overlaps the input, which is never changed')
  if (isInside(target, process.cwd())) throw new Error('it holds the current folder')
  const stranger = existsSync(target) && strangerIn(target, content as Files)
  if (stranger) throw new Error(`it holds ${stranger}, which the input does not`)
  return target
}

const realPlaceOf = (path: string): string =>
  existsSync(path) ? realpathSync.native(path) : join(realPlaceOf(dirname(path)), basename(path))

function strangerIn(folder: string, files: Files, prefix = ''): string | undefined {
  return readdirSync(folder, { withFileTypes: true })
    .map((entry) => {
      const key = prefix + entry.name
      if (entry.isDirectory()) return strangerIn(join(folder, entry.name), files, `${key}/`)
      return files.has(key) ? undefined : key
    })
    .find(Boolean)
}
