/** Writes to `outputDir`, which two runs may write at once, and which may hold files of the user's. */

import { randomBytes } from 'node:crypto'
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, relative, resolve } from 'node:path'
import { debugError } from '@boildown/debug'
import { digest, maskSecrets } from '@boildown/formats'
import { now } from './clock.ts'
import type { Save } from './content.ts'

/** The digest of the content ends a name. Earlier versions wrote one of 12 digits, and nothing before it. */
const SAVED_NAME = /(?:-([0-9a-f]{8})|^([0-9a-f]{12}))\.\w+$/
const LONGEST_TITLE = 48
const UNFINISHED_NAME = /^boildown-[0-9a-f]{12}\.tmp$/
const MOST_SAVED = 200
const MOST_SAVED_BYTES = 25_000_000
const HOUR = 3_600_000

/** Saves files that are named for a test, as in `input-counts-labels-4b786945.mjs`. */
export function saverFor(outputDir: string, testName: string): Save {
  // The role comes first, since a runner may take `test-…` for a test.
  return (content, extension, role) =>
    saveOutput(outputDir, slugOf(`${role} ${testName}`), content, extension)
}

/** The first words, which hold nothing that a shell or a file system reads. */
function slugOf(title: string): string {
  const words =
    maskSecrets(title)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  const slug = [...words.join('-')]
  return slug.length <= LONGEST_TITLE
    ? slug.join('')
    : slug
        .slice(0, LONGEST_TITLE + 1)
        .join('')
        .replace(/-[^-]{0,15}$/u, '')
}

/** Returns the path to show, or nothing when it cannot write. */
function saveOutput(outputDir: string, slug: string, content: string, extension: string): string | undefined {
  if (Buffer.byteLength(content) > MOST_SAVED_BYTES) return undefined
  try {
    const own = `${slug}-${digest(content, 8)}.${/^\w+$/.test(extension) ? extension : 'txt'}`
    const path = writeOutput(outputDir, own, content)
    const isSaved = (name: string): boolean => {
      const [, short, long] = SAVED_NAME.exec(name) ?? []
      return digest(readFileSync(join(outputDir, name))).startsWith(short ?? long ?? '')
    }
    const others = newestFirst(outputDir, SAVED_NAME).filter(({ name }) => name !== own)
    let bytes = Buffer.byteLength(content)
    for (const [index, { name, size }] of others.entries()) {
      bytes += size
      const isSurplus = index + 1 >= MOST_SAVED || bytes > MOST_SAVED_BYTES
      if (isSurplus && isSaved(name)) rmSync(join(outputDir, name), { force: true })
    }
    return path
  } catch (error) {
    debugError('saving long content', error)
    return undefined
  }
}

/** Writes a file atomically. Returns the path to show. */
export function writeOutput(outputDir: string, name: string, content: string): string {
  mkdirSync(outputDir, { recursive: true })
  // Only an empty folder gets a .gitignore: any other is the user's, or has one already.
  if (readdirSync(outputDir).length === 0) writeFileSync(join(outputDir, '.gitignore'), '*\n')
  const file = resolve(outputDir, name)
  const unfinished = join(outputDir, `boildown-${randomBytes(6).toString('hex')}.tmp`)
  try {
    writeFileSync(unfinished, content)
    renameSync(unfinished, file)
  } finally {
    rmSync(unfinished, { force: true })
  }
  // Remove the temporary files of a run that was killed.
  for (const left of newestFirst(outputDir, UNFINISHED_NAME)) {
    if (left.age > HOUR) rmSync(join(outputDir, left.name), { force: true })
  }
  return shownPath(file)
}

export function shownPath(file: string): string {
  const path = relative(process.cwd(), file)
  return path.startsWith('..') || isAbsolute(path) ? file : path
}

/** The plain files with such a name. `age` is in milliseconds. */
export function newestFirst(folder: string, pattern: RegExp): { name: string; size: number; age: number }[] {
  const names = readdirSync(folder).filter((name) => pattern.test(name))
  const files = names.flatMap((name) => {
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false })
    return stats?.isFile() ? { name, size: stats.size, age: now() - stats.mtimeMs } : []
  })
  return files.sort((a, b) => a.age - b.age)
}
