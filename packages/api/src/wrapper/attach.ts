import { usersMistake } from '@boildown/core'
import { debugError } from '@boildown/debug'
import { describeError, describePlace, isObject, textField } from '@boildown/failure'
import {
  appendReport,
  formatDeclined,
  formatReport,
  type Report,
  saverFor,
  wantsColor,
} from '@boildown/report'
import type { Result } from '../result.ts'
import { onTestError, runningTestName } from '../run/runner-state.ts'
import { moveReportUp } from './move-report.ts'

/** What a wrapper has to say about a failure. */
export interface Explanation {
  text: string
  result?: Result<unknown[]>
}

export const declined = (reason: string): Explanation => ({ text: formatDeclined(reason) })

/** `above` is the test's own error, if the report will stand under it. */
export function explained(
  report: Report,
  result: Result<unknown[]>,
  outputDir: string,
  above?: unknown,
): Explanation {
  const text = formatReport(report, {
    color: wantsColor(),
    save: saverFor(outputDir, runningTestName() ?? ''),
    above:
      above === undefined
        ? undefined
        : { text: describeError(above), at: describePlace(above, process.cwd()) },
  })
  return { text, result }
}

export function fault(error: unknown): Explanation {
  debugError('reducing', error)
  return declined(usersMistake(error) ?? `an error inside boildown or its options: ${describeError(error)}`)
}

/** Returns what to throw: the test's own error wherever that can carry the report. */
export function attach(thrown: unknown, { text, result }: Explanation): unknown {
  try {
    const error = carrierFor(thrown)
    appendReport(error, text)
    onTestError(moveReportUp)
    if (result)
      Object.defineProperty(error, 'boildown', { value: keptFromVitest(result), configurable: true })
    return error
  } catch (error) {
    debugError('adding the report to the error', error)
    return thrown
  }
}

function carrierFor(thrown: unknown): object {
  if (!isObject(thrown) || textField(thrown, 'message') === undefined) {
    return new Error(describeError(thrown), { cause: thrown })
  }
  return Object.isExtensible(thrown) ? thrown : unfrozenCopy(thrown)
}

function unfrozenCopy(original: object): object {
  // Made by the constructor, so that runners still take it for a real error.
  const copy = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(original))
  for (const key of Reflect.ownKeys(original)) {
    const { enumerable } = Object.getOwnPropertyDescriptor(original, key) ?? {}
    Object.defineProperty(copy, key, {
      value: Reflect.get(original, key),
      enumerable,
      writable: true,
      configurable: true,
    })
  }
  return copy
}

/**
 * Vitest copies even the hidden properties of an error, and prints them. It asks `toJSON` first, and
 * unlike `JSON.stringify` gives it no key, so it alone is spared the values that the report shows.
 */
function keptFromVitest(result: Result<unknown[]>): Result<unknown[]> {
  const { runs, complete } = result
  const toJSON = (key?: string): object => (key === undefined ? { runs, complete } : result)
  return Object.defineProperty({ ...result }, 'toJSON', { value: toJSON })
}
