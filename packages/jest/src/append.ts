import { stripVTControlCharacters } from 'node:util'
import type { AssertionResult, TestResult } from '@jest/test-result'

const INDENT = '    '

/**
 * By the time a reporter sees a result, Jest has written each failure out twice: alone, for JSON and
 * JUnit, and in one text for the whole file, for the terminal. The report goes into both.
 */
export function appendToResult(result: TestResult, reports: Map<AssertionResult, string | undefined>): void {
  let whole = result.failureMessage ?? ''
  let position = 0
  for (const [test, report] of reports) {
    const heading = headingAt(whole, test, position)
    position = heading ?? position
    if (report === undefined) continue
    const [first = '', ...others] = test.failureMessages
    test.failureMessages = [
      insertBefore(first, first.search(/\n\s+at .*:\d+:\d+/), `\n\n${report}\n`),
      ...others,
    ]
    const indented = report.replace(/^(?=.)/gm, INDENT)
    whole = insertBefore(whole, heading === undefined ? -1 : endOfMessage(whole, heading), `\n\n${indented}`)
  }
  result.failureMessage = whole
}

function insertBefore(text: string, index: number, addition: string): string {
  return index < 0 ? text + addition : text.slice(0, index) + addition + text.slice(index)
}

/** The end of the next `● suite › test` line. */
function headingAt(
  whole: string,
  { ancestorTitles, title }: AssertionResult,
  from: number,
): number | undefined {
  const [name = ''] = [...ancestorTitles, title].join(' › ').split('\n')
  return findLine(whole, from, (line) => line === `  ● ${name}`)?.end
}

/** Where the code frame, the stack or the next failure starts. */
function endOfMessage(whole: string, from: number): number {
  const next = findLine(whole, from, (line) => /^ {2}● |^ {4}[ >] +\d+ \||^ {6}at .*:\d+:\d+\)?$/.test(line))
  return whole.slice(0, next?.start).trimEnd().length
}

function findLine(
  text: string,
  from: number,
  test: (line: string) => boolean,
): { start: number; end: number } | undefined {
  let start = from
  for (const line of text.slice(from).split('\n')) {
    if (test(stripVTControlCharacters(line))) return { start, end: start + line.length }
    start += line.length + 1
  }
  return undefined
}
