/** What a number of runs of one input say about how often it fails. */
import type { Tally } from '@boildown/report'

/** As shares of the original's rate: a candidate with the first is wanted, and one with the second is not. */
const [OFTEN, SELDOM] = [0.95, 0.6]
/** A search tries many candidates, and to keep a wrong one costs more than to pass over a good one. */
const [FALSE_ACCEPTS, FALSE_REJECTS] = [0.01, 0.1]
/** The sequential test gives up after the runs in which the original fails this often. */
const LONGEST_TEST = 100
/** Above one half, to allow for the error of two measurements. */
const LEAST_SHARE = 0.65

export const NO_RUNS: Tally = { runs: 0, failed: 0 }

export const sum = (a: Tally, b: Tally): Tally => ({ runs: a.runs + b.runs, failed: a.failed + b.failed })

export const withRun = (tally: Tally, hasFailed: boolean): Tally =>
  sum(tally, { runs: 1, failed: Number(hasFailed) })

export const rateOf = ({ runs, failed }: Tally): number => failed / Math.max(runs, 1)

export const isMixed = ({ runs, failed }: Tally): boolean => failed > 0 && failed < runs

/** Wald's sequential test of whether an input fails about as often as the original. Undefined until it can tell. */
export function failsOften({ runs, failed }: Tally, original: Tally): boolean | undefined {
  const rate = rateOf(original)
  const evidence =
    failed * Math.log(OFTEN / SELDOM) + (runs - failed) * Math.log((1 - OFTEN * rate) / (1 - SELDOM * rate))
  if (evidence >= -Math.log(FALSE_ACCEPTS)) return true
  return evidence <= Math.log(FALSE_REJECTS) || runs * rate >= LONGEST_TEST ? false : undefined
}

/** Whether an input that was measured is fit to be the result. */
export const holds = (tally: Tally, original: Tally): boolean =>
  tally.failed > 1 && rateOf(tally) >= LEAST_SHARE * rateOf(original)

export const isSeldom = (tally: Tally, original: Tally): boolean =>
  failsOften(tally, original) === false && 2 * rateOf(tally) < rateOf(original)

/** How many runs miss a failure only with the chance `miss`, if it is a little rarer than `like`. */
export const runsToSee = (like: Tally, miss: number): number =>
  Math.ceil(Math.log(miss) / Math.log(1 - 0.8 * rateOf(like)))
