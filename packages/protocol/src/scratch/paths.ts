// Paths as the operating system reads them. `path.resolve` will not do: it folds `link/..` away.
import type { BigIntStats } from 'node:fs'
import { basename, dirname, isAbsolute, join, sep } from 'node:path'
import { nativePath } from '@boildown/paths'
import { attempt, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from './real-fs.ts'

/** Node has turned a URL into a string by the time it calls its native layer. */
export type Path = string | Uint8Array

const MAX_LINK_CHAIN = 40
const STAT_OPTIONS = { bigint: true, throwIfNoEntry: false } as const

export function textOf(path: Path): string {
  return typeof path === 'string' ? path : Buffer.from(path).toString()
}

/** The entry itself, even if it is a link. */
export function entryAt(path: Path): BigIntStats | undefined {
  return attempt(() => lstatSync(path as string, STAT_OPTIONS))
}

/** What the path leads to. */
export function targetAt(path: Path): BigIntStats | undefined {
  return attempt(() => statSync(path as string, STAT_OPTIONS))
}

/** The absolute path of an entry, with no link before its last part. */
export function locate(path: Path): string | undefined {
  const text = textOf(path)
  return attempt(() =>
    entryAt(path)?.isDirectory() ? realpathSync(text) : join(realpathSync(dirname(text)), basename(text)),
  )
}

/**
 * An absolute path as the disk spells it. Windows and macOS open a file by a name in another case too, and
 * Windows by a short name or a substituted drive. A missing entry and a link keep their own last part.
 */
export function asOnDisk(path: string): string {
  return entryAt(path)?.isSymbolicLink() ? join(realPath(dirname(path)), basename(path)) : realPath(path)
}

function realPath(path: string): string {
  const real = targetAt(path) && attempt(() => realpathSync(path))
  return real ?? (dirname(path) === path ? nativePath(path) : join(realPath(dirname(path)), basename(path)))
}

/** The end of a chain of links, which need not exist. */
export function followLinks(path: Path): Path {
  let end = path
  for (let hops = 0; hops < MAX_LINK_CHAIN && entryAt(end)?.isSymbolicLink(); hops++) {
    const target = readlinkSync(end as string)
    end = isAbsolute(target) ? target : dirname(textOf(end)) + sep + target
  }
  return end
}

/** Everything in a tree, parents first, as suffixes to its root. The first is empty: the root itself. */
export function suffixesIn(root: Path, look = entryAt): string[] {
  const suffixes = ['']
  for (const suffix of suffixes) {
    const path = textOf(root) + suffix
    if (!look(path)?.isDirectory()) continue
    for (const name of attempt(() => readdirSync(path)) ?? []) suffixes.push(suffix + sep + name)
  }
  return suffixes
}

/** The folders above a path that do not exist yet, outermost first. */
export function missingParents(path: Path): string[] {
  const missing: string[] = []
  let parent = dirname(textOf(path))
  for (; !entryAt(parent) && parent !== dirname(parent); parent = dirname(parent)) missing.unshift(parent)
  return missing
}

export function isWithin(folders: ReadonlySet<string>, absolute: string): boolean {
  for (let path = absolute; !folders.has(path); path = dirname(path)) {
    if (path === dirname(path)) return false
  }
  return true
}
