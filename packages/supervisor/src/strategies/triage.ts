import { readFileSync } from 'node:fs'
import { plainlyHasNoInput, saysTimedOut } from '@boildown/analysis'
import { conventions } from '@boildown/conventions'
import { isDebugging } from '@boildown/debug'
import { reasons } from '@boildown/protocol'
import { hasReport } from '@boildown/report'
import type { FileContext } from '../file-context.ts'
import { passOverHopeless } from '../pass-over.ts'
import type { FailedTest } from '../red-file.ts'

export const PLAIN = "the test's source shows that it has no input."
export const NONE_BEFORE = 'an earlier run found no input in the test, which has not changed since.'
const IGNORE_COMMENT = /(\/\/|\/\*)\s*boildown-ignore\b/

/** Settles the tests that need no replica. */
export function triage(context: FileContext): void {
  const { file, findings, stored } = context
  const { testFile, tests } = file
  const source = readFileSync(testFile, 'utf8')
  const sourceLines = source.split('\n')
  const isPlain = plainlyHasNoInput(
    source,
    testFile,
    tests.map(({ lines }) => lines[0]),
  )
  function passOver({ id }: FailedTest, reason: string, isLeftAlone = false): void {
    findings.set(id, { kind: 'no input', reason, isLeftAlone })
  }
  for (const [index, test] of tests.entries()) {
    if (hasReport(test.message))
      passOver(test, "a wrapper has reported on the test, in the test's own failure.", true)
    else if (isIgnored(test, sourceLines)) passOver(test, 'the test has a boildown-ignore comment.', true)
    else if (saysTimedOut(test.message))
      findings.set(test.id, {
        kind: isPlain[index] ? 'no input' : 'declined',
        reason: reasons.TIMED_OUT,
        isLeftAlone: true,
      })
    else if (!isDebugging() && stored.hadNoInput(test)) passOver(test, NONE_BEFORE)
    else if (isPlain[index]) passOver(test, PLAIN)
  }
  passOverHopeless(context)
}

/** The comment stands on the line before the test, or inside it ahead of the failing line. */
function isIgnored({ lines, name }: FailedTest, source: string[]): boolean {
  if (!source.some((line) => IGNORE_COMMENT.test(line))) return false
  const byTitle = source.findIndex((line) => {
    const title = conventions.testDeclaration.test(line) ? /(['"`])(.+?)\1/.exec(line)?.[2] : undefined
    return title !== undefined && name.endsWith(title)
  })
  return (lines.length > 0 ? lines : [byTitle + 1]).some((line) => {
    const declared = source.slice(0, line).findLastIndex((text) => conventions.testDeclaration.test(text))
    return (
      declared >= 0 && source.slice(Math.max(declared - 1, 0), line).some((text) => IGNORE_COMMENT.test(text))
    )
  })
}
