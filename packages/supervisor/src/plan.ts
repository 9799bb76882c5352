import type { FileContext } from './file-context.ts'
import { checkResults } from './strategies/check-results.ts'
import { reduceAfterEarlierTests, reduceInputs } from './strategies/reduce-input.ts'
import { triage } from './strategies/triage.ts'

/** Picks the red tests that it applies to, by their findings so far, and gives them new ones. */
export type Strategy = (context: FileContext) => void | Promise<void>

/** What is tried on the red tests of a file, in order. */
export const PLAN: Strategy[] = [
  triage,
  reduceInputs,
  // Once more, for the probable duplicates that let other tests go first.
  reduceInputs,
  reduceAfterEarlierTests,
  checkResults,
]
