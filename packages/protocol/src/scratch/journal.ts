// The list of what a replica made, kept on disk because a killed process cannot clean up.
import type { BigIntStats } from 'node:fs'
import { execPath } from 'node:process'
import { entryAt } from './paths.ts'
import { attempt, chmodSync, readFileSync, rmdirSync, unlinkSync } from './real-fs.ts'

/** One line of the journal, as JSON. */
export interface Entry {
  path: string
  identity: string
  /** A file's state when the replica last closed it. Absent while it is open, and for other entries. */
  version?: string
  /** The replica removed it, so the same identity may now be someone else's. */
  removed?: true
}

// Where the system has no birth times, Node reports the change time instead, which is no identity.
const hasBirthTimes = ['/', execPath].map(entryAt).some((stats) => stats?.birthtimeNs !== stats?.ctimeNs)

/** Inode numbers are reused at once, so the birth time is part of it. */
export function identityOf(stats: BigIntStats): string {
  return `${stats.dev}:${stats.ino}:${hasBirthTimes ? stats.birthtimeNs : 0}`
}

export function versionOf(stats: BigIntStats): string | undefined {
  return stats.isFile() ? `${stats.size}:${stats.mtimeNs}` : undefined
}

/** Whether this is something the replica made, and nobody else has written to since. */
export function isAsLeft(made: ReadonlyMap<string, Entry>, stats: BigIntStats): boolean {
  const entry = made.get(identityOf(stats))
  if (entry === undefined || entry.removed) return false
  return entry.version === undefined || entry.version === versionOf(stats)
}

/** Removes what an ended replica made. Whatever is someone else's stays, with the folders around it. */
export function removeScratch(journal: string): void {
  const entries = readEntries(journal)
  const made = new Map(entries.map((entry) => [entry.identity, entry]))
  const parentsFirst = [...new Set(entries.map((entry) => entry.path))].sort()
  const ownAt = (path: string): BigIntStats | undefined => {
    const stats = entryAt(path)
    return stats && isAsLeft(made, stats) ? stats : undefined
  }
  for (const path of parentsFirst) {
    const stats = ownAt(path)
    // A test may have left its folder read-only.
    if (stats?.isDirectory()) attempt(() => chmodSync(path, Number(stats.mode & 0o7777n) | 0o700))
  }
  for (const path of parentsFirst.reverse()) {
    const stats = ownAt(path)
    if (stats) attempt(() => (stats.isDirectory() ? rmdirSync(path) : unlinkSync(path)))
  }
  // Its inode numbers are free again, and must not be matched a second time.
  attempt(() => unlinkSync(journal))
}

function readEntries(journal: string): Entry[] {
  const lines = attempt(() => readFileSync(journal, 'utf8').split('\n')) ?? []
  // A kill may have cut a line short.
  return lines.flatMap((line) => attempt((): Entry => JSON.parse(line)) ?? [])
}
