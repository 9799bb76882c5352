import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { usageError } from '@boildown/core'
import { describeError } from '@boildown/failure'
import type { Input } from './session-types.ts'

/** Each example file as a text, and a JSON file also as the value that it holds. */
export function readCorpus(paths: readonly string[]): Omit<Input, 'name'>[] {
  return paths.flatMap(filesAt).flatMap((file) => {
    const text = readFileSync(file, 'utf8')
    return [{ value: text, file }, ...(/\.json$/i.test(file) ? valuesIn(text) : [])]
  })
}

function filesAt(path: string): string[] {
  try {
    if (statSync(path).isFile()) return [path]
    const entries = readdirSync(path, { recursive: true, encoding: 'utf8' }).map((name) => join(path, name))
    return entries.filter((entry) => statSync(entry).isFile())
  } catch (error) {
    throw usageError(`cannot read 'tuning.corpus': ${describeError(error)}`, Error)
  }
}

function valuesIn(json: string): { value: unknown }[] {
  try {
    return [{ value: JSON.parse(json) }]
  } catch {
    return []
  }
}
