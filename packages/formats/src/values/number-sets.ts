import type { Random } from '@boildown/core'
import { randomNumber } from '../numbers.ts'

export interface NumberSet {
  readonly name: string
  readonly telling: readonly number[]
  sample(random: Random): number
  has(value: number): boolean
}

interface Bound {
  readonly edge: number
  readonly direction: 1 | -1
  readonly isStrict: boolean
}

/**
 * The sets that a reduced number may stand for, the most general first. Reduction left it as near
 * to zero as it can be, so if there is a boundary, it lies next to it.
 */
export function numberSets(value: number, type: string): NumberSet[] {
  const direction = value < 0 ? -1 : 1
  const beyond = (edge: number): Bound => ({ edge, direction, isStrict: true })
  const from: Bound = { edge: value, direction, isStrict: false }
  const bounds: (Bound | undefined)[] =
    value === 0
      ? [undefined, from, { ...from, direction: -1 }]
      : [beyond(Number.isInteger(value) ? value - direction : Math.trunc(value)), from]
  if (type === 'bigint') return bounds.map((bound) => numberSet('bigint', bound))
  if (!Number.isInteger(value)) return [NON_INTEGER, ...bounds.map((bound) => numberSet('number', bound))]
  return ['number', 'integer'].flatMap((noun) => bounds.map((bound) => numberSet(noun, bound)))
}

function numberSet(noun: string, bound: Bound | undefined): NumberSet {
  const isWhole = noun !== 'number'
  const { edge = 0, direction = 1, isStrict = false } = bound ?? {}
  const has = (value: number): boolean => {
    const distance = (value - edge) * direction
    return (!isWhole || Number.isInteger(value)) && (!bound || distance > 0 || (distance === 0 && !isStrict))
  }
  const at = (distance: number): number => Number((edge + direction * distance).toPrecision(15)) + 0
  const relation = direction > 0 ? (isStrict ? '>' : '≥') : isStrict ? '<' : '≤'
  return {
    name: bound ? `<${noun} ${relation} ${edge}>` : `<${noun}>`,
    telling: [0.001, -1, 1, 2, 0.5, 3, 1000, -1000, 1_000_003].map(at).filter(has),
    sample(random) {
      const offset = randomNumber(random)
      const distance = bound ? Math.abs(offset) : offset
      const member = at(isWhole ? Math.ceil(distance) : distance)
      return has(member) ? member : at(1)
    },
    has,
  }
}

const NON_INTEGER: NumberSet = {
  name: '<non-integer>',
  telling: [0.5, -0.5, 0.1, 1.25, 1000.001],
  sample: (random) => Math.trunc(randomNumber(random)) + random.int(1, 7) / 8,
  has: (value) => !Number.isInteger(value),
}
