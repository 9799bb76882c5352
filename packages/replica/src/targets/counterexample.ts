/** A counterexample from an earlier run, which this run's seed did not find. */
import { errorOfAnswer, isFailure, toFailsWith } from '@boildown/driver'
import { loadChoices, measure, PropertySource } from '@boildown/generators'
import type { Counterexample, Finding } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import { clock } from '@boildown/report'
import type { PlainRun } from '../executor/executor.ts'
import { CandidateHooks } from '../fast-check/hooks.ts'
import type { PropertyHooks } from '../fast-check/interceptor.ts'

const CHECKS = 2

/** It is `unrepeated` when it passes, or when the arbitraries no longer make it. */
export async function recheck(
  runWith: (hooks: PropertyHooks) => Promise<PlainRun>,
  { ordinal, choices, hash }: Counterexample,
): Promise<Finding> {
  const start = clock.now()
  let error: unknown
  for (let count = 0; count < CHECKS; count++) {
    let isSame = false
    const hooks = new CandidateHooks(ordinal, (property) => {
      const values = PropertySource.of(property)?.replay(loadChoices(choices)).values ?? []
      isSame = measure(values).hash === hash
      return values
    })
    const { blocked } = await runWith(hooks)
    if (blocked.length > 0) return { kind: 'declined', reason: reasons.blocked(blocked) }
    if (!isSame || !isFailure(hooks.answer)) return { kind: 'unrepeated' }
    error = errorOfAnswer(hooks.answer)
  }
  return {
    kind: 'still fails',
    failsWith: toFailsWith(error, undefined),
    runs: CHECKS,
    milliseconds: clock.now() - start,
  }
}
