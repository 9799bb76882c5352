// The secrets that this process has seen. One that was seen stays known, even if its variable is unset.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { Finder } from './finder.ts'
import { secretPartsOf } from './parts.ts'

export type Variable = [name: string, value: string]

const finder = new Finder()
const seen = new Set<string>()
const secretVariables: Variable[] = []
let searchedFrom: string | undefined

export function noteVariables(variables: Iterable<readonly [string, unknown]>): void {
  for (const [name, value] of variables) {
    if (typeof value !== 'string' || seen.has(`${name}=${value}`)) continue
    seen.add(`${name}=${value}`)
    const parts = secretPartsOf(name, value)
    for (const part of parts) finder.add(name, part)
    if (parts.length > 0) secretVariables.push([name, value])
  }
}

/** Reads the `.env*` files of a folder and of those above it, up to the top of its repository. */
export function noteEnvFiles(start: string): void {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const names = ifReadable(() => readdirSync(folder)) ?? []
    for (const name of names.filter((each) => each.startsWith('.env'))) {
      noteVariables(ifReadable(() => variablesIn(join(folder, name))) ?? [])
    }
    if (names.includes('.git') || folder === dirname(folder)) return
  }
}

function variablesIn(file: string): [string, unknown][] {
  // Reading a named pipe could wait for ever.
  if (!statSync(file).isFile()) return []
  const text = new TextDecoder().decode(readFileSync(file)).replace(/\r\n?/g, '\n')
  // Each line is also read alone, for a variable that is set twice.
  const variables = [text, ...text.split('\n')].flatMap((part) => Object.entries(parseEnv(part)))
  // Node 20 takes a stray line for the start of the next name.
  return variables.map(([name, value]) => [name.split(/\s/).at(-1) ?? name, value])
}

function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** Up to date with `process.env`. */
export function secrets(): Finder {
  noteVariables(Object.entries(process.env))
  if (searchedFrom !== process.cwd()) {
    searchedFrom = process.cwd()
    noteEnvFiles(searchedFrom)
  }
  return finder
}

/** For another process to note. */
export function knownSecrets(): Variable[] {
  secrets()
  return secretVariables
}

/** A text, or a copy of JSON data, with `<secret NAME>` in place of each secret. Call it before cutting a text short. */
export function maskSecrets<T>(data: T): T {
  const known = secrets()
  function masked(value: unknown): unknown {
    if (typeof value === 'string') return known.replace(value)
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map(masked)
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, masked(part)]))
  }
  return masked(data) as T
}

/** Whether a text has a secret, or the placeholder of one. */
export const hasSecret = (text: string): boolean => /<secret [\w.-]+>/.test(maskSecrets(text))
