import type { Random } from '@boildown/core'

/** From here on a number prints with an exponent, so only a power of ten is shorter. */
const EXPONENT_FORM = 1e21

/** Numbers that are shorter or plainer than `value`, the simplest first. */
export function simplerNumbers(value: number): number[] {
  if (!Number.isFinite(value)) return [0, 1, -1]
  const sign = value < 0 ? -1 : 1
  const plain = [0, 1, sign, Math.abs(value)]
  if (Math.abs(value) >= EXPONENT_FORM) {
    const exponent = Math.floor(Math.log10(Math.abs(value)))
    const exponents = [21, exponent >> 1, exponent - 10, exponent - 1, exponent]
    return [...plain, ...exponents.map((each) => sign * Number(`1e${each}`))]
  }
  if (Number.isInteger(value)) return plain
  const digits = String(Math.abs(value)).replace(/e.*|^[0.]+|\./g, '').length
  const precisions = [1, 2, 3, digits >> 1, digits - 1].filter((count) => count > 0 && count < digits)
  const rounded = precisions.map((count) => Number(value.toPrecision(count)))
  const fraction = Number(String(value).replace(/\d+\./, '0.'))
  return [...plain, Math.trunc(value), sign * Math.ceil(sign * value), sign * 0.5, ...rounded, fraction]
}

export function simplerNumerals(text: string): string[] {
  return [...new Set(simplerNumbers(Number(text)).map(String))]
}

/** Finite, of either sign, whole or not, and small enough to be the side of a grid. */
export function randomNumber(random: Random): number {
  if (random.familiarWords) return random.int(0, 99)
  const magnitude = random.float() * 10 ** random.pick([1, 1, 2, 2, 3, 3, 3, 4])
  return (random.bool() ? 1 : -1) * Number(magnitude.toFixed(random.pick([0, 0, 1, 3]))) + 0
}
