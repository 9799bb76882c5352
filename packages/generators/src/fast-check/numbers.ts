// The arbitraries that are one draw. Bias tosses coins and narrows the range first: only the outcome is kept.
import type { Facts } from '../choice.ts'
import { clamp } from '../integers.ts'
import { decodeReal, encodeReal } from '../reals.ts'
import { markOf } from '../source.ts'
import { answering, type Tape } from './tape.ts'
import { type BuiltIn, realType, type Value } from './types.ts'

const write = (tape: Tape, facts: Facts): void => tape.write({ facts, children: [] })

export function integer(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const [min, max] = [BigInt(arbitrary.min), BigInt(arbitrary.max)]
  const source = tape.source ?? answering(tape.recording.alignment.follow(tape.take('draw'), min, max))
  const made = arbitrary.generate(source, bias)
  write(tape, { kind: 'draw', label: 'integer', value: BigInt(made.value_ as number), min, max })
  return made
}

export function constant(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const { values } = arbitrary
  const source =
    tape.source ?? answering(BigInt(tape.recording.alignment.followItem(tape.take('draw'), values)))
  const made = arbitrary.generate(source, bias)
  const index = made.context as number
  const item = values.length > 1 ? markOf(values[index]) : undefined
  write(tape, {
    kind: 'draw',
    label: 'constant',
    value: BigInt(index),
    min: 0n,
    max: BigInt(values.length - 1),
    item,
  })
  return made
}

export function real(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const { arb: indexes } = arbitrary
  const steer = (): bigint => {
    const target = tape.take('real')
    if (!target) tape.recording.alignment.fillMissing()
    const wanted = decodeReal(target?.value ?? 0n)
    const index = arbitrary.unmapper?.(realType(arbitrary) === 'Float' ? Math.fround(wanted) : wanted)
    // An index at either end may stand for NaN, which a number out of range must not become.
    const [low, high] = [indexes.min, indexes.max].map((end, side) =>
      Number.isNaN(arbitrary.mapper(end)) && !Number.isNaN(wanted)
        ? BigInt(end) + (side ? -1n : 1n)
        : BigInt(end),
    )
    return clamp(BigInt(index as number), low ?? 0n, high ?? 0n)
  }
  const made = arbitrary.generate(tape.source ?? answering(steer()), bias)
  const whole = (end: number | bigint, otherwise: number): bigint => {
    const bound = Math.trunc(arbitrary.mapper(end) as number)
    return BigInt(Number.isSafeInteger(bound) ? bound : otherwise)
  }
  const [min, max] = [
    whole(indexes.min, Number.MIN_SAFE_INTEGER),
    whole(indexes.max, Number.MAX_SAFE_INTEGER),
  ]
  write(tape, { kind: 'real', label: 'real', value: encodeReal(made.value_ as number), min, max })
  return made
}
