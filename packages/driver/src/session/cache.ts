import { mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { digest } from '@boildown/formats'

/** A project's folder for compiled grammars, which cost seconds to make again. */
export function cacheFor(root: string): string {
  const folder = join(tmpdir(), `boildown-cache-${process.getuid?.() ?? 'user'}`, digest(root))
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return folder
}
