import type { Conclusion, Generalization, Reduced } from '@boildown/driver'
import { inRuns } from '@boildown/report'
import type { CallEvaluation } from './run/in-process.ts'

/** The inputs that fail in the same way: the minimal one, with holes where anything will do. */
export interface Pattern<T> {
  toString(): string
  /** Random inputs that fit the pattern. */
  sample(count: number): T[]
  matches(input: T): boolean
}

export interface Result<T> {
  /** The smallest failing input that was found. */
  minimal: T
  /** What `minimal` fails with. */
  error: unknown
  /** Absent when no part of `minimal` could be generalised. */
  pattern?: Pattern<T>
  /** How often the check was called. */
  runs: number
  /** False when a limit or the signal ended the search. */
  complete: boolean
  /** Only for a failure that does not always repeat: how often `minimal` and the input failed when they were run again. */
  rate?: { result: { runs: number; failed: number }; original: { runs: number; failed: number } }
}

/** Between the engine's list of inputs and the form in which the user knows them. */
export interface View<T> {
  fromValues(values: unknown[]): T
  toValues(input: T): unknown[]
}

export function toResult<T>(
  { outcome, last: { error }, report }: Reduced<CallEvaluation>,
  view: View<T>,
): Result<T> {
  const { runs, stoppedBy, rate } = report
  return {
    minimal: view.fromValues(outcome.inputs.map((input) => input.value())),
    error,
    ...(outcome.pattern && { pattern: new ViewedPattern(outcome.pattern, view) }),
    runs,
    complete: outcome.complete && stoppedBy === undefined,
    ...(rate && { rate }),
  }
}

/** For `reduce` and `reduceGenerated`, which have one input, and throw where there is no result. */
export function resultOrThrow<T>(conclusion: Conclusion<CallEvaluation>): Result<T> {
  if (conclusion.kind === 'reduced') {
    return toResult<T>(conclusion, { fromValues: ([value]) => value as T, toValues: (value) => [value] })
  }
  const { code, tally } = conclusion
  const seen = tally && tally.runs > 1 ? ` The input failed ${inRuns(tally)}.` : ''
  if (code === 'not repeated') {
    throw new Error(
      `boildown: check does not fail on the input, so there is nothing to reduce. It must throw, reject or return false.${seen}`,
    )
  }
  throw new Error(
    `boildown: the failure does not repeat: an input that had failed did not fail the same way again. Make check depend on its input alone.${seen}`,
    { cause: conclusion.first?.error },
  )
}

/** A class, so that a runner that clones an error with its result finds no function to trip on. */
class ViewedPattern<T> implements Pattern<T> {
  readonly #pattern: Generalization
  readonly #view: View<T>

  constructor(pattern: Generalization, view: View<T>) {
    this.#pattern = pattern
    this.#view = view
  }

  toString(): string {
    return [this.#pattern.shown.join(', '), ...this.#pattern.clauses].join(' ')
  }

  sample(count: number): T[] {
    return this.#pattern.sample(count).map((values) => this.#view.fromValues(values))
  }

  matches(input: T): boolean {
    return this.#pattern.find(this.#view.toValues(input)) !== undefined
  }
}
