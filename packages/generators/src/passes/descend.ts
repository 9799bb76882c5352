import type { Edit, Proposals } from '@boildown/core'
import type { ChoiceEditor } from '../editor.ts'

/** How far to look for a value that a filter lets through. */
const FILTER_REACH = 24n
const DIVISORS = [2n, 3n, 5n, 7n, 10n]

/**
 * Finds the least distance from the simplest value at which the test still fails. `editsAt(distance)` gives
 * the edits for a distance, and the best run is at `start`. Returns whether any was accepted.
 */
export function* descend(
  editor: ChoiceEditor,
  start: bigint,
  editsAt: (distance: bigint) => Edit[],
  isThorough = true,
): Proposals<boolean> {
  let high = start
  function* attempt(wanted: bigint): Proposals<boolean> {
    for (
      let distance = wanted;
      distance >= 0n && distance < high && distance < wanted + FILTER_REACH;
      distance++
    ) {
      const run = editor.replay(editsAt(distance))
      if (!run) continue
      const isAccepted = yield editor.offerReplayed([run])
      if (isAccepted) high = distance
      return isAccepted
    }
    return false
  }

  if (yield* attempt(0n)) return true
  // If none of these first steps down fails, the number is at its threshold, or only this value fails.
  const exact = DIVISORS.filter((divisor) => start % divisor === 0n).map((divisor) => start / divisor)
  for (const first of isThorough ? [1n, start / 2n, start - 1n, start - 2n, ...exact] : [start - 1n])
    if (yield* attempt(first)) break
  if (high === start) return false

  for (let low = 0n; high - low > 1n; ) {
    const middle = high > 4n * (low + 1n) ? geometricMean(low + 1n, high) : (low + high) / 2n
    if (!(yield* attempt(middle))) low = middle
  }
  return true
}

/** An approximation. Most thresholds are small, and this finds their magnitude in a few runs. */
function geometricMean(low: bigint, high: bigint): bigint {
  return low << BigInt((high.toString(2).length - low.toString(2).length) >> 1)
}
