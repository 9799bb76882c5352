import type { PropertyWatch } from '@boildown/driver'
import { DEFAULT_TIME_LIMIT_MS, type ResolvedOptions } from '@boildown/driver'
import type { Check } from '@boildown/failure'
import { isSnapshotMismatch } from '@boildown/failure'
import type { Property } from '@boildown/generators'
import { clock } from '@boildown/report'
import { toResult } from '../result.ts'
import { reduceInProcess } from '../run/in-process.ts'
import type { Calls } from '../run/perform.ts'
import { declined, type Explanation } from '../wrapper/attach.ts'
import { snapshotReason } from '../wrapper/expectation.ts'
import { explained } from './attach.ts'
import { deadlineFor, notRepeated, outOfTime } from './reduce-call.ts'

export interface WrappedProperty {
  property: Property
  /** Takes the list of arguments as its first. */
  check: Check
  options: ResolvedOptions
  startedAt: number
  isAsync: boolean
}

/** Reduces the first failure that fast-check found, or says why not. */
export function* reduceProperty(watch: PropertyWatch, wrapped: WrappedProperty): Calls<Explanation> {
  const { property, check, options } = wrapped
  const { session, inputs, first, complete } = watch.open(property, options)
  if (isSnapshotMismatch(first.error)) return declined(snapshotReason)
  const deadline = deadlineFor({ ...wrapped, args: [] })
  if (clock.now() >= deadline) return declined(outOfTime)

  const conclusion = yield* reduceInProcess(
    { inputs, session },
    { request: (args) => ({ check, args, falseFails: false }), options, earlier: first },
    { timeLimit: options.timeLimit ?? DEFAULT_TIME_LIMIT_MS, deadline },
  )
  if (conclusion.kind === 'declined') return declined(notRepeated(conclusion))
  const view = { fromValues: (values: unknown[]) => values, toValues: (values: unknown[]) => values }
  const report = complete(conclusion.report, conclusion.outcome)
  return explained(report, toResult(conclusion, view), options.outputDir)
}
