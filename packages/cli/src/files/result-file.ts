import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { CliError, causeOf } from '../cli-error.ts'
import type { Content, InputFile } from './input-file.ts'

/** `crash.reduced.js` for `crash.js`. */
export function defaultResultPath(file: string): string {
  const extension = extname(file)
  return join(dirname(file), `${basename(file, extension)}.reduced${extension}`)
}

/** Checks `path` at once, and returns the function that replaces what it holds in one step. */
export function openResultFile(path: string, input: InputFile): (content: Content) => void {
  function writing<T>(action: () => T): T {
    try {
      return action()
    } catch (error) {
      throw new CliError('file', `cannot write ${path}: ${causeOf(error)}. Name another file with --out.`)
    }
  }

  const target = writing(() => {
    const existing = statSync(path, { throwIfNoEntry: false })
    if (!existing) return path
    const { dev, ino } = statSync(input.path)
    if (existing.dev === dev && existing.ino === ino)
      throw new Error('it is the input, which is never changed')
    if (!existing.isFile()) throw new Error('it is not a regular file')
    return realpathSync(path)
  })
  const draft = join(dirname(target), `.boildown-${process.pid}`)

  return (content) =>
    writing(() => {
      mkdirSync(dirname(target), { recursive: true })
      try {
        writeFileSync(draft, input.bytesOf(content), { mode: input.mode })
        renameSync(draft, target)
      } finally {
        rmSync(draft, { force: true })
      }
    })
}
