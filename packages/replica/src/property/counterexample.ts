/** A counterexample from an earlier run, which this run's seed did not find. */
import { errorOf, isFailure, toFailsWith } from '@boildown/api'
import { loadChoices, measure, PropertySource } from '@boildown/generators'
import type { Counterexample, Finding } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import { clock } from '@boildown/report'
import type { PlainRun } from '../play/stage.ts'
import type { Tapper } from './tap.ts'
import { Substituter } from './tappers.ts'

const CHECKS = 2

/** It is `unrepeated` when it passes, or when the arbitraries no longer make it. */
export async function recheck(
  play: (tapper: Tapper) => Promise<PlainRun>,
  { ordinal, choices, hash }: Counterexample,
): Promise<Finding> {
  const start = clock.now()
  let error: unknown
  for (let count = 0; count < CHECKS; count++) {
    let isSame = false
    const substituter = new Substituter(ordinal, (property) => {
      const values = PropertySource.of(property)?.replay(loadChoices(choices)).values ?? []
      isSame = measure(values).hash === hash
      return values
    })
    const { blocked } = await play(substituter)
    if (blocked.length > 0) return { kind: 'declined', reason: reasons.blocked(blocked) }
    if (!isSame || !isFailure(substituter.answer)) return { kind: 'unrepeated' }
    error = errorOf(substituter.answer)
  }
  return {
    kind: 'still fails',
    failsWith: toFailsWith(error, undefined),
    runs: CHECKS,
    milliseconds: clock.now() - start,
  }
}
