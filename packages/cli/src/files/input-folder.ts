import { lstatSync, mkdirSync, readdirSync, readlinkSync, statSync, symlinkSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import type { Files } from '@boildown/formats'
import { isInside, relativePath } from '@boildown/paths'
import type { Content, Input } from './input.ts'
import { type InputFile, readInputFile } from './input-file.ts'

/** A file, a link with what it leads to, or a folder that holds nothing. */
type Entry = { file: InputFile } | { link: string } | { isEmptyFolder: true }

const LEFT_OUT = new Set(['.git', '.hg', '.svn', '.boildown'])
/** It is not the user's to reduce, and a copy for each run would take long. */
const LINKED = 'node_modules'

/** One folder, or several files and folders, as the files in them. No link among those is followed. */
export function readInputFolder(named: string[]): Input {
  const [first = ''] = named
  const isAlone = named.length === 1
  let base = isAlone ? first : dirname(first)
  while (!named.every((path) => isInside(base, path))) {
    if (base === dirname(base)) throw new Error('they are on different drives')
    base = dirname(base)
  }

  const entries = new Map<string, Entry>()
  function add(path: string, stats = lstatSync(path)): void {
    const key = relativePath(base, path)
    if (stats.isFile()) entries.set(key, { file: readInputFile(path) })
    else if (stats.isSymbolicLink()) entries.set(key, { link: linkFrom(path, named) })
    else if (basename(path) === LINKED && !named.includes(path)) entries.set(key, { link: path })
    else if (stats.isDirectory()) {
      const names = readdirSync(path).filter((name) => !LEFT_OUT.has(name))
      if (names.length === 0 && key !== '') entries.set(key, { isEmptyFolder: true })
      for (const name of names.sort()) add(join(path, name))
    }
  }
  for (const path of named) add(path, statSync(path))

  const filesOf = (candidate: Content): [path: string, entry: Entry, content: Content][] =>
    [...(candidate as Files)].map(([key, content]) => [key, entries.get(key) as Entry, content as Content])
  const cwd = process.cwd()
  return {
    path: base,
    named,
    fileNames: [...entries].flatMap(([key, entry]) => ('file' in entry ? basename(key) : [])),
    // C-Vise gives a script the paths that its own command line had.
    scriptFolder: isInside(cwd, base) ? cwd : isAlone ? dirname(base) : base,
    encoding: 'files',
    unit: 'byte',
    content: new Map([...entries].map(([key, entry]) => [key, 'file' in entry ? entry.file.content : null])),
    empty: new Map(),
    sizeOf: (candidate) =>
      filesOf(candidate).reduce(
        (sum, [, entry, content]) => sum + ('file' in entry ? entry.file.bytesOf(content).length : 0),
        0,
      ),
    restore: (shown) => shown,
    write(candidate, target) {
      mkdirSync(target, { recursive: true })
      for (const [key, entry, content] of filesOf(candidate)) {
        const path = join(target, key)
        mkdirSync('isEmptyFolder' in entry ? path : dirname(path), { recursive: true })
        if ('file' in entry) entry.file.write(content, path)
        else if ('link' in entry) symlinkSync(entry.link, path, 'junction')
      }
    },
  }
}

/** A link to a part of the input must lead to the candidate's part, and any other to where it led. */
function linkFrom(path: string, named: string[]): string {
  const target = resolve(dirname(path), readlinkSync(path))
  return named.some((each) => isInside(each, target)) ? relative(dirname(path), target) || '.' : target
}
