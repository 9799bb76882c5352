// 53-bit hashes, as two 32-bit lanes, so that one fits in a number.
const LANE = 2 ** 32

function scramble(lane: number): number {
  const once = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}

function join(high: number, low: number): number {
  return (scramble(high + scramble(low)) >>> 11) * LANE + (scramble(low ^ scramble(high + 1)) >>> 0)
}

export function hashText(text: string): number {
  let high = text.length
  let low = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    high = Math.imul(high ^ unit, 0x9e3779b1)
    high ^= high >>> 15
    low = Math.imul(low ^ unit, 0x01000193)
  }
  return join(high, low)
}

/** Not commutative. */
export function combineHashes(first: number, second: number): number {
  return join(
    Math.imul(first / LANE, 0x9e3779b1) + ((second / LANE) | 0),
    Math.imul(first | 0, 0x01000193) + (second | 0),
  )
}
