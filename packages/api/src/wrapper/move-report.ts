/** fast-check throws an error of its own, with the wrapper's as its cause, and some reporters show no cause. */
import { debugError } from '@boildown/debug'
import { field, isObject, textField } from '@boildown/failure'
import { appendReport, hasReport, takeReport } from '@boildown/report'

const DEEPEST_CAUSE = 5

/** Moves a report from a cause of the error that failed a test to that error. */
export function moveReportUp(error: unknown): void {
  if (!isObject(error) || hasReport(textField(error, 'message') ?? '')) return
  try {
    let cause = field(error, 'cause')
    for (let depth = 0; depth < DEEPEST_CAUSE && isObject(cause); depth++, cause = field(cause, 'cause')) {
      const text = Object.isExtensible(error) ? takeReport(cause) : undefined
      if (text === undefined) continue
      appendReport(error, text)
      return
    }
  } catch (fault) {
    debugError("moving a report to the test's error", fault)
  }
}
