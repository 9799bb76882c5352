import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'

/** After this many rejections in a row, switch between trying the biggest chunks first and the smallest first. */
const TURN = 7
/** Halving a list this short saves fewer runs than it costs. */
const SHORT = 3

export interface Chunking<T> {
  readonly weightOf?: (item: T) => number
  /** Do not offer all items at once, because that is unlikely to be accepted. */
  readonly skipsWhole?: boolean
  /** A rejected chunk of up to this many items is split into single items at once. */
  readonly singlyUpTo?: number
  readonly maxStall?: number | undefined
}

interface Chunk<T> {
  readonly items: readonly T[]
  /** The other half of a chunk that was rejected. */
  readonly sibling?: Chunk<T>
  isAccepted?: boolean
}

/**
 * Offers all items at once, then the halves of what was rejected, and so on down to single items. Later
 * halves go first, because a use must be deleted before its declaration can be. When big chunks keep being
 * rejected, as they are if a length matters, it switches to small ones.
 */
export function* inChunks<T>(
  cursor: Cursor,
  all: readonly T[],
  attempt: (chunk: readonly T[]) => Proposals<boolean>,
  { weightOf = () => 1, skipsWhole = false, singlyUpTo = SHORT, maxStall }: Chunking<T> = {},
): Proposals {
  const pending: Chunk<T>[] = all.length > 0 ? [{ items: all }] : []
  const isStalled = cursor.watchStall(maxStall)
  let [next, refused, isDiving] = [0, 0, false]
  while (next < pending.length && !isStalled()) {
    const chunk = (isDiving ? pending.pop() : pending[next++]) as Chunk<T>
    const { items, sibling } = chunk
    const isKnown = items === all ? skipsWhole : items.length > 1 && sibling?.isAccepted
    const { misses } = cursor
    chunk.isAccepted = !isKnown && (yield* attempt(items))
    if (chunk.isAccepted) refused = 0
    else if (cursor.misses > misses && ++refused % TURN === 0) isDiving = !isDiving
    if (chunk.isAccepted || items.length === 1) continue
    const parts =
      items.length <= singlyUpTo
        ? items.map((item) => ({ items: [item] })).reverse()
        : halves(items, weightOf, items !== all || !skipsWhole)
    pending.push(...(isDiving ? parts.reverse() : parts))
  }
}

/** Splits `items` into two non-empty parts of nearly equal weight, the later part first. */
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
