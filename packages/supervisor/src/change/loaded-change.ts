/** What has changed since one revision in the files that a test loads, and any mix of the old and the new. */
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, extname } from 'node:path'
import { diffLinesOf, type Edit, FileChange, isImport, isTestCode, needsOf } from '@boildown/analysis'
import { digest } from '@boildown/formats'
import type { Sources } from '@boildown/protocol'
import { saveCopy } from '../baseline/changes.ts'
import type { OldVersion } from '../baseline/history.ts'
import { closureOf } from '../fewest.ts'

/** So many hunks of so many lines are read at a glance. */
const SMALL = { hunks: 2, lines: 8 }

export class LoadedChange {
  readonly edits: Edit[]
  readonly version: OldVersion
  readonly #changes: FileChange[]
  readonly #needs: Map<Edit, Set<Edit>>
  /** Changed files that the test does not load, as they were. */
  readonly #others: Sources
  readonly #copies = new Map<string, string>()

  /** New files that the old code loads too, `background`, cannot be left out. */
  constructor(version: OldVersion, root: string, loaded: string[], background: string[] = []) {
    const { files, added } = version
    const isNew = (file: string): boolean =>
      added.includes(file) &&
      !background.includes(file) &&
      !isTestCode(read(file), { file, root, testFile: '' })
    const present = [...new Set(loaded)].filter((file) => existsSync(file))
    this.version = version
    this.#changes = present.flatMap((file) =>
      files[file] || isNew(file)
        ? new FileChange(file, files[file] ? read(files[file]) : '', read(file))
        : [],
    )
    this.edits = this.#changes.flatMap(({ edits }) => edits)
    this.#needs = needsOf(this.edits)
    // A deleted `a.js` would be found in place of today's `a.ts`.
    const modules = new Set(present.map(moduleOf))
    this.#others = Object.fromEntries(
      Object.entries(files).filter(([file]) => existsSync(file) || !modules.has(moduleOf(file))),
    )
  }

  /** Edits as the hunks that a report counts: a new file is one, and so are a file's imports. */
  hunksOf(edits: Iterable<Edit>): Edit[][] {
    const hunks = new Map<unknown, Edit[]>()
    const wanted = new Set(edits)
    for (const edit of this.edits.filter((each) => wanted.has(each))) {
      const key = edit.change.old === '' || isImport(edit) ? edit.change : edit.hunk
      hunks.set(key, [...(hunks.get(key) ?? []), edit])
    }
    return [...hunks.values()]
  }

  get total(): number {
    return this.hunksOf(this.edits).length
  }

  isSmall(edits: Iterable<Edit> = this.edits): boolean {
    const hunks = this.hunksOf(edits)
    return hunks.length <= SMALL.hunks && hunks.every((hunk) => diffLinesOf(hunk).length <= SMALL.lines)
  }

  readonly needsOf = (edit: Edit): Iterable<Edit> => this.#needs.get(edit) ?? []

  /** With the rest of its hunk, and all of any new file that it imports. */
  readonly needsOfHunk = (edit: Edit): Edit[] => {
    const imported = this.#changes.filter(
      (change) =>
        change.old === '' &&
        (change === edit.change ||
          edit.after?.tokens.some(
            (token) => token.includes('/') && nameOf(token.replaceAll('"', '')) === nameOf(change.file),
          )),
    )
    return [...this.needsOf(edit), ...edit.hunk, ...imported.flatMap(({ edits }) => edits)]
  }

  /** The same in every test file, and in the next run. */
  readonly idOf = ({ change, before, after, isFrame }: Edit): string =>
    digest(
      String([
        basename(change.file),
        [before, after].map((item) => (isFrame ? item?.tokens : item?.content)),
      ]),
    )

  oldWith(applied: Set<Edit>): Sources {
    return this.#sources(applied, this.#others)
  }

  /** Without these edits, and without those that need them. */
  nowWithout(undone: Edit[]): Sources {
    const gone = closureOf(undone, (edit) => this.edits.filter((other) => this.#needs.get(other)?.has(edit)))
    const deleted = Object.entries(this.#others).filter(([file]) => !existsSync(file))
    return this.#sources(new Set(this.edits.filter((edit) => !gone.has(edit))), Object.fromEntries(deleted))
  }

  #sources(applied: Set<Edit>, others: Sources): Sources {
    const sources = { ...others }
    for (const change of this.#changes) {
      const { file, edits } = change
      const old = this.version.files[file]
      if (edits.every((edit) => applied.has(edit))) delete sources[file]
      else if (old && !edits.some((edit) => applied.has(edit))) sources[file] = old
      else sources[file] = this.#copyOf(file, change.mix(applied))
    }
    return sources
  }

  /** The same text has the same copy, so that a replica transforms it once. */
  #copyOf(file: string, mix: string): string {
    // Old code may not fit today's types.
    const text = /\.[cm]?tsx?$/.test(file) ? `// @ts-nocheck\n${mix}` : mix
    const name = digest(file + text)
    if (!this.#copies.has(name))
      this.#copies.set(name, saveCopy(this.version.folder, name, file, Buffer.from(text)))
    return this.#copies.get(name) as string
  }
}

const read = (file: string): string => readFileSync(file, 'utf8')

/** A path as an import may spell it. */
function moduleOf(path: string): string {
  const stem = path.slice(0, path.length - extname(path).length)
  return basename(stem) === 'index' ? dirname(stem) : stem
}

const nameOf = (path: string): string => basename(moduleOf(path))
