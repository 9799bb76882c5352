import { randomNumber } from '../numbers.ts'
import type { ValueSet } from './sets.ts'

interface Bound {
  readonly edge: number
  readonly direction: 1 | -1
  readonly isStrict: boolean
}

/** Distances from a bound, or from zero. The huge ones are past 2³², where an allocation fails at once. */
const EDGE_CASE_DISTANCES = [
  0,
  0.001,
  -1,
  1,
  0.5,
  2,
  -0.5,
  3,
  1000,
  -1000,
  1_000_003,
  2 ** 32 + 1,
  1e21,
  -1e21,
]

/**
 * The sets that a reduced number may stand for, the most general first. Reduction leaves it near
 * zero, so a boundary most often lies next to it.
 */
export function numberSets(value: number, isBigint = false): ValueSet<number>[] {
  const direction = value < 0 ? -1 : 1
  const isWhole = Number.isInteger(value)
  const from: Bound = { edge: value, direction, isStrict: false }
  const beyond: Bound = { edge: isWhole ? value - direction : Math.trunc(value), direction, isStrict: true }
  const bounds: Bound[] = value === 0 ? [from, { ...from, direction: -1 }] : [beyond, from]
  const setsOf = (noun: string): ValueSet<number>[] => [
    numberSet(noun),
    ...(Math.abs(value) <= 1 && value !== 0 ? [nonZero(numberSet(noun))] : []),
    ...bounds.map((bound) => numberSet(noun, bound)),
  ]
  // No search would follow for a bigint, so its bound is taken as reduction found it.
  if (isBigint) return setsOf('bigint').map((set) => ({ ...set, outside: undefined }))
  // Integers with a bound are left to a search, which first makes sure that fractions do not fail.
  if (isWhole) return [...setsOf('number'), numberSet('integer')]
  return [...setsOf('number'), fractions(), fractions(direction), between(Math.floor(value))]
}

export function numberSet(noun: string, bound?: Bound): ValueSet<number> {
  const isWhole = noun !== 'number'
  const { edge = 0, direction = 1, isStrict = false } = bound ?? {}
  const has = (value: number): boolean => {
    const distance = (value - edge) * direction
    const isInside = !bound || distance > 0 || (distance === 0 && !isStrict)
    return isInside && (isWhole ? Number.isInteger(value) : Number.isFinite(value))
  }
  // Rounding keeps 0.1 + 0.2 short, and would damage a long edge.
  const at = (distance: number): number => {
    const exact = edge + direction * distance
    return (Number.isInteger(exact) || distance === 0 ? exact : Number(exact.toPrecision(15))) + 0
  }
  const relation = direction > 0 ? (isStrict ? '>' : '≥') : isStrict ? '<' : '≤'
  return {
    name: bound ? `<${noun} ${relation} ${edge}>` : `<${noun}>`,
    edgeCases: EDGE_CASE_DISTANCES.map(at).filter(has),
    outside: bound && at(isStrict ? 0 : isWhole ? -1 : -0.001),
    sample(random) {
      const offset = randomNumber(random)
      const distance = bound ? Math.abs(offset) : offset
      const member = at(isWhole ? Math.ceil(distance) : distance)
      return has(member) ? member : at(Math.max(1, Math.abs(edge)))
    },
    has,
  }
}

function nonZero(all: ValueSet<number>): ValueSet<number> {
  return {
    name: all.name.replace('>', ' ≠ 0>'),
    edgeCases: all.edgeCases.filter((value) => value !== 0),
    sample: (random) => all.sample(random) || 1,
    has: (value) => value !== 0 && all.has(value),
  }
}

function fractions(sign?: 1 | -1): ValueSet<number> {
  const signed = (value: number): number => (sign ? sign * Math.abs(value) : value)
  return {
    name: sign ? `<non-integer ${sign > 0 ? '>' : '<'} 0>` : '<non-integer>',
    edgeCases: [0.5, -0.5, 0.1, 1.25, 1000.001, 1e-7, 1 / 3].map(signed),
    sample: (random) =>
      signed(Number(`${Math.trunc(randomNumber(random))}.${random.int(0, 99)}${random.int(1, 9)}`)),
    has: (value) => Number.isFinite(value) && !Number.isInteger(value) && signed(value) === value,
  }
}

function between(low: number): ValueSet<number> {
  const at = (thousandths: number): number => (low * 1000 + thousandths) / 1000
  return {
    name: `<number > ${low} and < ${low + 1}>`,
    edgeCases: [1, 999, 500, 250].map(at),
    sample: (random) => at(random.int(1, 999)),
    has: (value) => value > low && value < low + 1,
  }
}
