/** Which of the project's source files differ from a revision, and what they held then. */

import { existsSync, mkdirSync, mkdtempSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, extname, join, relative, resolve } from 'node:path'
import { isTestCode } from '@boildown/analysis'
import { conventions } from '@boildown/conventions'
import { relativePath } from '@boildown/paths'
import { asOnDisk, type Sources } from '@boildown/protocol'
import { clock } from '@boildown/report'
import { changedDependencies } from './dependencies.ts'
import type { Git } from './git.ts'

export interface Changes {
  files: Sources
  /** Scripts that are new since, test code among them. */
  added: string[]
  /** Such as `zod from 3.22.0 to 4.1.0`. */
  dependencies: string[]
  /** Changed files whose old content the clone lacks. */
  missing: string[]
}

interface OldFile {
  path: string
  content: Buffer
}

const SUBMODULE = '160000'
const LFS_POINTER = 'version https://git-lfs'
const RAW_ENTRY = /:(\d+) \d+ (\w+) \w+ (\w)\0([^\0]*)\0/g

/** Copies of the old contents are written into `folder`. */
export async function changesSince(git: Git, commit: string, root: string, folder: string): Promise<Changes> {
  const listing =
    (await git.text(
      'diff-index',
      '--raw',
      '-z',
      '--no-renames',
      '--no-abbrev',
      '--ignore-submodules=untracked',
      commit,
      '--',
    )) ?? ''
  const entries = [...listing.matchAll(RAW_ENTRY)].map(([, mode = '', blob = '', status, path = '']) => ({
    mode,
    isAdded: status === 'A',
    blob,
    path: asOnDisk(resolve(git.top, path)),
  }))
  const listed = entries.filter(({ mode }) => mode.startsWith('100'))
  const contents = await git.contents(
    listed.map(({ blob, path }) => ({ blob, path: relativePath(git.top, path) })),
  )
  const isSource = (file: string, text: string): boolean =>
    !conventions.lockfile.test(file) &&
    !conventions.setUpFile.test(file) &&
    !isTestCode(text, { file, root, testFile: '' })
  const changes: Changes = { files: {}, added: [], dependencies: [], missing: [] }
  const { files } = changes
  for (const [index, { blob, path }] of entries.filter(({ mode }) => mode === SUBMODULE).entries()) {
    if (!existsSync(join(path, '.git'))) continue
    const inner = await changesSince(git.within(path), blob, root, mkdtempSync(join(folder, `${index}-`)))
    Object.assign(files, inner.files)
    changes.missing.push(...inner.missing)
  }
  const deleted: OldFile[] = []
  let count = 0
  for await (const [index, { path }] of oneByOne(git, listed.entries())) {
    const [content, now] = [contents[index], textOf(path)]
    const old = content?.toString()
    // Git also lists files that were only touched.
    if (now?.replaceAll('\r\n', '\n') === old?.replaceAll('\r\n', '\n') || old?.startsWith(LFS_POINTER))
      continue
    if (conventions.lockfile.test(path))
      changes.dependencies.push(...changedDependencies(old ?? '', now ?? ''))
    if (!isSource(path, now ?? old ?? '')) continue
    if (!content) changes.missing.push(path)
    else files[path] = saveCopy(folder, count++, path, content)
    if (content && now === undefined && conventions.scriptFile.test(path)) deleted.push({ path, content })
  }
  const untracked = (await git.text('ls-files', '--others', '--exclude-standard', '-z')) ?? ''
  changes.added = [
    ...entries.filter(({ isAdded }) => isAdded).map(({ path }) => path),
    ...untracked.split('\0').map((each) => resolve(git.top, each)),
  ].filter((path) => conventions.scriptFile.test(path) && !path.includes('node_modules'))
  if (deleted.length === 0) return changes

  const added: OldFile[] = []
  for await (const path of oneByOne(git, changes.added)) {
    const text = textOf(path)
    if (text !== undefined && isSource(path, text)) added.push({ path, content: Buffer.from(text) })
  }
  // Today's test imports a renamed file by its new name, so the old content must be found there too.
  for await (const [old, { path }] of oneByOne(git, await findRenames(git, deleted, added, folder))) {
    files[path] = saveCopy(folder, count++, path, movedTo(path, old))
  }
  return changes
}

/** This is the user's process: between files it hears signals, and stops when the run has ended. */
async function* oneByOne<T>({ signal }: Git, items: Iterable<T>): AsyncGenerator<T> {
  for (const item of items) {
    await new Promise((resolve) => clock.setImmediate(resolve))
    signal.throwIfAborted()
    yield item
  }
}

/** Git compares copies, because it would find untracked files only through the user's index. */
async function findRenames(
  git: Git,
  deleted: OldFile[],
  added: OldFile[],
  folder: string,
): Promise<[OldFile, OldFile][]> {
  const [before, after] = [join(folder, 'before'), join(folder, 'after')]
  const byCopy = new Map<string, OldFile>()
  for (const [side, files] of [
    [before, deleted],
    [after, added],
  ] as const) {
    for await (const file of oneByOne(git, files)) {
      // The name is kept, which git uses to tell alike files apart. Line ends would count as changes.
      const copy = join(side, relative(git.top, file.path))
      mkdirSync(dirname(copy), { recursive: true })
      writeFileSync(copy, file.content.toString().replaceAll('\r\n', '\n'))
      byCopy.set(copy, file)
    }
  }
  return (await git.renames(before, after)).flatMap((pair) => {
    const [old, now] = pair.map((copy) => byCopy.get(resolve(copy)))
    return old && now ? [[old, now]] : []
  })
}

function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return undefined
  }
}

/** The old content, with relative imports that lead from the new path to the same files. */
function movedTo(path: string, old: OldFile): Buffer {
  const moved = old.content
    .toString()
    .replace(/(?<=(?:from |import |import\(|require\()['"])\.[^'"]*/g, (specifier) => {
      return `./${relativePath(dirname(path), resolve(dirname(old.path), specifier))}`
    })
  return Buffer.from(moved)
}

export function saveCopy(folder: string, name: number | string, path: string, content: Buffer): string {
  const copy = join(folder, `${name}${extname(path)}`)
  writeFileSync(copy, content)
  // ts-jest keys its cache on the times of a file's imports, so the time must follow the content.
  const time = content.reduce((hash, byte) => (hash * 31 + byte) % 1_000_000_007, 0)
  utimesSync(copy, time, time)
  return copy
}
