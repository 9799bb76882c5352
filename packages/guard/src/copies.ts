import { join } from 'node:path'
import process from 'node:process'
import { threadId } from 'node:worker_threads'
import { copyFileSync, identityOf, type Path, targetAt } from '@boildown/protocol'
import type { Interceptor } from './interceptor.ts'
import type { Scratch } from './scratch.ts'

const LARGEST_BYTES = 64 * 2 ** 20

/**
 * Set-up code often writes a log or a generated file that the user's own run has just written. It gets a
 * private copy, which this thread then reads and writes in place of the user's file.
 */
export class Copies {
  readonly #interceptor: Interceptor
  readonly #scratch: Scratch
  readonly #folder: string
  readonly #byIdentity = new Map<string, string>()

  constructor(interceptor: Interceptor, scratch: Scratch, folder: string) {
    this.#interceptor = interceptor
    this.#scratch = scratch
    this.#folder = folder
  }

  forReading(path: Path): Path {
    const stats = this.#byIdentity.size > 0 ? targetAt(path) : undefined
    return (stats && this.#byIdentity.get(identityOf(stats))) ?? path
  }

  forWriting(path: Path): Path {
    const known = this.forReading(path)
    if (known !== path || this.#interceptor.phase !== 'set-up') return known
    const stats = targetAt(path)
    if (!stats?.isFile() || stats.size > LARGEST_BYTES || this.#scratch.ownsTarget(path)) return path
    const copy = join(this.#folder, `${process.pid}-${threadId}-${this.#byIdentity.size}`)
    this.#interceptor.exempt(() => copyFileSync(path as string, copy))
    this.#byIdentity.set(identityOf(stats), copy)
    return copy
  }
}
