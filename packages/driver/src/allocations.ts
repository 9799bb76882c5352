import { getHeapStatistics } from 'node:v8'
import type { Trial } from './session/session-types.ts'

/** In bytes. Compiling a function can take this much, in any run. */
const NOISE = 64_000
const LARGEST_ALLOCATION = 32_000_000
/** A run with no larger number shows what the test takes anyway. */
const SMALL_AMOUNT = 10

function bytesInUse(): number {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics()
  return heap + buffers
}

/** Learns from the smaller numbers of a hole whether the test takes it for a length, to spare it the huge ones. */
export class Allocations {
  #usual = 0
  readonly #largest = new Map<object, { numericValue: number; bytes: number }>()

  isTooCostly({ isRisky, holeValues = [] }: Trial): boolean {
    const expected = holeValues.map(({ hole, numericValue }) => {
      const seen = this.#largest.get(hole)
      return seen ? ((seen.bytes - this.#usual - NOISE) * numericValue) / seen.numericValue : 0
    })
    return isRisky === true && Math.max(...expected) > LARGEST_ALLOCATION
  }

  /** Call what it returns as soon as the trial has run. */
  measure({ purpose, holeValues = [] }: Trial): () => void {
    if (purpose === 'reduce' || purpose === 'control') return () => undefined
    const before = bytesInUse()
    return () => {
      const bytes = bytesInUse() - before
      const large = holeValues.filter(({ numericValue }) => numericValue > SMALL_AMOUNT)
      if (large.length === 0) this.#usual = Math.max(this.#usual, bytes)
      // A collection during the run hides what it took.
      for (const { hole, numericValue } of bytes < 0 ? [] : large) {
        if (numericValue > (this.#largest.get(hole)?.numericValue ?? 0))
          this.#largest.set(hole, { numericValue, bytes })
      }
    }
  }
}
