import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'

/** After this many refusals in a row, the biggest chunks and the smallest change turns. */
const TURN = 7
/** Halving a list this short saves fewer runs than it costs. */
const SHORT = 3

export interface Chunking<T> {
  readonly weightOf?: (item: T) => number
  /** The whole is unlikely to be accepted, so it is not offered. */
  readonly skipsWhole?: boolean
  /** A refused chunk of up to this many items is taken apart at once. */
  readonly singlyUpTo?: number
  readonly patience?: number | undefined
}

interface Chunk<T> {
  readonly items: readonly T[]
  /** The other half of a chunk that was refused. */
  readonly sibling?: Chunk<T>
  isAccepted?: boolean
}

/**
 * Offers all items at once, then halves of what was refused, and so on down to single items. Later
 * halves go first, because a use must go before its declaration can. When big chunks keep being
 * refused, as they are if a length matters, it dives to small ones.
 */
export function* inChunks<T>(
  focus: Focus,
  all: readonly T[],
  attempt: (chunk: readonly T[]) => Proposals<boolean>,
  { weightOf = () => 1, skipsWhole = false, singlyUpTo = SHORT, patience }: Chunking<T> = {},
): Proposals {
  const pending: Chunk<T>[] = all.length > 0 ? [{ items: all }] : []
  const isSpent = focus.startPatience(patience)
  let [next, refused, isDiving] = [0, 0, false]
  while (next < pending.length && !isSpent()) {
    const chunk = (isDiving ? pending.pop() : pending[next++]) as Chunk<T>
    const { items, sibling } = chunk
    const isKnown = items === all ? skipsWhole : items.length > 1 && sibling?.isAccepted
    const { misses } = focus
    chunk.isAccepted = !isKnown && (yield* attempt(items))
    if (chunk.isAccepted) refused = 0
    else if (focus.misses > misses && ++refused % TURN === 0) isDiving = !isDiving
    if (chunk.isAccepted || items.length === 1) continue
    const parts =
      items.length <= singlyUpTo
        ? items.map((item) => ({ items: [item] })).reverse()
        : halves(items, weightOf, items !== all || !skipsWhole)
    pending.push(...(isDiving ? parts.reverse() : parts))
  }
}

/** Cut where the two sides balance best, with neither empty. */
function halves<T>(items: readonly T[], weightOf: (item: T) => number, wasRefused: boolean): Chunk<T>[] {
  const weights = items.map(weightOf)
  const half = weights.reduce((sum, weight) => sum + weight, 0) / 2
  let before = 0
  const index = weights.findIndex((weight) => {
    before += weight
    return before - weight / 2 >= half
  })
  const middle = index < 0 ? weights.length - 1 : Math.max(1, index)
  const later = { items: items.slice(middle) }
  return [later, { items: items.slice(0, middle), ...(wasRefused && { sibling: later }) }]
}
