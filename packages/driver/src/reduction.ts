/** The one way from a failure to its report, for every entry point. */
import { debug } from '@boildown/debug'
import { clock, type Report, type Tally } from '@boildown/report'
import { isEmpty, searchFor } from './attempts.ts'
import { Budget } from './budget.ts'
import { runTrial } from './run-trial.ts'
import type { Searched } from './search.ts'
import type { Evaluation, Policy, Stop, Target, TrialRequest, Trials, Unsteadiness } from './target.ts'
import { toReport } from './to-report.ts'
import { Retries } from './unsteady/retries.ts'
import { isMixed, sum } from './unsteady/statistics.ts'
import type { Clearance } from './unsteady/time-edge.ts'

/** Why there is no result. Each entry point has its own advice for these. */
export type DeclineCode =
  | 'not repeated'
  | 'too rare'
  | 'near the edge'
  | 'not confirmed'
  | 'irrelevant input'
  | 'no gain'
  | 'no gain in time'

export interface Reduced<E> extends Searched<E> {
  kind: 'reduced'
  report: Report
}

export interface Declined<E> {
  kind: 'declined'
  code: DeclineCode
  /** The run of the original, and the last check. */
  first?: E
  last?: E
  /** Of the original, where it was run more than once. */
  tally?: Tally | undefined
}

/** `milliseconds` is the time that the search took. */
export type Conclusion<E> = (Reduced<E> | Declined<E>) & { milliseconds: number }

const NOTHING_PASSED = 'No input was seen to pass, so the code may be right to refuse this one.'
const keptClear = ({ edge }: Clearance): string =>
  `Time seems to decide this failure: a run of about ${Math.round(edge)} ms passed. Smaller inputs fail too, but nearer to that edge.`
const FROM_STORED_LOG = 'This result is from an earlier run, and was checked again in this one.'

/** Runs the original, searches, checks the result, doubts it, and makes its report. */
export function* reduceFailure<E extends Evaluation>(
  target: Target,
  policy: Policy<E>,
): Trials<Conclusion<E>, E> {
  const { inputs } = target
  const budget = new Budget(policy, policy.spent)
  const { first, tally } = yield* runOriginal(target, policy, budget)
  function declined(code: DeclineCode, last?: E, ofOriginal?: Tally): Conclusion<E> {
    debug('declined', code)
    return { kind: 'declined', code, first, last, tally: ofOriginal, milliseconds: budget.milliseconds }
  }
  if (first?.verdict !== 'fails') return declined('not repeated', undefined, tally)

  const isUnsteady = target.isUnsteady || isMixed(tally)
  const { searched, unsteadiness, clearance } = yield* searchFor(
    { ...target, isUnsteady },
    { inputs, policy, budget, first },
  )
  const ofOriginal = unsteadiness && sum(tally, unsteadiness.original)
  if (!searched)
    return declined(unsteadiness?.original.runs ? 'too rare' : 'not confirmed', undefined, ofOriginal)
  const { outcome, last, rate } = searched
  const doubt = doubtAbout(searched, unsteadiness, target, policy, budget)
  if (doubt) return declined(clearance && doubt === 'no gain' ? 'near the edge' : doubt, last, ofOriginal)
  const { runs, milliseconds, stoppedBy } = budget
  const report = toReport(inputs, outcome, { runs, milliseconds, stoppedBy, rate, ...last.evidence?.() })
  const isUnopposed =
    policy.needsRelevantInput && outcome.complete && !searched.somePassed && !report.baseline
  if (isUnopposed && !searched.isSettled) report.caveat = NOTHING_PASSED
  if (clearance) report.caveat = keptClear(clearance)
  if (searched.isStored) report.caveat = FROM_STORED_LOG
  return { kind: 'reduced', ...searched, report, milliseconds }
}

/** Takes `trials` to its end, with an asynchronous way to run them. */
export async function evaluateAll<Result, E extends Evaluation>(
  trials: Trials<Result, E>,
  evaluate: (request: TrialRequest) => Promise<E | Stop>,
): Promise<Result> {
  let step = trials.next()
  while (!step.done) step = trials.next(await evaluate(step.value))
  return step.value
}

/** Runs the original until it fails, and starts the clock. */
function* runOriginal<E extends Evaluation>(
  { session: { original } }: Target,
  { timeLimit, signal, deadline = Infinity }: Policy<E>,
  budget: Budget,
): Trials<{ first: E | undefined; tally: Tally }, E> {
  const retries = new Retries(timeLimit)
  for (let [trial, longest] = [original, 0]; ; trial = { ...original, mustRun: true }) {
    const askedAt = clock.now()
    const first = yield* runTrial<E>(budget, trial, undefined)
    longest = Math.max(longest, first?.milliseconds ?? clock.now() - askedAt)
    const hasFailed = first?.verdict === 'fails'
    const hasRoom = budget.hasRunsFor(1) && !signal?.aborted && clock.now() + 3 * longest < deadline
    if (first && retries.note(hasFailed) && !hasFailed && hasRoom) continue
    budget.start(longest)
    return { first, tally: retries.tally }
  }
}

function doubtAbout<E extends Evaluation>(
  { outcome, somePassed, smallerPassed, last }: Searched<E>,
  unsteadiness: Unsteadiness | undefined,
  { inputs, isWeak }: Target,
  policy: Policy<E>,
  { stoppedBy }: Budget,
): DeclineCode | undefined {
  if (!outcome.confirmed) return 'not confirmed'
  const hasShrunk = outcome.sizeAfter < outcome.sizeBefore
  // Smaller inputs have failed, and none of them holds.
  if (unsteadiness?.isStrict && !hasShrunk && (policy.needsGain || !isMixed(unsteadiness.original)))
    return 'not confirmed'
  if (policy.needsRelevantInput) {
    // Any input may have passed by chance. Only the one that is shown was run often enough.
    if (unsteadiness?.hasVaried && isEmpty(outcome, inputs) && !outcome.passes) return 'irrelevant input'
    // An expectation that was written for the original fails for most other inputs too.
    const mayBeFixed = hasShrunk && policy.expectsTheSame?.(last)
    // A pattern's samples come from the original, and may hit the one input that meets such an expectation.
    const isUnopposed = !smallerPassed && !outcome.passes && !stoppedBy
    if (isEmpty(outcome, inputs) ? !somePassed || isWeak || mayBeFixed : mayBeFixed && isUnopposed)
      return 'irrelevant input'
  }
  if (!policy.needsGain || hasShrunk || outcome.pattern?.saysMore) return undefined
  return outcome.complete ? 'no gain' : 'no gain in time'
}
