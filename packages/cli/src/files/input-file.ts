import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { decode } from './encoding.ts'
import type { Content, Input } from './input.ts'

export interface InputFile extends Input {
  /** A text whose lines all end alike has line feeds here, so that no edit can split or mix its ends. */
  content: string | Buffer
  bytesOf(candidate: Content): Buffer
}

/** With `isText`, it is read as text whatever it holds. */
export function readInputFile(path: string, isText = false): InputFile {
  const bytes = readFileSync(path)
  const mode = (statSync(path).mode & 0o777) | 0o600
  const { text, encoding } = decode(bytes, isText || bytes.length === 0) ?? {}
  const [lineEnd = '\n', another] = new Set(text?.match(/\r\n?|\n/g))
  const isTranslated = lineEnd !== '\n' && another === undefined
  const restore = (candidate: string): string =>
    isTranslated ? candidate.replace(/\r?\n/g, lineEnd) : candidate
  const bytesOf = (candidate: Content): Buffer =>
    encoding?.encode(restore(candidate as string)) ?? (candidate as Buffer)
  return {
    path,
    named: [path],
    fileNames: [basename(path)],
    scriptFolder: dirname(path),
    encoding: encoding?.name ?? 'bytes',
    unit: encoding ? 'character' : 'byte',
    content: (isTranslated ? text?.replaceAll(lineEnd, '\n') : text) ?? bytes,
    empty: encoding ? '' : Buffer.alloc(0),
    sizeOf: (candidate) => (encoding ? restore(candidate as string) : (candidate as Buffer)).length,
    restore,
    bytesOf,
    write: (candidate, target) => writeFileSync(target, bytesOf(candidate), { mode }),
  }
}
