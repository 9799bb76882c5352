import type { Property } from '@boildown/generators'
import { clock } from '@boildown/report'
import { isSnapshotMismatch } from '../judge/assertion.ts'
import { describePlace } from '../judge/stack.ts'
import { defaultTimeLimit, type ResolvedOptions } from '../options.ts'
import { toResult } from '../result.ts'
import type { Check } from '../run/call.ts'
import type { Attempt, Task } from '../run/drive.ts'
import { failsAlike, search } from '../run/search.ts'
import { toFailsWith, toReport } from '../to-report.ts'
import { type Conclusion, declined } from '../wrapper/attach.ts'
import { snapshotReason } from '../wrapper/expectation.ts'
import { deadlineFor, notRepeated, outOfTime, printReport } from '../wrapper/investigate.ts'
import type { PropertyWatch } from './property-watch.ts'

export interface WrappedProperty {
  property: Property
  /** Takes the list of arguments as its first. */
  check: Check
  options: ResolvedOptions
  startedAt: number
  isAsync: boolean
}

/** Reduces the first failure that fast-check found, or says why not. */
export function* investigateProperty(watch: PropertyWatch, wrapped: WrappedProperty): Task<Conclusion> {
  const { property, check, options } = wrapped
  const { session, inputs, first, complete } = watch.open(property, options)
  if (isSnapshotMismatch(first.error)) return declined(snapshotReason)
  const deadline = deadlineFor({ ...wrapped, args: [] })
  if (clock.now() >= deadline) return declined(outOfTime)

  const attempt = (args: unknown[]): Omit<Attempt, 'timeoutMs'> => ({ check, args, falseFails: false })
  const repeatedAt = clock.now()
  const repeat = yield { ...attempt(session.original.values()), timeoutMs: deadline - repeatedAt }
  const duration = clock.now() - repeatedAt
  const original = repeat.kind === 'failed' && { error: repeat.error, input: session.original.text() }
  if (!original || !failsAlike(original, first, options)) return declined(notRepeated)

  const limited = { ...options, timeLimit: options.timeLimit ?? defaultTimeLimit }
  const name = inputs.map((input) => input.name).join(', ')
  const finding = yield* search({
    session,
    name,
    attempt,
    original,
    runs: 1,
    duration,
    options: limited,
    deadline,
  })
  const { outcome, error, runs, milliseconds, stoppedBy } = finding
  if (!outcome.confirmed) return declined(notRepeated)
  const failsWith = toFailsWith(error, describePlace(error, process.cwd()))
  const report = complete(toReport(inputs, outcome, { runs, milliseconds, stoppedBy, failsWith }), outcome)
  const view = { fromValues: (values: unknown[]) => values, toValues: (values: unknown[]) => values }
  return { text: printReport(report, options), result: toResult(finding, view) }
}
