import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, relative, resolve } from 'node:path'

const savedName = /^[0-9a-f]{12}\.\w+$/

/** Saves content under a name made from it. Returns the path to show, or nothing when it cannot write. */
export function saveOutput(outputDir: string, content: string, extension: string): string | undefined {
  try {
    mkdirSync(outputDir, { recursive: true })
    // A folder that holds anything else is the user's: it has a .gitignore, or must not get one.
    if (readdirSync(outputDir).every((name) => savedName.test(name))) {
      writeFileSync(join(outputDir, '.gitignore'), '*\n')
    }
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 12)
    const file = resolve(outputDir, `${hash}.${/^\w+$/.test(extension) ? extension : 'txt'}`)
    writeFileSync(file, content)
    const path = relative(process.cwd(), file)
    return path.startsWith('..') || isAbsolute(path) ? file : path
  } catch {
    return undefined
  }
}
