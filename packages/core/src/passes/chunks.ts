import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'

/**
 * Offers all items at once, then halves of what was refused, and so on down to single items. Later
 * halves go first, because a use must go before its declaration can.
 */
export function* inChunks<T>(
  focus: Focus,
  items: readonly T[],
  weightOf: (item: T) => number,
  attempt: (chunk: readonly T[]) => Proposals<boolean>,
  patience = focus.allowance.listPatience,
): Proposals {
  const chunks = items.length > 0 ? [items] : []
  let lastGain = focus.runs
  for (const chunk of chunks) {
    if (focus.runs - lastGain > patience) return
    if (yield* attempt(chunk)) lastGain = focus.runs
    else if (chunk.length > 1) {
      const middle = middleOf(chunk.map(weightOf))
      chunks.push(chunk.slice(middle), chunk.slice(0, middle))
    }
  }
}

/** The cut that best balances the two sides and leaves neither empty. */
function middleOf(weights: readonly number[]): number {
  const half = weights.reduce((sum, weight) => sum + weight, 0) / 2
  let before = 0
  const index = weights.findIndex((weight) => {
    before += weight
    return before - weight / 2 >= half
  })
  return index < 0 ? weights.length - 1 : Math.max(1, index)
}
