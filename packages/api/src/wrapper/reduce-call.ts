import type { Verdict } from '@boildown/driver'
import {
  DEFAULT_TIME_LIMIT_MS,
  type Declined,
  isMixed,
  OUTSIDE_ARBITRARIES,
  type Reduced,
  type ResolvedOptions,
  startSession,
} from '@boildown/driver'
import type { Check, Failure } from '@boildown/failure'
import { failsAlike, hintFromError, refusalIn } from '@boildown/failure'
import { clock, inRuns } from '@boildown/report'
import { toResult } from '../result.ts'
import { type CallEvaluation, reduceInProcess } from '../run/in-process.ts'
import type { Calls } from '../run/perform.ts'
import { snapshotsAreOutOfReach, testTimeout } from '../run/runner-state.ts'
import type { Arguments } from './arguments.ts'
import { declined, type Explanation, explained } from './attach.ts'
import { expectsTheSame, fixedExpectation, irrelevantInput } from './expectation.ts'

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
  best?: Reduced<CallEvaluation>
}

export const outOfTime = "too little is left of the test's time-out. Give the test a longer one."

export function notRepeated({ tally }: Declined<unknown>): string {
  const seen = tally && tally.runs > 1 ? ` Run again, the original failed ${inRuns(tally)}.` : ''
  return `the failure does not repeat when the same input is run again. Make the test depend on its input alone.${seen}`
}

function irrelevant({ tally }: Declined<unknown>): string {
  return tally && isMixed(tally)
    ? `the test fails only at times (${inRuns(tally)}), and also when its input is emptied. Look for the cause outside the input.`
    : irrelevantInput
}

/** Reduces the arguments of a call that failed, or says why not. */
export function* reduceCall(wrapped: Wrapped, call: FailedCall): Calls<Explanation> {
  const { check, options } = wrapped
  const { self, captured, isPredicate } = call
  const firstDuration = clock.now() - call.startedAt
  const obstacle = fixedExpectation(call.error, [...captured.inputs, ...captured.expectations])
  if (obstacle !== undefined) return declined(obstacle)
  if (snapshotsAreOutOfReach(call.args)) {
    return declined('candidates could be written into snapshots. Run without --test-update-snapshots.')
  }

  const { timeLimit = DEFAULT_TIME_LIMIT_MS } = options
  const session = startSession(captured.inputs, {
    ...options,
    timeLimit,
    hint: () => hintFromError(call.error),
    refusal: () => refusalIn(call.error),
  })
  const input = session.original.text()
  const known = knownFailure(wrapped, { error: call.error, input }, captured.fixed)
  const { sizeBefore } = session.best()
  const deadline = deadlineFor(call)
  const isOutOfTime = clock.now() + 4 * firstDuration >= deadline
  const { best } = known
  if (best && best.outcome.sizeAfter <= sizeBefore && (isPredicate || isOutOfTime || known.timeLeft <= 0)) {
    return explain(fromEarlierCall(best, sizeBefore), call, options)
  }
  if (isOutOfTime) return declined(outOfTime)

  const conclusion = yield* reduceInProcess(
    { inputs: captured.inputs, session },
    {
      request: (values) => ({ check, self, args: captured.fromValues(values), falseFails: isPredicate }),
      options,
      earlier: { error: call.error, input },
      verdicts: known.verdicts,
    },
    {
      timeLimit: known.timeLeft,
      deadline,
      spent: { runs: 1 },
      firstRunMs: firstDuration,
      needsRelevantInput: true,
      expectsTheSame: (last) => expectsTheSame(last.error, call.error),
    },
  )
  known.timeLeft -= conclusion.milliseconds
  if (conclusion.kind === 'declined') {
    return declined(conclusion.code === 'irrelevant input' ? irrelevant(conclusion) : notRepeated(conclusion))
  }
  if (!best || conclusion.outcome.sizeAfter <= best.outcome.sizeAfter) known.best = conclusion
  return explain(conclusion, call, options)
}

function knownFailure({ known, options }: Wrapped, failure: Failure, fixed: unknown[]): KnownFailure {
  const found = known.find(
    (each) =>
      each.fixed.length === fixed.length &&
      each.fixed.every((value, index) => value === fixed[index]) &&
      failsAlike(failure, each.failure, options.sameFailure),
  )
  if (found) return found
  const added = { failure, fixed, verdicts: new Map(), timeLeft: options.timeLimit ?? DEFAULT_TIME_LIMIT_MS }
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

function fromEarlierCall(reduced: Reduced<CallEvaluation>, sizeBefore: number): Reduced<CallEvaluation> {
  const inputs = reduced.report.inputs.map((input) => ({ ...input, keptFrom: [] }))
  const caveat = 'This input was reduced from an earlier call that failed the same way.'
  return { ...reduced, report: { ...reduced.report, inputs, sizeBefore, caveat } }
}

function explain(
  reduced: Reduced<CallEvaluation>,
  call: FailedCall,
  { outputDir }: ResolvedOptions,
): Explanation {
  const report = call.isPredicate ? { ...reduced.report, caveat: OUTSIDE_ARBITRARIES } : reduced.report
  return explained(
    report,
    toResult(reduced, call.captured),
    outputDir,
    call.isPredicate ? undefined : call.error,
  )
}
