import { createHash } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A project's folder for compiled grammars, which cost seconds to make again. */
export function cacheFor(root: string): string {
  const project = createHash('sha256').update(root).digest('hex').slice(0, 12)
  const folder = join(tmpdir(), `boildown-cache-${process.getuid?.() ?? 'user'}`, project)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return folder
}
