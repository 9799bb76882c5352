/** Which of the project's source files differ from a revision, and what they held then. */
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, extname, join, relative, resolve } from 'node:path'
import { isTestCode } from '@boildown/analysis'
import type { OldFiles } from '@boildown/protocol'
import type { Git } from './git.ts'

export interface Changes {
  files: OldFiles
  hasNewDependencies: boolean
}

interface OldFile {
  path: string
  content: Buffer
}

const LOCKFILE = /(^|[/\\])(package-lock\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/
/** The old code runs under today's set-up. */
const SET_UP =
  /(^|[/\\])(package\.json|[jt]sconfig.*\.json|\.[^/\\]+|(vite|vitest|jest|babel)[.-][^/\\]+)$|\.(snap|md)$/
const MODULE = /\.[cm]?[jt]sx?$/
const RAW_ENTRY = /:(\d+) \d+ (\w+) \w+ (\w)\0([^\0]*)\0/g

/** Copies of the old contents are written into `folder`. */
export async function changesSince(git: Git, commit: string, root: string, folder: string): Promise<Changes> {
  const listing =
    (await git.text('diff-index', '--raw', '-z', '--no-renames', '--no-abbrev', commit, '--')) ?? ''
  const entries = [...listing.matchAll(RAW_ENTRY)].map(([, mode = '', blob = '', status, path = '']) => ({
    isFile: mode.startsWith('100'),
    isAdded: status === 'A',
    blob,
    path: resolve(git.top, path),
  }))
  const listed = entries.filter(({ isFile }) => isFile)
  const contents = await git.blobs(listed.map(({ blob }) => blob))
  // Git also lists files that were only touched.
  const changed = listed
    .map(({ path }, index): OldFile => ({ path, content: contents[index] ?? Buffer.alloc(0) }))
    .filter(
      ({ path, content }) =>
        textOf(path)?.replaceAll('\r\n', '\n') !== content.toString().replaceAll('\r\n', '\n'),
    )
  const isSource = (file: string, text: string): boolean =>
    !LOCKFILE.test(file) && !SET_UP.test(file) && !isTestCode(text, { file, root, testFile: '' })
  const sources = changed.filter(({ path, content }) => isSource(path, textOf(path) ?? content.toString()))

  const files: OldFiles = {}
  const deleted = sources.filter(({ path }) => MODULE.test(path) && textOf(path) === undefined)
  const untracked =
    deleted.length > 0 ? await git.text('ls-files', '--others', '--exclude-standard', '-z') : ''
  const added = [
    ...entries.filter(({ isAdded }) => isAdded).map(({ path }) => path),
    ...(untracked ?? '').split('\0'),
  ]
    .map((path) => resolve(git.top, path))
    .filter((path) => deleted.length > 0 && MODULE.test(path) && isSource(path, textOf(path) ?? ''))
  for (const { path, content } of [...sources, ...added.flatMap((each) => renamedTo(each, deleted) ?? [])]) {
    files[path] = saveCopy(folder, Object.keys(files).length, path, content)
  }
  return { files, hasNewDependencies: changed.some(({ path }) => LOCKFILE.test(path)) }
}

function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return undefined
  }
}

/** Today's test imports a renamed file by its new name, so the old content must be found there too. */
function renamedTo(path: string, deleted: OldFile[]): OldFile | undefined {
  const linesOf = (text: string): string[] => text.split(/\s*\n\s*/).filter((line) => line.length > 3)
  const lines = new Set(linesOf(textOf(path) ?? ''))
  const likeness = ({ content }: OldFile): number => {
    const old = linesOf(content.toString())
    return old.filter((line) => lines.has(line)).length / Math.max(old.length, lines.size, 1)
  }
  const [old] = deleted.filter((each) => likeness(each) >= 0.5).sort((a, b) => likeness(b) - likeness(a))
  if (!old) return undefined
  const moved = old.content
    .toString()
    .replace(/(?<=(?:from |import |import\(|require\()['"])\.[^'"]*/g, (specifier) => {
      return `./${relative(dirname(path), resolve(dirname(old.path), specifier)).replaceAll('\\', '/')}`
    })
  return { path, content: Buffer.from(moved) }
}

function saveCopy(folder: string, index: number, path: string, content: Buffer): string {
  const copy = join(folder, `${index}${extname(path)}`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(copy, content)
  // ts-jest keys its cache on the times of a file's imports, so the time must follow the content.
  const time = content.reduce((hash, byte) => (hash * 31 + byte) % 1_000_000_007, 0)
  utimesSync(copy, time, time)
  return copy
}
