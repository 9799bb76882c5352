import type { BigIntStats } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import {
  attempt,
  type Entry,
  entryAt,
  followLinks,
  fstatSync,
  identityOf,
  isAsLeft,
  isWithin,
  locate,
  openSync,
  type Path,
  readlinkSync,
  realpathSync,
  suffixesIn,
  targetAt,
  textOf,
  versionOf,
  writeSync,
} from '@boildown/protocol'
import type { Gate } from './gate.ts'

export interface ScratchOptions {
  /** Only shortens the paths in phrases. */
  root: string
  /** Folders that may be changed freely. What is made there is not journalled. */
  writable: string[]
  /** A file in which to list what is made, for `removeScratch`. */
  journal?: string
}

/** Knows which files are this thread's own. It goes by identity, so no link or spelling can mislead it. */
export class Scratch {
  readonly #gate: Gate
  readonly #root: string
  readonly #writable: Set<string>
  readonly #journal: number | undefined
  readonly #made = new Map<string, Entry>()
  readonly #openForWriting = new Map<number, Entry>()
  /** Nobody else knows a `mkdtemp` name, so what a native add-on puts there is ours too. */
  readonly #privateFolders = new Set<string>()

  constructor(gate: Gate, { root, writable, journal }: ScratchOptions) {
    this.#gate = gate
    this.#root = realFolder(root)
    this.#writable = new Set(writable.map(realFolder))
    this.#journal = journal === undefined ? undefined : openSync(journal, 'a')
  }

  /** Throws unless the entry is ours or missing. */
  requireEntry(verb: string, path: Path): void {
    const stats = entryAt(path)
    if (stats && !this.#owns(stats, path)) throw this.#block(verb, path)
  }

  /** The same for what the path leads to. */
  requireTarget(verb: string, path: Path): void {
    const stats = targetAt(path)
    const end = followLinks(path)
    if (stats && !this.#owns(stats, end)) throw this.#block(verb, end)
  }

  /** The same for an entry and everything under it. Returns what it found, as suffixes to `root`. */
  requireTree(verb: string, root: Path): string[] {
    this.requireEntry(verb, root)
    const suffixes = suffixesIn(root)
    for (const suffix of suffixes.slice(1)) this.requireEntry(verb, textOf(root) + suffix)
    return suffixes
  }

  /** The same for an open file. */
  requireDescriptor(verb: string, fd: number): void {
    const stats = attempt(() => fstatSync(fd, { bigint: true }))
    if (!stats || isAsLeft(this.#made, stats)) return
    const path = attempt(() => readlinkSync(`/proc/self/fd/${fd}`))
    if (path === undefined) throw this.#gate.block(`${verb} descriptor ${fd}`)
    if (!this.#owns(stats, path)) throw this.#block(verb, path)
  }

  /** Notes an entry that this thread has just made or rightly changed. */
  claim(path: Path): Entry | undefined {
    const stats = entryAt(path)
    const location = locate(path)
    return stats && location ? this.#note(location, stats) : undefined
  }

  claimPrivateFolder(path: Path): void {
    const entry = this.claim(path)
    if (entry) this.#privateFolders.add(entry.path)
  }

  /** Notes a file that will change for as long as `fd` is open. */
  claimOpenFile(path: Path, fd: number): void {
    const stats = fstatSync(fd, { bigint: true })
    const entry = { path: locate(path) ?? textOf(path), identity: identityOf(stats) }
    this.#openForWriting.set(fd, entry)
    this.#note(entry.path, stats)
  }

  /** Notes a file that native code will go on writing to. */
  claimChangingFile(path: Path): void {
    const entry = this.claim(path)
    if (entry) this.#record({ ...entry, version: undefined })
  }

  /** Notes the present state of an open file, if it is one of ours. */
  refresh(fd: number): void {
    const stats = attempt(() => fstatSync(fd, { bigint: true }))
    const entry = stats && this.#made.get(identityOf(stats))
    if (stats && entry) this.#note(entry.path, stats)
  }

  beforeClose(fd: number): void {
    if (this.#openForWriting.delete(fd)) this.refresh(fd)
  }

  /** Forgets the entries that `remove` takes away: within one clock tick, a new one can get the same identity. */
  whileRemoving(paths: Path[], remove: () => void): void {
    const doomed = paths.flatMap((path) => {
      const stats = entryAt(path)
      const isLastName = stats && (stats.isDirectory() || stats.nlink === 1n)
      return (isLastName && this.#made.get(identityOf(stats))) || []
    })
    remove()
    for (const entry of doomed) {
      this.#record({ ...entry, removed: true })
      this.#made.delete(entry.identity)
    }
  }

  /** A path as a phrase shows it. */
  describe(path: Path): string {
    const absolute = locate(path) ?? textOf(path)
    const short = relative(this.#root, absolute)
    const isInside = short !== '' && short.split(sep)[0] !== '..' && !isAbsolute(short)
    return isInside ? short : absolute
  }

  #owns(stats: BigIntStats, path: Path): boolean {
    if (isAsLeft(this.#made, stats)) return true
    // The file's other names may be anywhere.
    if (stats.isFile() && stats.nlink > 1n) return false
    const location = locate(path)
    if (location === undefined) return false
    return isWithin(this.#writable, location) || isWithin(this.#privateFolders, location)
  }

  #note(path: string, stats: BigIntStats): Entry {
    const identity = identityOf(stats)
    const isOpen = [...this.#openForWriting.values()].some((open) => open.identity === identity)
    return this.#record({ path, identity, version: isOpen ? undefined : versionOf(stats) })
  }

  #record(entry: Entry): Entry {
    this.#made.set(entry.identity, entry)
    if (this.#journal !== undefined && !isWithin(this.#writable, entry.path)) {
      writeSync(this.#journal, `${JSON.stringify(entry)}\n`)
    }
    return entry
  }

  #block(verb: string, path: Path): Error {
    return this.#gate.block(`${verb} ${this.describe(path)}`)
  }
}

function realFolder(path: string): string {
  return attempt(() => realpathSync(path)) ?? locate(path) ?? resolve(path)
}
