/** A runner would take the files in `outputDir` for source code. The folder may hold the user's own too. */
import { basename, dirname } from 'node:path'
import picomatch from 'picomatch'

const NAME = `*${'[0-9a-f]'.repeat(8)}.*`

export const outputGlob = (outputDir: string): string => `**/${basename(outputDir)}/${NAME}`

export function isOutputIn(outputDir: string, file: string): boolean {
  return dirname(file) === outputDir && picomatch.isMatch(basename(file), NAME)
}
