import { openSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { performance } from 'node:perf_hooks'
import { hasDebugSink, isDebugging, setDebugSink } from '@boildown/debug'
import { maskSecrets } from '@boildown/formats'
import { shownPath, writeOutput } from './save.ts'
import { visibleLine } from './visible.ts'

const NAME = 'debug.log'

/** Without secrets, and without characters that would drive the terminal that shows it. */
const mask = (text: string): string => maskSecrets(text).replace(/[^\P{Cc}\n]/gu, visibleLine)

/**
 * Opens the debug log, if it is wanted and not yet open, and gives its path. The process that leads a run
 * (`isLead`) drops what earlier runs wrote.
 */
export function openDebugLog(outputDir: string, role: string, isLead = false): string | undefined {
  if (!isDebugging()) return undefined
  const file = resolve(outputDir, NAME)
  if (hasDebugSink()) return shownPath(file)
  try {
    const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs
    if (changedAt === undefined || (isLead && changedAt < performance.timeOrigin))
      writeOutput(outputDir, NAME, '')
    setDebugSink({ fd: openSync(file, 'a'), role, mask })
    return shownPath(file)
  } catch (error) {
    process.emitWarning(`boildown: cannot write ${file}: ${Object(error).message}`)
    return undefined
  }
}
