// Checks for databases, whose native code opens files without going through `fs`.
import { fileURLToPath } from 'node:url'
import { type Path, textOf } from '@boildown/protocol'
import type { Interceptor } from './interceptor.ts'
import type { Scratch } from './scratch.ts'

export type Location = Path | URL

/** The files that SQLite, DuckDB and LMDB keep beside a database. */
const COMPANIONS = ['-journal', '-wal', '-shm', '.wal', '.tmp', '-lock']
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|--.*|\/\*[\s\S]*?\*\//g
const OPENS_FILES = /(?:^|;)\s*(attach|vacuum\s+(?:\w+\s+)?into|copy|export|import|install|load)\b/i

export class Databases {
  readonly #interceptor: Interceptor
  readonly #scratch: Scratch

  constructor(interceptor: Interceptor, scratch: Scratch) {
    this.#interceptor = interceptor
    this.#scratch = scratch
  }

  /** Throws unless the database, a file or a folder, is new or the replica's own. */
  open(path: Path): void {
    this.#scratch.reserve('writing', path, COMPANIONS)
  }

  /** The same for a name as SQL engines take it, which may mean memory, read-only access or a server. */
  openNamed(location: Location = ''): void {
    const name = typeof location === 'object' && 'href' in location ? location.href : textOf(location)
    if (/^$|^(file:)?:memory:|^file:.*[?&]mode=(memory|ro)(&|$)/.test(name)) return
    if (name.startsWith('file://')) this.open(fileURLToPath(name))
    else if (name.startsWith('file:')) this.open(decodeURIComponent(name.replace(/^file:|[?#].*/g, '')))
    else if (/^[a-z][\w+]+:/i.test(name)) this.forbid('connecting to a database server')
    else this.open(name)
  }

  /** Throws for SQL that opens further files. Their names can be computed, so they are not looked at. */
  run(sql: unknown): void {
    const [, keyword] = OPENS_FILES.exec(String(sql).replace(QUOTED_OR_COMMENT, ' ')) ?? []
    if (keyword) this.forbid(`running ${keyword.toUpperCase()} in a database`)
  }

  forbid(phrase: string): never {
    throw this.#interceptor.block(phrase)
  }
}
