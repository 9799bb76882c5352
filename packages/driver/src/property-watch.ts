// What is learnt from watching fast-check run a property. A wrapper and a replica both do.

import type { Failure } from '@boildown/failure'
import {
  boildownAwaitsCheck,
  boildownCallsCheck,
  failsAlike,
  field,
  isObject,
  isSkip,
  isThenable,
  returnedFalse,
  textField,
} from '@boildown/failure'
import { copyValue, showValue } from '@boildown/formats'
import {
  Generation,
  measure,
  type Property,
  PropertySource,
  type RandomSource,
  textOf,
  transcriptsOf,
  type Value,
} from '@boildown/generators'
import type { Report } from '@boildown/report'
import type { ResolvedOptions } from './options/options.ts'
import { type Subject, startGeneratedSession } from './session/generated-session.ts'
import type { Reduction, SerialSession, SessionOptions } from './session/session-types.ts'
import { startSession } from './session/value-session.ts'

/** What a property's `run` answers for a failure. fast-check keeps the object, and throws its error later. */
export interface Answered {
  error: unknown
}

/** A value on which the property failed, while fast-check ran or shrank it. */
interface Step {
  value: Value<unknown[]>
  answered: Answered
}

export interface FailedProperty {
  session: SerialSession
  inputs: { name: string }[]
  /** The first failure, which is the one to stay on. */
  first: Failure
  /** fast-check's own counterexample fails in another way. */
  hasSlipped: boolean
  /** Adds what only the report of a property has. */
  complete(report: Report, result: Reduction): Report
}

/** What `run` answers to make fast-check pass over a value, or with `interrupt` to end its work. */
export const skipped = (interrupt: boolean): object => ({
  footprint: Symbol.for('fast-check/PreconditionFailure'),
  interruptExecution: interrupt,
})

export const OUTSIDE_ARBITRARIES = 'This input may be one that the arbitraries cannot generate.'
const SLIPPED = "fast-check's shrinker went on to another failure. This is the one that it found first."

export const isFailure = (answer: unknown): answer is Answered => isObject(answer) && !isSkip(answer)

export function errorOfAnswer({ error }: Answered): unknown {
  return textField(error, 'message') === 'Property failed by returning false' ? returnedFalse() : error
}

/** Calls a property's `run`, and lets `listen` see or replace its answer. Synchronous where the property is. */
export function callRun(
  run: Property['run'],
  self: unknown,
  args: unknown[],
  listen: (answer: unknown) => unknown,
): unknown {
  const answer = boildownCallsCheck(run, self, args)
  return isThenable(answer) ? boildownAwaitsCheck(answer).then(listen) : listen(answer)
}

export class PropertyWatch {
  readonly steps: Step[] = []
  #generated: { values: unknown[]; random: RandomSource; runId: number | undefined } | undefined
  #answered: Answered | undefined

  generating(
    random: RandomSource,
    runId: number | undefined,
    generate: () => Value<unknown[]>,
  ): Value<unknown[]> {
    const before = random.clone()
    const value = generate()
    this.#generated = { values: value.value_, random: before, runId }
    return value
  }

  answered(answer: unknown): unknown {
    this.#answered = isFailure(answer) ? answer : undefined
    return answer
  }

  /** fast-check shrinks a value straight after it has failed, unless `endOnFailure` is set. */
  shrinking(value: Value<unknown[]>): void {
    if (this.#answered) this.steps.push({ value, answered: this.#answered })
    this.#answered = undefined
  }

  open(property: Property, options: SessionOptions & Pick<ResolvedOptions, 'sameFailure'>): FailedProperty {
    const [start] = this.steps as [Step]
    const first = failureOf(start)
    const shrunk =
      this.steps.findLast((step) => failsAlike(failureOf(step), first, options.sameFailure)) ?? start
    const { length } = start.value.value_
    const inputs = start.value.value_.map((_, index) => ({
      name: length === 1 ? 'input' : `arguments[${index}]`,
    }))
    const subject = this.#subjectOf(property, start.value, shrunk.value)
    const loose = (): SerialSession =>
      startSession(
        inputs.map((input, index) => ({ ...input, value: shrunk.value.value_[index] })),
        options,
      )
    const hasSlipped = shrunk !== this.steps.at(-1)
    const caveat = subject ? (hasSlipped ? SLIPPED : undefined) : OUTSIDE_ARBITRARIES
    return {
      session: subject ? startGeneratedSession(subject, options) : loose(),
      inputs,
      first,
      hasSlipped,
      complete: (report, result) => ({
        ...report,
        caveat: caveat ?? report.caveat,
        example: exampleOf(result),
      }),
    }
  }

  /** Undefined for an example whose choices cannot be worked out. */
  #subjectOf(property: Property, start: Value<unknown[]>, shrunk: Value<unknown[]>): Subject | undefined {
    const source = PropertySource.of(property)
    if (!source) return undefined
    const fastCheckResult = { choices: source.read(shrunk), values: () => freshValues(shrunk) }
    const generated = this.#generated
    if (generated?.values === start.value_) {
      return { source, fastCheckResult, record: () => source.record(generated.random, generated.runId) }
    }
    const choices = source.read(start)
    const replayed = choices && new Generation(source, choices)
    const isFaithful = replayed?.isWellFormed() && replayed.measure?.hash === measure(start.value_).hash
    return replayed && isFaithful ? { source, fastCheckResult, record: () => replayed.replay() } : undefined
  }
}

function failureOf({ value: { value_: values }, answered }: Step): Failure {
  return {
    error: errorOfAnswer(answered),
    input: textOf(values, values),
  }
}

function freshValues({ value_: values }: Value<unknown[]>): unknown[] {
  const clone = field(values, Symbol.for('fast-check/cloneMethod'))
  return typeof clone === 'function'
    ? (completed(clone.call(values), values) as unknown[])
    : copyValue(values)
}

/** fast-check's clone of a tuple ends at its last stateful item. */
function completed(clone: unknown, original: unknown): unknown {
  if (!Array.isArray(clone) || !Array.isArray(original)) return clone
  for (const [index, item] of original.entries()) {
    clone[index] = index < clone.length ? completed(clone[index], item) : copyValue(item)
  }
  return clone
}

/** Absent when the values have no literal. */
function exampleOf({ inputs }: Reduction): string | undefined {
  const values = inputs.map((input) => input.value())
  return measure(values).hash === undefined || transcriptsOf(values).length > 0
    ? undefined
    : showValue(values)
}
