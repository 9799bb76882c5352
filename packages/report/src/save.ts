/** `outputDir`, which two runs may write at once, and which may hold files of the user's. */
import { createHash, randomBytes } from 'node:crypto'
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, relative, resolve } from 'node:path'

import { now } from './clock.ts'

const savedName = /^[0-9a-f]{12}\.\w+$/
const unfinishedName = /^boildown-[0-9a-f]{12}\.tmp$/
const mostSaved = 200
const mostSavedBytes = 25_000_000
const hour = 3_600_000

export const digest = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12)

/** Saves content under a name made from it. Returns the path to show, or nothing when it cannot write. */
export function saveOutput(outputDir: string, content: string, extension: string): string | undefined {
  if (Buffer.byteLength(content) > mostSavedBytes) return undefined
  try {
    const own = `${digest(content)}.${/^\w+$/.test(extension) ? extension : 'txt'}`
    const path = writeOutput(outputDir, own, content)
    const isSaved = (name: string): boolean => name.startsWith(digest(readFileSync(join(outputDir, name))))
    const others = newestFirst(outputDir, savedName).filter(({ name }) => name !== own)
    let bytes = Buffer.byteLength(content)
    for (const [index, { name, size }] of others.entries()) {
      bytes += size
      const isSurplus = index + 1 >= mostSaved || bytes > mostSavedBytes
      if (isSurplus && isSaved(name)) rmSync(join(outputDir, name), { force: true })
    }
    return path
  } catch {
    return undefined
  }
}

/** No reader sees half of it. Returns the path to show. */
export function writeOutput(outputDir: string, name: string, content: string): string {
  mkdirSync(outputDir, { recursive: true })
  // A folder that holds anything is the user's, or has its .gitignore.
  if (readdirSync(outputDir).length === 0) writeFileSync(join(outputDir, '.gitignore'), '*\n')
  const file = resolve(outputDir, name)
  const unfinished = join(outputDir, `boildown-${randomBytes(6).toString('hex')}.tmp`)
  try {
    writeFileSync(unfinished, content)
    renameSync(unfinished, file)
  } finally {
    rmSync(unfinished, { force: true })
  }
  // Those of a run that was killed.
  for (const left of newestFirst(outputDir, unfinishedName)) {
    if (left.age > hour) rmSync(join(outputDir, left.name), { force: true })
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
