import {
  copyFileSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isInside } from '@boildown/paths'
import { CliError } from '../cli-error.ts'
import type { Content, Input } from '../files/input.ts'
import { pathInside, withoutRoot } from './job-paths.ts'

/** Files that an earlier run of the command left are the newest, and the next run will write to them. */
const MOST_COPIES = 100
const LARGEST_COPY = 1 << 20

/**
 * Where one job runs. It looks like the user's current folder, so that relative paths work, but the
 * input is the candidate and new files stay inside. To that end the folders on the way to both are
 * made again under `root`, and all else in them is linked.
 */
export class Folder {
  readonly cwd: string
  readonly candidate: string
  readonly #root: string
  readonly #input: Input
  /** By the original of each folder that a run is likely to write to: what it should hold. */
  readonly #expected = new Map<string, Map<string, Entry>>()

  /** A `bare` folder holds nothing but the candidate. */
  constructor(root: string, input: Input, bare: boolean) {
    this.#root = root
    this.#input = input
    const start = bare ? input.scriptFolder : process.cwd()
    this.cwd = this.inside(start)
    this.candidate = this.inside(input.path)

    const homes = input.named.map(dirname)
    const remade = new Set([start, ...homes].flatMap(ancestry).filter((folder) => !this.isInput(folder)))
    for (const folder of remade) mkdirSync(this.inside(folder), { recursive: true })
    for (const folder of remade) {
      const originals = bare ? [] : list(folder).map(({ name }) => join(folder, name))
      const mirrored = originals.filter(
        (path) => !remade.has(path) && ![...input.named, dirname(root)].includes(path),
      )
      const copied = new Set(folder === start ? newestSmallFiles(mirrored) : [])
      const entries = new Map(mirrored.map((path) => [basename(path), this.#mirror(path, copied.has(path))]))
      for (const path of remade) if (dirname(path) === folder) entries.set(basename(path), 'remade')
      if (folder === start || homes.includes(folder)) this.#expected.set(folder, entries)
    }
  }

  isInput(path: string): boolean {
    return this.#input.named.some((each) => isInside(each, path))
  }

  put(candidate: Content): void {
    this.#input.write(candidate, this.candidate)
    // It may be a part of the input that has no file left.
    mkdirSync(this.cwd, { recursive: true })
  }

  /** Undoes a run, and returns the names of the files that it wrote, those of the input among them. */
  clean(): string[] {
    const written = [...this.#input.fileNames]
    for (const [folder, entries] of this.#expected) {
      const ours = this.inside(folder)
      mkdirSync(ours, { recursive: true })
      // What lies behind a link is not ours to delete.
      if (realpathSync(ours) !== ours)
        throw new CliError('command', `the command turned ${folder} into a link.`)
      const intact = new Set<string>()
      for (const found of list(ours)) {
        const path = join(ours, found.name)
        if (isIntact(entries.get(found.name), found, path)) intact.add(found.name)
        else {
          const isOfInput = found.isDirectory() && this.isInput(join(folder, found.name))
          for (const name of isOfInput ? fileNamesIn(path) : [found.name]) written.push(name)
          rmSync(path, { recursive: true, force: true, maxRetries: 3 })
        }
      }
      for (const [name, entry] of entries) {
        if (entry === 'remade' || intact.has(name)) continue
        entries.set(name, this.#mirror(join(folder, name), entry !== 'link'))
      }
    }
    return written
  }

  /** With the paths that the user knows, which are the same for every job. */
  translate(output: string): string {
    return withoutRoot(output, this.#root)
  }

  inside(path: string): string {
    return pathInside(this.#root, path)
  }

  #mirror(original: string, asCopy: boolean): Entry {
    const path = this.inside(original)
    try {
      if (asCopy || this.#needsCopy(original)) {
        copyFileSync(original, path)
        return { changedAt: lstatSync(path).ctimeMs }
      }
      symlinkSync(original, path, 'junction')
    } catch {
      // It is unreadable or gone, so the command could not have used it either.
    }
    return 'link'
  }

  /**
   * Windows lets few users link symbolically to a file, and a hard link cannot cross drives. Further
   * up than the command's own folders, only small files are worth a copy: its configuration.
   */
  #needsCopy(original: string): boolean {
    if (process.platform !== 'win32') return false
    const stats = statSync(original)
    const isNear = [this.cwd, ...this.#input.named.map((path) => this.inside(dirname(path)))].includes(
      this.inside(dirname(original)),
    )
    return stats.isFile() && (isNear || stats.size <= LARGEST_COPY)
  }
}

type Entry = 'remade' | 'link' | { changedAt: number }

function isIntact(entry: Entry | undefined, found: Dirent, path: string): boolean {
  if (typeof entry === 'object') return lstatSync(path).ctimeMs === entry.changedAt
  return entry === 'remade' || (entry === 'link' && found.isSymbolicLink())
}

function ancestry(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [...ancestry(dirname(folder)), folder]
}

function list(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    // A folder on the way may be one that the user can enter and not read.
    return []
  }
}

function fileNamesIn(folder: string): string[] {
  return list(folder).flatMap((entry) => {
    if (entry.isDirectory()) return fileNamesIn(join(folder, entry.name))
    return entry.isFile() ? entry.name : []
  })
}

function newestSmallFiles(paths: string[]): string[] {
  return paths
    .flatMap((path) => {
      const stats = lstatSync(path, { throwIfNoEntry: false })
      return stats?.isFile() && stats.size <= LARGEST_COPY ? [{ path, time: stats.mtimeMs }] : []
    })
    .sort((a, b) => b.time - a.time)
    .slice(0, MOST_COPIES)
    .map(({ path }) => path)
}
