/** The list of the project's modules that a replica has loaded, each with a hash of its source. */
import { join } from 'node:path'
import { attempt, readFileSync } from './scratch/real-fs.ts'

export type LoadedFile = [file: string, hash: string]

export const loadedListIn = (folder: string): string => join(folder, 'loaded.jsonl')

/** Sorted, with paths relative to the root. */
export function readLoaded(folder: string): LoadedFile[] {
  const lines = attempt(() => readFileSync(loadedListIn(folder), 'utf8').split('\n')) ?? []
  return [...new Set(lines)].sort().flatMap((line) => attempt((): LoadedFile[] => [JSON.parse(line)]) ?? [])
}
