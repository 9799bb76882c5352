import type { Budget } from './budget.ts'
import type { Trial } from './session/session-types.ts'
import type { Evaluation, Route, Trials } from './target.ts'

/** Has the entry point evaluate a trial, and counts it. Undefined if a limit of the entry point came first. */
export function* runTrial<E extends Evaluation>(
  budget: Budget,
  trial: Trial,
  route: Route | undefined,
): Trials<E | undefined, E> {
  const { timeoutMs, isShortened } = budget.timeoutFor(trial)
  // Stopping a run skips its `finally` blocks, so that must happen only to one that is far too slow.
  if (trial.isRisky && isShortened) return { verdict: 'unresolved', runs: 0 } as E
  const evaluation = yield { trial, timeoutMs, route }
  if (!('verdict' in evaluation)) {
    budget.stoppedBy ??= evaluation.stoppedBy
    return undefined
  }
  budget.runs += evaluation.runs ?? 1
  return evaluation
}
