/**
 * `reduceOnFail` around a property. When fast-check's own shrinker has nothing left to try, the
 * candidates are handed to it as further shrinks. So it runs them, with the user's hooks and plugins,
 * and synchronously if it would. It is told that each was skipped, which leaves its own result alone.
 */

import {
  type Answered,
  callRun,
  errorOfAnswer,
  isFailure,
  isOff,
  PropertyWatch,
  type ResolvedOptions,
  skipped,
} from '@boildown/driver'
import { field, isThenable, textField } from '@boildown/failure'
import type { Property, Value } from '@boildown/generators'
import { clock, hasReport } from '@boildown/report'
import { type CallRequest, type CallResult, type Calls, performCall } from '../run/perform.ts'
import { insideCandidate } from '../run/runner-state.ts'
import { attach } from '../wrapper/attach.ts'
import { fault } from './attach.ts'
import { reduceProperty } from './reduce-property.ts'

type Shrinks = Iterable<Value<unknown[]>>

/** fast-check's shrinker can creep down by one for hours, or loop when the predicate changes its input. */
const MOST_STEPS = 500

export const isProperty = (value: unknown): value is Property =>
  ['generate', 'shrink', 'run'].every((method) => typeof field(value, method) === 'function')

export function wrapProperty(property: Property, options: ResolvedOptions): Property {
  // In a replica or in another search, reducing is someone else's job.
  if (isOff() || process.env.BOILDOWN_REPLICA || insideCandidate()) return property
  let watch = new PropertyWatch()
  let pending: { request: CallRequest; run?: CallResult } | undefined
  let ours: Shrinks = []
  /** fast-check has taken a candidate for its counterexample, because a time-out or a hook failed on it. */
  let isDisplaced = false
  let restored: { values: unknown[]; answered: Answered } | undefined
  let isAsync = false
  let startedAt = clock.now()

  function check(values: unknown[], ...more: unknown[]): unknown {
    return callRun(property.run, property, [values, ...more], (answer) => {
      if (answer !== null) throw isFailure(answer) ? errorOfAnswer(answer) : answer
    })
  }

  function* explain(finished: PropertyWatch): Calls<void> {
    const answered = finished.steps.at(-1)?.answered
    if (!answered || hasReport(textField(answered.error, 'message') ?? '')) return
    try {
      const explanation = yield* reduceProperty(finished, {
        property,
        check,
        options,
        startedAt,
        isAsync,
      })
      answered.error = attach(answered.error, explanation)
    } catch (cause) {
      answered.error = attach(answered.error, fault(cause))
    }
  }

  function* candidates(): Shrinks {
    const last = watch.steps.at(-1)
    const task = explain(watch)
    isDisplaced = false
    // The property may be asserted again.
    watch = new PropertyWatch()
    for (
      let step = task.next(), count = 1;
      !step.done;
      step = task.next(pending.run ?? { kind: 'skipped' })
    ) {
      const values = step.value.args
      pending = { request: step.value }
      // With `ignoreEqualValues`, fast-check would not run one that prints like an earlier value.
      const label = `boildown's candidate ${count++}`
      Object.defineProperty(values, Symbol.for('fast-check/toStringMethod'), { value: () => label })
      yield { value: values, value_: values, context: undefined }
    }
    pending = undefined
    if (!isDisplaced || !last) return
    restored = { values: last.value.value_, answered: last.answered }
    yield last.value
  }

  const overrides: Property = {
    generate(random, runId) {
      if (!runId) startedAt = clock.now()
      if (watch.steps.length > 0) watch = new PropertyWatch()
      return watch.generating(random, runId, () => property.generate(random, runId))
    },
    shrink(value) {
      if (value.value_ === pending?.request.args || value.value_ === restored?.values) {
        isDisplaced = true
        return ours
      }
      watch.shrinking(value)
      ours = candidates()
      return watch.steps.length < MOST_STEPS ? followedBy(property.shrink(value), ours) : ours
    },
    run(values, ...more) {
      if (values === restored?.values) return isAsync ? Promise.resolve(restored.answered) : restored.answered
      const current = pending
      if (values !== current?.request.args) {
        const answer = callRun(property.run, property, [values, ...more], (each) => watch.answered(each))
        isAsync = isThenable(answer)
        return answer
      }
      const note = (run: CallResult): object => {
        current.run = run
        return skipped(false)
      }
      const run = performCall({ ...current.request, args: [values, ...more] })
      return 'kind' in run ? note(run) : run.then(note)
    },
  }
  return Object.assign(Object.create(property), overrides)
}

/** Version 4 has a stream class of its own, and version 5 takes any iterator. */
function followedBy(first: Shrinks, second: Shrinks): Shrinks {
  const join = field(first, 'join')
  if (typeof join === 'function' && field(first, 'getNthOrLast')) return join.call(first, second)
  return (function* () {
    yield* first
    yield* second
  })()
}
