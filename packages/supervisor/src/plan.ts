import { debugError } from '@boildown/debug'
import type { FileContext } from './file-context.ts'
import { checkResults } from './strategies/check-results.ts'
import { findChange } from './strategies/find-change.ts'
import { findEarlierTests } from './strategies/find-earlier-tests.ts'
import { reduceAfterEarlierTests, reduceInputs } from './strategies/reduce-input.ts'
import { runAlone } from './strategies/run-alone.ts'
import { triage } from './strategies/triage.ts'

/** Picks the red tests that it applies to, by their findings so far, and gives them new ones. */
export type Strategy = (context: FileContext) => void | Promise<void>

/** A fault in it must not cost the reports that other strategies have made. */
const optional =
  (strategy: (context: FileContext) => Promise<void>): Strategy =>
  (context) =>
    strategy(context).catch((error) => debugError(strategy.name, error))

/** What is tried on the red tests of a file, in order. */
export const PLAN: Strategy[] = [
  triage,
  reduceInputs,
  optional(runAlone),
  // Once more, for those that passed alone, and for the probable duplicates that let other tests go first.
  reduceInputs,
  optional(findEarlierTests),
  reduceAfterEarlierTests,
  checkResults,
  optional(findChange),
]
