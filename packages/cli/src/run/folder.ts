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
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { CliError } from '../cli-error.ts'
import type { InputFile } from '../files/input-file.ts'
import { pathInside, withoutRoot } from './job-paths.ts'

/** Files that an earlier run of the command left are the newest, and the next run will write to them. */
const MOST_COPIES = 100
const LARGEST_COPY = 1 << 20

/**
 * Where one job runs. It looks like the user's current folder, so that relative paths work, but the
 * input file is the candidate and new files stay inside. To that end the folders on the way to both
 * are made again under `root`, and all else in them is linked.
 */
export class Folder {
  readonly cwd: string
  readonly candidate: string
  readonly #root: string
  readonly #input: InputFile
  /** By the original of each folder that a run is likely to write to: what it should hold. */
  readonly #expected = new Map<string, Map<string, Entry>>()

  /** A `bare` folder holds nothing but the candidate. */
  constructor(root: string, input: InputFile, bare: boolean) {
    this.#root = root
    this.#input = input
    const home = dirname(input.path)
    const start = bare ? home : process.cwd()
    this.cwd = this.#inside(start)
    this.candidate = this.#inside(input.path)

    const remade = new Set([...ancestry(start), ...ancestry(home)])
    for (const folder of remade) mkdirSync(this.#inside(folder), { recursive: true })
    for (const folder of remade) {
      const originals = bare ? [] : list(folder).map(({ name }) => join(folder, name))
      const mirrored = originals.filter(
        (path) => !remade.has(path) && ![input.path, dirname(root)].includes(path),
      )
      const copied = new Set(folder === start ? newestSmallFiles(mirrored) : [])
      const entries = new Map(mirrored.map((path) => [basename(path), this.#mirror(path, copied.has(path))]))
      for (const path of remade) if (dirname(path) === folder) entries.set(basename(path), 'remade')
      if (folder === start || folder === home) this.#expected.set(folder, entries)
    }
  }

  put(bytes: Buffer): void {
    writeFileSync(this.candidate, bytes, { mode: this.#input.mode })
  }

  /** Undoes a run, and returns the names of the files that it wrote, the candidate among them. */
  clean(): string[] {
    const written = [basename(this.candidate)]
    for (const [folder, entries] of this.#expected) {
      const ours = this.#inside(folder)
      mkdirSync(ours, { recursive: true })
      // What lies behind a link is not ours to delete.
      if (realpathSync(ours) !== ours)
        throw new CliError('command', `the command turned ${folder} into a link.`)
      const intact = new Set<string>()
      for (const found of list(ours)) {
        const path = join(ours, found.name)
        if (isIntact(entries.get(found.name), found, path)) intact.add(found.name)
        else {
          written.push(found.name)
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

  #inside(path: string): string {
    return pathInside(this.#root, path)
  }

  #mirror(original: string, asCopy: boolean): Entry {
    const path = this.#inside(original)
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
    const isNear = [this.cwd, dirname(this.candidate)].includes(this.#inside(dirname(original)))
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
