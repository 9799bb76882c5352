// The list of what a replica made, kept on disk because a killed process cannot clean up.
import type { BigIntStats } from 'node:fs'
import { execPath, platform } from 'node:process'
import { entryAt, isWithin, suffixesIn } from './paths.ts'
import {
  attempt,
  chmodSync,
  closeSync,
  fstatSync,
  openSync,
  readSync,
  rmdirSync,
  rmSync,
  unlinkSync,
  writeSync,
} from './real-fs.ts'

/** A file, folder or link that the replica made. */
export interface Entry {
  path: string
  identity: string
  /** A file's state when the replica last closed it. Absent while it is open, and for other entries. */
  version?: string
  /** The replica removed it, so the same identity may now be someone else's. */
  removed?: true
}

/** A path that was given to native code, whose files cannot be seen as they are made. */
interface Reservation {
  path: string
  /** The suffixes to the path that go with it, or false once the replica has removed it. */
  reserves: string[] | false
}

// Where the system has no birth times, Node reports the change time instead, which is no identity.
// On Windows a birth time can change, and NTFS gives no file an earlier one's number.
const hasBirthTimes =
  platform !== 'win32' && ['/', execPath].map(entryAt).some((stats) => stats?.birthtimeNs !== stats?.ctimeNs)

/** Inode numbers are reused at once, so the birth time is part of it. */
export function identityOf(stats: BigIntStats): string {
  // Some versions of Node give a Windows volume's number in 64 bits for a path, and in 32 for a descriptor.
  return `${BigInt.asUintN(32, stats.dev)}:${stats.ino}:${hasBirthTimes ? stats.birthtimeNs : 0}`
}

export function versionOf(stats: BigIntStats): string | undefined {
  return stats.isFile() ? `${stats.size}:${stats.mtimeNs}` : undefined
}

/** Every thread and process of a replica adds to the one file, and reads what the others have added. */
export class Journal {
  readonly #fd: number
  readonly #made = new Map<string, Entry>()
  readonly #paths = new Set<string>()
  readonly #reserved = new Map<string, string[]>()
  #position = 0

  constructor(path: string) {
    this.#fd = openSync(path, 'a+')
  }

  add(line: Entry | Reservation): void {
    writeSync(this.#fd, `${JSON.stringify(line)}\n`)
  }

  entryFor(stats: BigIntStats): Entry | undefined {
    this.#read()
    return this.#made.get(identityOf(stats))
  }

  /** Whether this is something the replica made, and nobody else has written to since. */
  isAsLeft(stats: BigIntStats): boolean {
    const entry = this.entryFor(stats)
    return entry !== undefined && (entry.version === undefined || entry.version === versionOf(stats))
  }

  isReserved(path: string): boolean {
    this.#read()
    return this.#reserved.has(path)
  }

  isInReserved(path: string): boolean {
    return isWithin(new Set(this.#reservedPaths()), path)
  }

  /** The paths that the replica has made and that are still there. It closes the journal. */
  remains(): string[] {
    const paths = [...this.#reservedPaths(), ...this.#paths]
    closeSync(this.#fd)
    return paths.filter((path) => entryAt(path))
  }

  /**
   * Removes what an ended replica made. Whatever is someone else's stays, with the folders around it,
   * and so does a file that changed after `endedAt`.
   */
  removeAll(endedAt = Infinity): void {
    const isInUse = (stats: BigIntStats | undefined): boolean => !!stats?.isFile() && stats.mtimeMs > endedAt
    const ownAt = (path: string): BigIntStats | undefined => {
      const stats = entryAt(path)
      return stats && this.isAsLeft(stats) && !isInUse(stats) ? stats : undefined
    }
    this.#read()
    const parentsFirst = [...this.#paths].sort()
    for (const path of parentsFirst) {
      const stats = ownAt(path)
      // A test may have left its folder read-only.
      if (stats?.isDirectory()) attempt(() => chmodSync(path, Number(stats.mode & 0o7777n) | 0o700))
    }
    for (const [path, suffixes] of this.#reserved) {
      const roots = ['', ...suffixes].map((suffix) => path + suffix)
      if (roots.some((root) => suffixesIn(root).some((inner) => isInUse(entryAt(root + inner))))) continue
      for (const root of roots) attempt(() => rmSync(root, { recursive: true, force: true }))
    }
    for (const path of parentsFirst.reverse()) {
      const stats = ownAt(path)
      if (stats) attempt(() => (stats.isDirectory() ? rmdirSync(path) : unlinkSync(path)))
    }
    closeSync(this.#fd)
  }

  #reservedPaths(): string[] {
    this.#read()
    return [...this.#reserved].flatMap(([path, suffixes]) => [
      path,
      ...suffixes.map((suffix) => path + suffix),
    ])
  }

  #read(): void {
    const added = Buffer.alloc(fstatSync(this.#fd).size - this.#position)
    if (added.length === 0) return
    readSync(this.#fd, added, 0, added.length, this.#position)
    // A kill may have cut the last line short.
    const whole = added.subarray(0, added.lastIndexOf('\n') + 1)
    this.#position += whole.length
    for (const text of whole.toString().split('\n')) {
      const line = attempt((): Entry | Reservation => JSON.parse(text))
      if (line) this.remember(line)
    }
  }

  /** Notes a line for this thread only. */
  remember(line: Entry | Reservation): void {
    if ('reserves' in line) {
      if (line.reserves) this.#reserved.set(line.path, line.reserves)
      else this.#reserved.delete(line.path)
    } else if (line.removed) this.#made.delete(line.identity)
    else {
      this.#made.set(line.identity, line)
      this.#paths.add(line.path)
    }
  }
}
