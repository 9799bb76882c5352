import { describeError, isAssertionError } from '@boildown/failure'

/** Runners reword an error for display, assertions most of all, so this only tells a wholly different failure. */
export function resembles(error: unknown, shown: string): boolean {
  if (isAssertionError(error) && /expect|assert|snapshot/i.test(shown)) return true
  const words = describeError(error).match(/\p{L}{3,}/gu) ?? []
  return words.filter((word) => shown.includes(word)).length * 2 >= words.length
}
