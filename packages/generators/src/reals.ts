// A floating-point draw is held as a whole number, in an order that puts readable values first:
// whole numbers as themselves, then all others by the length of their text.
const FIRST_FRACTION = 1n << 64n
const bytes = new DataView(new ArrayBuffer(8))

export function encodeReal(real: number): bigint {
  if (Number.isSafeInteger(real) && !Object.is(real, -0)) return BigInt(real)
  bytes.setFloat64(0, real)
  return BigInt(String(real).length) * FIRST_FRACTION + bytes.getBigUint64(0)
}

export function decodeReal(code: bigint): number {
  if (!isFraction(code)) return Number(code)
  bytes.setBigUint64(0, code % FIRST_FRACTION)
  return bytes.getFloat64(0)
}

export const isFraction = (code: bigint): boolean => code >= FIRST_FRACTION
