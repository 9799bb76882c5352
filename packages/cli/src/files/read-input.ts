import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { CliError, causeOf } from '../cli-error.ts'
import type { Request } from '../request.ts'
import type { Input } from './input.ts'
import { readInputFile } from './input-file.ts'
import { readInputFolder } from './input-folder.ts'

export function readInput({ files, file: name, options }: Request): Input {
  const named = [...new Set(files.map((file) => reading(file, () => placeOf(file))))]
  const [first = ''] = named
  const input = reading(name, () =>
    named.length === 1 && statSync(first).isFile()
      ? readInputFile(first, (options.format ?? options.grammar) !== undefined)
      : readInputFolder(named),
  )
  if (input.sizeOf(input.content) === 0)
    throw new CliError('file', `${name} is empty, so there is nothing to reduce.`)
  return input
}

function placeOf(file: string): string {
  const stats = statSync(file)
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is neither a regular file nor a folder')
  const path = stats.isFile() ? file : resolve(file)
  return join(realpathSync(dirname(path)), basename(path))
}

function reading<T>(name: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    const { path = name } = error as NodeJS.ErrnoException
    throw new CliError('file', `cannot read ${path}: ${causeOf(error)}.`)
  }
}
