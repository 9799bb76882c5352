/** The searches for one failure: shortcuts first, and others after one whose result is not to be trusted. */
import { debugError } from '@boildown/debug'
import type { Report } from '@boildown/report'
import { Repeater } from './repeater.ts'
import { searchInRounds } from './rounds.ts'
import { Search, type Searched, type SearchPlan } from './search.ts'
import type { Answer, Reduction } from './session/session-types.ts'
import type { Evaluation, Target, Trials, Unsteadiness } from './target.ts'
import { type InputLabel, toReport } from './to-report.ts'
import { NO_RUNS } from './unsteady/statistics.ts'
import type { Clearance } from './unsteady/time-edge.ts'

/** How a search differs that follows one which was not to be trusted. `answers` are replayed first. */
type Again<E extends Evaluation> = Pick<SearchPlan<E>, 'repeater' | 'clearance'> & { answers?: Answer[] }

interface Found<E> {
  searched: (Searched<E> & Pick<Report, 'rate'> & { isStored?: boolean; isSettled?: boolean }) | undefined
  unsteadiness?: Unsteadiness
  clearance?: Clearance | undefined
}

/** Replays the stored log, or else starts from the known causes, or else from nothing. */
export function* searchFor<E extends Evaluation>(
  target: Target,
  common: Pick<SearchPlan<E>, 'inputs' | 'policy' | 'budget' | 'first'>,
): Trials<Found<E>, E> {
  const { session, isWeak, isUnsteady, storedLog, knownCauses: causes = [] } = target
  const { budget, policy } = common
  const { checkpoint, onSearch } = policy
  const settled = isWeak ? [] : causes.filter(({ isSettled }) => isSettled)
  const knownCauses = causes.map((cause) => ({ ...cause, isSettled: false }))
  const shortcuts = [
    ...(storedLog ? [{ knownCauses: storedLog.knownCauses, storedLog }] : []),
    ...(settled.length > 0 ? [{ knownCauses: settled }] : []),
    ...(knownCauses.length > 0 ? [{ knownCauses }] : []),
  ]
  function search(attempt: number, { repeater, clearance, answers }: Again<E> = {}): Search<E> {
    const start = shortcuts[attempt] ?? { knownCauses: [] }
    const changes = {
      knownCauses: start.knownCauses,
      ...(isWeak && { generalize: false, deleteOnly: true }),
      ...(repeater && { rechecks: true }),
      // Its samples would lie at the edge.
      ...(clearance && { generalize: false }),
    }
    onSearch?.({ attempt, unsteadiness: repeater?.state, clearance }, budget.duration)
    const started = shortcuts.length > 0 || isWeak || answers ? session.restart(changes) : session
    const resumed = checkpoint?.attempt === attempt ? checkpoint : undefined
    const isStored = attempt === 0 && storedLog !== undefined
    return new Search({
      ...common,
      ...start,
      session: started,
      repeater,
      clearance,
      resumed: answers ?? resumed?.answers ?? [],
      sampling: resumed?.sampling ?? (isStored ? storedLog.sampling : undefined),
      onConfirmed:
        isStored || answers
          ? undefined
          : (last, somePassed) => somePassed && announce(started.best(), last, common),
    })
  }
  function* repeating(
    attempt: number,
    from: Search<E> | Answer[],
    known?: Unsteadiness,
  ): Trials<Found<E>, E> {
    const repeater = new Repeater<E>(budget, known ?? { original: NO_RUNS, round: 0, hasVaried: isUnsteady })
    const start = (answers: Answer[]): Search<E> => search(attempt, { repeater, answers })
    const searched = yield* searchInRounds({ original: session.original, budget, repeater, start }, from)
    return { searched, unsteadiness: repeater.state }
  }
  function* retreating(attempt: number, answers: Answer[], clearance: Clearance): Trials<Found<E>, E> {
    const single = search(attempt, { clearance, answers })
    const searched = yield* single.run()
    return searched ? { searched, clearance } : yield* repeating(attempt, single)
  }

  if (checkpoint?.clearance)
    return yield* retreating(checkpoint.attempt, checkpoint.answers, checkpoint.clearance)
  if (checkpoint?.unsteadiness)
    return yield* repeating(checkpoint.attempt, checkpoint.answers, checkpoint.unsteadiness)
  if (isUnsteady) return yield* repeating(shortcuts.length, [])
  for (let attempt = checkpoint?.attempt ?? 0; ; attempt++) {
    const isShortcut = attempt < shortcuts.length
    // A stored log misleads once the code has changed, or boildown has. That costs only its runs.
    try {
      const single = search(attempt)
      const searched = yield* single.run()
      const { retreat, trail } = single
      if (retreat) return yield* retreating(attempt, trail.answersUpTo(retreat.gain), retreat.clearance)
      if (!searched) return yield* repeating(attempt, single)
      const isStored = attempt === 0 && storedLog !== undefined
      const isSettled = searched.log?.knownCauses.some((cause) => cause.isSettled)
      if (searched.outcome.confirmed || !(isStored || isSettled))
        return { searched: { ...searched, isStored, isSettled } }
    } catch (error) {
      if (!isShortcut) throw error
      debugError('a search from a stored log or a known cause', error)
    }
  }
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

export const isEmpty = (result: Reduction, labels: InputLabel[]): boolean =>
  result.inputs.every(({ empty }, index) => empty || labels[index]?.keysOnly)
