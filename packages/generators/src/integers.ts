export const abs = (value: bigint): bigint => (value < 0n ? -value : value)

export const sign = (value: bigint): bigint => (value < 0n ? -1n : value > 0n ? 1n : 0n)

export const clamp = (value: bigint, min: bigint, max: bigint): bigint =>
  value < min ? min : value > max ? max : value

/** The values of a range from the simplest on: 0, 1, -1, 2, -2, or inwards from the end nearest to 0. */
export function* simplestFirst(min: bigint, max: bigint, count: number): Generator<bigint> {
  const start = clamp(0n, min, max)
  yield start
  for (let step = 1n, left = count - 1; left > 0 && (start + step <= max || start - step >= min); step++) {
    if (start + step <= max && left-- > 0) yield start + step
    if (start - step >= min && left-- > 0) yield start - step
  }
}

/** As fixed-width integers overflow. */
export function wrap(value: bigint, min: bigint, max: bigint): bigint {
  const span = max - min + 1n
  return min + ((((value - min) % span) + span) % span)
}

export const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b))
