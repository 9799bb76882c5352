import { randomUUID } from 'node:crypto'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { debugError } from '@boildown/debug'
import { digest } from '../../digest.ts'
import { type Compiled, compile } from './compile.ts'

/** To be raised when `Compiled` changes. */
const VERSION = 1

export interface Stamped extends Compiled {
  /** A digest of the files' content when they were compiled. */
  readonly stamp: string
}

/** Compiling takes seconds, so its result is kept for as long as no file of the grammar changes. */
export function compileOnce(file: string, cache: () => string): Stamped {
  const entry = (): string => join(cache(), `grammar-${keyOf([file])}.json`)
  const stored = orNothing((): Stamped => JSON.parse(readFileSync(entry(), 'utf8')))
  if (stored && isFresh(stored)) return stored
  const compiled = compile(file)
  const stamped = { ...compiled, stamp: stampOf(compiled) }
  orNothing(() => {
    // Other processes may be reading the entry.
    const draft = `${entry()}.${randomUUID()}`
    writeFileSync(draft, JSON.stringify(stamped))
    renameSync(draft, entry())
  })
  return stamped
}

export function isFresh(stamped: Stamped): boolean {
  return orNothing(() => stampOf(stamped) === stamped.stamp) ?? false
}

function stampOf({ files }: Compiled): string {
  return keyOf(files.map((file) => readFileSync(file, 'utf8')))
}

const keyOf = (texts: readonly string[]): string => digest(JSON.stringify([VERSION, texts]), 24)

/** A cache that cannot be read or written only costs time. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    debugError('reading a compiled grammar', error)
    return undefined
  }
}
