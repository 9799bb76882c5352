import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { CliError, causeOf } from '../cli-error.ts'
import type { Request } from '../request.ts'
import { decode } from './encoding.ts'

/** A text, or the bytes of a file that is none. */
export type Content = string | Buffer

export interface InputFile {
  /** Absolute, with no link among its folders. */
  path: string
  mode: number
  encoding: string
  /** A text whose lines all end alike has line feeds here, so that no edit can split or mix its ends. */
  content: Content
  /** A candidate with the file's own line ends. */
  restore<T extends Content>(candidate: T): T
  bytesOf(candidate: Content): Buffer
}

export function readInputFile({ file, options }: Request): InputFile {
  const { bytes, ...place } = read(file)
  if (bytes.length === 0) throw new CliError('file', `${file} is empty, so there is nothing to reduce.`)
  const decoded = decode(bytes, (options.format ?? options.grammar) !== undefined)
  if (!decoded)
    return { ...place, encoding: 'bytes', content: bytes, restore: (same) => same, bytesOf: Buffer.from }

  const { text, encoding } = decoded
  const [lineEnd = '\n', another] = new Set(text.match(/\r\n?|\n/g))
  const isTranslated = lineEnd !== '\n' && another === undefined
  const restore = <T extends Content>(candidate: T): T =>
    isTranslated ? (String(candidate).replace(/\r?\n/g, lineEnd) as T) : candidate
  return {
    ...place,
    encoding: encoding.name,
    content: isTranslated ? text.replaceAll(lineEnd, '\n') : text,
    restore,
    bytesOf: (candidate) => encoding.encode(String(restore(candidate))),
  }
}

function read(file: string): { bytes: Buffer; path: string; mode: number } {
  try {
    const stats = statSync(file)
    if (!stats.isFile()) throw new Error(`it is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}`)
    const path = join(realpathSync(dirname(file)), basename(file))
    return { bytes: readFileSync(file), path, mode: (stats.mode & 0o777) | 0o600 }
  } catch (error) {
    throw new CliError('file', `cannot read ${file}: ${causeOf(error)}.`)
  }
}
