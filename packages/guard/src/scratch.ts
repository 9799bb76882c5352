import type { BigIntStats } from 'node:fs'
import { resolve } from 'node:path'
import { isInside, relativePath, withoutStream } from '@boildown/paths'
import {
  attempt,
  type Entry,
  entryAt,
  followLinks,
  fstatSync,
  identityOf,
  isWithin,
  Journal,
  locate,
  type Path,
  readlinkSync,
  realpathSync,
  suffixesIn,
  targetAt,
  textOf,
  versionOf,
} from '@boildown/protocol'
import type { Interceptor } from './interceptor.ts'

/** Knows which files are the replica's own. It goes by identity, so no link or spelling can mislead it. */
export class Scratch {
  readonly #interceptor: Interceptor
  readonly #root: string
  readonly #writable: Set<string>
  readonly #journal: Journal
  readonly #openForWriting = new Map<number, Entry>()

  /** `root` only shortens the paths in phrases. What is made in a `writable` folder is not removed. */
  constructor(interceptor: Interceptor, root: string, writable: string[], journal: string) {
    this.#interceptor = interceptor
    this.#root = realFolder(root)
    this.#writable = new Set(writable.map(realFolder))
    this.#journal = new Journal(journal)
  }

  /** Throws unless the entry is ours or missing. */
  requireEntry(verb: string, path: Path): void {
    const stats = entryAt(path)
    if (stats && !this.#owns(stats, path)) throw this.#block(verb, path)
  }

  /** The same for what the path leads to. */
  requireTarget(verb: string, path: Path): void {
    if (!this.ownsTarget(path)) throw this.#block(verb, followLinks(path))
  }

  ownsTarget(path: Path): boolean {
    const file = typeof path === 'string' ? withoutStream(path) : path
    const stats = targetAt(file)
    return !stats || this.#owns(stats, followLinks(file))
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
    if (!stats || this.#journal.isAsLeft(stats)) return
    const path = attempt(() => readlinkSync(`/proc/self/fd/${fd}`))
    if (path === undefined) throw this.#interceptor.block(`${verb} descriptor ${fd}`)
    if (!this.#owns(stats, path)) throw this.#block(verb, path)
  }

  /** Notes an entry that the replica has just made or rightly changed. */
  claim(path: Path): Entry | undefined {
    const stats = entryAt(path)
    const location = locate(path)
    return stats && location ? this.#note(location, stats) : undefined
  }

  /** Gives native code a path, with all under it and these suffixes to it. Throws unless they are ours or missing. */
  reserve(verb: string, path: Path, suffixes: string[] = []): void {
    const end = followLinks(path)
    for (const suffix of ['', ...suffixes]) this.requireTree(verb, textOf(end) + suffix)
    const location = locate(end)
    if (location && !isWithin(this.#writable, location))
      this.#addToJournal({ path: location, reserves: suffixes })
  }

  /** Notes a file that will change for as long as `fd` is open. */
  claimOpenFile(path: Path, fd: number): void {
    const stats = fstatSync(fd, { bigint: true })
    const entry = { path: locate(path) ?? textOf(path), identity: identityOf(stats) }
    this.#openForWriting.set(fd, entry)
    this.#note(entry.path, stats)
  }

  /** Notes the present state of an open file, if it is one of ours. */
  refresh(fd: number): void {
    const stats = attempt(() => fstatSync(fd, { bigint: true }))
    const entry = stats && this.#journal.entryFor(stats)
    if (stats && entry) this.#note(entry.path, stats)
  }

  beforeClose(fd: number): void {
    if (this.#openForWriting.delete(fd)) this.refresh(fd)
  }

  /** Forgets the entries that `remove` takes away: within one clock tick, a new one can get the same identity. */
  whileRemoving(paths: Path[], remove: () => void): void {
    const removed = paths.flatMap((path) => {
      const stats = entryAt(path)
      const isLastName = stats && (stats.isDirectory() || stats.nlink === 1n)
      return (isLastName && this.#journal.entryFor(stats)) || []
    })
    const reserved = paths
      .flatMap((path) => locate(path) ?? [])
      .filter((path) => this.#journal.isReserved(path))
    remove()
    for (const entry of removed) this.#record({ ...entry, removed: true })
    for (const path of reserved) this.#journal.add({ path, reserves: false })
  }

  /** A path as a phrase shows it. */
  describe(path: Path): string {
    const absolute = locate(path) ?? textOf(path)
    return (isInside(this.#root, absolute) && relativePath(this.#root, absolute)) || absolute
  }

  #owns(stats: BigIntStats, path: Path): boolean {
    if (this.#journal.isAsLeft(stats)) return true
    // The file's other names may be anywhere.
    if (stats.isFile() && stats.nlink > 1n) return false
    const location = locate(path)
    return (
      location !== undefined && (isWithin(this.#writable, location) || this.#journal.isInReserved(location))
    )
  }

  #note(path: string, stats: BigIntStats): Entry {
    const identity = identityOf(stats)
    const isOpen = [...this.#openForWriting.values()].some((open) => open.identity === identity)
    return this.#record({ path, identity, version: isOpen ? undefined : versionOf(stats) })
  }

  #record(entry: Entry): Entry {
    if (isWithin(this.#writable, entry.path)) this.#journal.remember(entry)
    else this.#addToJournal(entry)
    return entry
  }

  #addToJournal(line: Parameters<Journal['add']>[0]): void {
    this.#interceptor.claims.files++
    this.#journal.add(line)
  }

  #block(verb: string, path: Path): Error {
    return this.#interceptor.block(`${verb} ${this.describe(path)}`)
  }
}

function realFolder(path: string): string {
  return attempt(() => realpathSync(path)) ?? locate(path) ?? resolve(path)
}
