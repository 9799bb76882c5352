import { getHeapStatistics } from 'node:v8'

/** In characters. */
const [ALWAYS_PARSED, NEVER_PARSED] = [100_000, 16_000_000]
const BYTES_PER_CHARACTER = 250

/** Characters parsed in a millisecond, as a low estimate. */
export const PACE = { any: 400, jsonOrCsv: 1600 }

/**
 * A parse cannot be interrupted, so it must fit in half of `timeLimit`, and its tree in the heap. Both
 * are judged by the length of the text, so that the clock does not steer the search.
 */
export function largestParsed(timeLimit = Infinity, pace = PACE.any): number {
  const forHeap = getHeapStatistics().heap_size_limit / BYTES_PER_CHARACTER
  return Math.max(ALWAYS_PARSED, Math.min(NEVER_PARSED, forHeap, (pace * timeLimit) / 2))
}
