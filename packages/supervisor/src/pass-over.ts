import { basename } from 'node:path'
import { reasons } from '@boildown/protocol'
import type { FileContext } from './file-context.ts'

/** A throw from outside the test file is still looked at, since that most often has an input. */
export function passOverHopeless({ file, findings, knownCauses }: FileContext): void {
  if (!knownCauses.isHopeless) return
  for (const { id, place } of file.tests) {
    if (!findings.has(id) && (place?.includes(basename(file.testFile)) ?? true))
      findings.set(id, { kind: 'no input', reason: reasons.NOTHING_SO_FAR })
  }
}
