/** The one way from a failure to its report, for every entry point. */
import { debug, debugError } from '@boildown/debug'
import { clock, type Report } from '@boildown/report'
import { Budget } from './budget.ts'
import { Search, type Searched, type SearchPlan } from './search.ts'
import type { Reduction } from './session/session-types.ts'
import type { Evaluation, Policy, Stop, Target, TrialRequest, Trials } from './target.ts'
import { type InputLabel, toReport } from './to-report.ts'

/** Why there is no result. Each entry point has its own advice for these. */
export type DeclineCode =
  'not repeated' | 'not confirmed' | 'irrelevant input' | 'no gain' | 'no gain in time'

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
}

/** `milliseconds` is the time that the search took. */
export type Conclusion<E> = (Reduced<E> | Declined<E>) & { milliseconds: number }

const NOTHING_PASSED = 'No input was seen to pass, so the code may be right to refuse this one.'
const FROM_STORED_LOG = 'This result is from an earlier run, and was checked again in this one.'

/** Runs the original, searches, checks the result, doubts it, and makes its report. */
export function* reduceFailure<E extends Evaluation>(
  target: Target,
  policy: Policy<E>,
): Trials<Conclusion<E>, E> {
  const { inputs, session } = target
  const budget = new Budget(policy, policy.spent)
  function declined(code: DeclineCode, first?: E, last?: E): Conclusion<E> {
    debug('declined', code)
    return { kind: 'declined', code, first, last, milliseconds: budget.milliseconds }
  }
  const askedAt = clock.now()
  const first = yield { trial: session.original, timeoutMs: budget.timeoutFor(session.original).timeoutMs }
  if (!('verdict' in first)) return declined('not repeated')
  if (first.verdict !== 'fails') return declined('not repeated', first)
  budget.runs += first.runs ?? 1
  const duration = first.milliseconds ?? clock.now() - askedAt
  budget.start(duration)

  const searched = yield* searchFor(target, { inputs, policy, budget, first }, duration)
  const { outcome, last } = searched
  const doubt = doubtAbout(searched, target, policy, budget)
  if (doubt) return declined(doubt, first, last)
  const { runs, milliseconds, stoppedBy } = budget
  const report = toReport(inputs, outcome, { runs, milliseconds, stoppedBy, ...last.evidence?.() })
  const isUnopposed =
    policy.needsRelevantInput && outcome.complete && !searched.somePassed && !report.baseline
  if (isUnopposed && !searched.isSettled) report.caveat = NOTHING_PASSED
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

/** Replays the stored log, or else starts from the known causes, or else from nothing. */
function* searchFor<E extends Evaluation>(
  target: Target,
  common: Pick<SearchPlan<E>, 'inputs' | 'policy' | 'budget' | 'first'>,
  duration: number,
): Trials<Searched<E> & { isStored: boolean; isSettled?: boolean }, E> {
  const { session, isWeak, storedLog, knownCauses: causes = [] } = target
  const { checkpoint, onSearch } = common.policy
  const settled = isWeak ? [] : causes.filter(({ isSettled }) => isSettled)
  const knownCauses = causes.map((cause) => ({ ...cause, isSettled: false }))
  const shortcuts = [
    ...(storedLog ? [{ knownCauses: storedLog.knownCauses, storedLog }] : []),
    ...(settled.length > 0 ? [{ knownCauses: settled }] : []),
    ...(knownCauses.length > 0 ? [{ knownCauses }] : []),
  ]
  function search(attempt: number): Trials<Searched<E>, E> {
    const start = shortcuts[attempt] ?? { knownCauses: [] }
    const changes = { knownCauses: start.knownCauses, ...(isWeak && { generalize: false, deleteOnly: true }) }
    onSearch?.(attempt, duration)
    const started = shortcuts.length > 0 || isWeak ? session.restart(changes) : session
    const resumed = checkpoint?.attempt === attempt ? checkpoint : undefined
    const isStored = attempt === 0 && storedLog !== undefined
    return new Search({
      ...common,
      ...start,
      session: started,
      resumed: resumed?.answers ?? [],
      sampling: resumed?.sampling ?? (isStored ? storedLog.sampling : undefined),
      onConfirmed: isStored
        ? undefined
        : (last, somePassed) => somePassed && announce(started.best(), last, common),
    }).run()
  }
  for (let attempt = checkpoint?.attempt ?? 0; attempt < shortcuts.length; attempt++) {
    // A stored log misleads once the code has changed, or boildown has. That costs only its runs.
    try {
      const searched = yield* search(attempt)
      const isStored = attempt === 0 && storedLog !== undefined
      const isSettled = searched.log.knownCauses.some((cause) => cause.isSettled)
      if (searched.outcome.confirmed || !(isStored || isSettled)) return { ...searched, isStored, isSettled }
    } catch (error) {
      debugError('a search from a stored log or a known cause', error)
    }
  }
  return { ...(yield* search(shortcuts.length)), isStored: false }
}

/** Where another input has passed, only a result that is empty or no smaller can still be doubted. */
function announce<E extends Evaluation>(
  best: Reduction,
  last: E,
  { inputs, policy, budget }: Pick<SearchPlan<E>, 'inputs' | 'policy' | 'budget'>,
): void {
  const { runs, milliseconds, stoppedBy } = budget
  if (!policy.onMinimal || stoppedBy || best.sizeAfter >= best.sizeBefore || isEmpty(best, inputs)) return
  policy.onMinimal(toReport(inputs, best, { runs, milliseconds, ...last.evidence?.() }))
}

const isEmpty = (result: Reduction, labels: InputLabel[]): boolean =>
  result.inputs.every(({ empty }, index) => empty || labels[index]?.keysOnly)

function doubtAbout<E extends Evaluation>(
  { outcome, somePassed, last }: Searched<E>,
  { inputs, isWeak }: Target,
  policy: Policy<E>,
  { stoppedBy }: Budget,
): DeclineCode | undefined {
  if (!outcome.confirmed) return 'not confirmed'
  const hasShrunk = outcome.sizeAfter < outcome.sizeBefore
  if (policy.needsRelevantInput) {
    // An expectation that was written for the original fails for most other inputs too.
    const mayBeFixed = hasShrunk && policy.expectsTheSame?.(last)
    if (
      isEmpty(outcome, inputs) ? !somePassed || isWeak || mayBeFixed : mayBeFixed && !somePassed && !stoppedBy
    ) {
      return 'irrelevant input'
    }
  }
  const saysMore = outcome.pattern?.holes.some((hole) => hole !== '…')
  if (!policy.needsGain || hasShrunk || saysMore) return undefined
  return outcome.complete ? 'no gain' : 'no gain in time'
}
