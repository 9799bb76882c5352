import { clock, formatReport, type Report, saveOutput, wantsColor } from '@boildown/report'
import { OUTSIDE_ARBITRARIES } from '../generated/property-watch.ts'
import { hintFromError } from '../hint.ts'
import { describePlace } from '../judge/stack.ts'
import { describeError } from '../judge/thrown.ts'
import type { Failure } from '../judge-types.ts'
import { usersMistake } from '../mistake.ts'
import { defaultTimeLimit, type ResolvedOptions } from '../options.ts'
import { toResult } from '../result.ts'
import type { Check } from '../run/call.ts'
import type { Attempt, Task } from '../run/drive.ts'
import { snapshotsAreOutOfReach, testTimeout } from '../run/runners.ts'
import { type Finding, failsAlike, search, timeoutFor } from '../run/search.ts'
import { startSession } from '../session.ts'
import type { Verdict } from '../session-types.ts'
import { toFailsWith, toReport } from '../to-report.ts'
import type { Arguments } from './arguments.ts'
import { type Conclusion, declined } from './attach.ts'
import { fixedExpectation, indifference } from './expectation.ts'

export interface Wrapped {
  check: Check
  options: ResolvedOptions
  /** The distinct failures of its calls so far. */
  known: KnownFailure[]
}

export interface FailedCall {
  self: unknown
  args: unknown[]
  captured: Arguments
  error: unknown
  startedAt: number
  isAsync: boolean
  /** fast-check made the call: `false` is a failure, and later calls are its own shrinking. */
  isPredicate: boolean
}

/** What calls that fail the same way share. */
interface KnownFailure {
  failure: Failure
  fixed: unknown[]
  verdicts: Map<string, Verdict>
  timeLeft: number
  best?: Finding
}

export const outOfTime = "too little is left of the test's time-out. Give the test a longer one."

export const notRepeated =
  'the failure does not repeat when the same input is run again. Make the test depend on its input alone.'

/** Reduces the arguments of a call that failed, or says why not. */
export function* investigate(wrapped: Wrapped, call: FailedCall): Task<Conclusion> {
  const { check, options } = wrapped
  const { self, captured, isPredicate } = call
  const firstDuration = clock.now() - call.startedAt
  const obstacle = fixedExpectation(call.error, [...captured.inputs, ...captured.expectations])
  if (obstacle !== undefined) return declined(obstacle)
  if (snapshotsAreOutOfReach(call.args)) {
    return declined('candidates could be written into snapshots. Run without --test-update-snapshots.')
  }

  const { timeLimit = defaultTimeLimit } = options
  const session = startSession(captured.inputs, {
    ...options,
    timeLimit,
    hint: () => hintFromError(call.error),
  })
  const input = session.original.text()
  const known = recall(wrapped, { error: call.error, input }, captured.fixed)
  const { sizeBefore } = session.best()
  const deadline = deadlineFor(call)
  const isOutOfTime = clock.now() + 4 * firstDuration >= deadline
  const { best } = known
  if (best && best.outcome.sizeAfter <= sizeBefore && (isPredicate || isOutOfTime || known.timeLeft <= 0)) {
    return conclude(best, call, options, sizeBefore)
  }
  if (isOutOfTime) return declined(outOfTime)

  const attempt = (values: unknown[]): Omit<Attempt, 'timeoutMs'> => ({
    check,
    self,
    args: captured.fromValues(values),
    falseFails: isPredicate,
  })
  const repeatedAt = clock.now()
  const timeoutMs = Math.min(timeoutFor(firstDuration), deadline - repeatedAt)
  const repeat = yield { ...attempt(session.original.values()), timeoutMs }
  const duration = clock.now() - repeatedAt
  if (repeat.kind !== 'failed') return declined(notRepeated)
  // The repeat is the better original: its stack is not cut short.
  const original = { error: repeat.error, input }
  if (!failsAlike(original, { error: call.error, input }, options)) return declined(notRepeated)

  const finding = yield* search({
    session,
    name: captured.inputs.map(({ name }) => name).join(', '),
    attempt,
    original,
    runs: 2,
    duration,
    options: { ...options, timeLimit: known.timeLeft },
    deadline,
    verdicts: known.verdicts,
  })
  known.timeLeft -= finding.milliseconds
  if (!finding.outcome.confirmed) return declined(notRepeated)
  if (!best || finding.outcome.sizeAfter <= best.outcome.sizeAfter) known.best = finding
  return conclude(finding, call, options)
}

export const fault = (error: unknown): Conclusion =>
  declined(usersMistake(error) ?? `an error inside boildown or its options: ${describeError(error)}`)

function recall({ known, options }: Wrapped, failure: Failure, fixed: unknown[]): KnownFailure {
  const found = known.find(
    (each) =>
      each.fixed.length === fixed.length &&
      each.fixed.every((value, index) => value === fixed[index]) &&
      failsAlike(failure, each.failure, options),
  )
  if (found) return found
  const added = { failure, fixed, verdicts: new Map(), timeLeft: options.timeLimit ?? defaultTimeLimit }
  known.push(added)
  return added
}

/** A time-out would replace the real failure, so the search ends well before it. */
export function deadlineFor({
  args,
  startedAt,
  isAsync,
}: Pick<FailedCall, 'args' | 'startedAt' | 'isAsync'>): number {
  const test = testTimeout(args)
  // Synchronous code throws before any timer can fire, so no time-out can replace its error.
  if (test === undefined || !isAsync) return Infinity
  return (test.startedAt ?? startedAt) + test.timeout - Math.min(test.timeout / 4, 1000)
}

/** `borrowedFor` is the size of this call's input, when the finding comes from an earlier call. */
function conclude(
  finding: Finding,
  call: FailedCall,
  options: ResolvedOptions,
  borrowedFor?: number,
): Conclusion {
  const doubt = indifference(finding, call.error)
  if (doubt !== undefined) return declined(doubt)
  const { outcome, error, runs, milliseconds, stoppedBy } = finding
  const failsWith = toFailsWith(error, describePlace(error, process.cwd()))
  const report: Report = toReport(call.captured.inputs, outcome, { runs, milliseconds, stoppedBy, failsWith })
  if (borrowedFor !== undefined) {
    report.sizeBefore = borrowedFor
    for (const input of report.inputs) input.keptFrom = []
    report.caveat = 'This input was reduced from an earlier call that failed the same way.'
  }
  if (call.isPredicate) report.caveat = OUTSIDE_ARBITRARIES
  return { text: printReport(report, options), result: toResult(finding, call.captured) }
}

export function printReport(report: Report, { outputDir }: ResolvedOptions): string {
  const save = (content: string, extension: string): string | undefined =>
    saveOutput(outputDir, content, extension)
  return formatReport(report, { color: wantsColor(), save })
}
