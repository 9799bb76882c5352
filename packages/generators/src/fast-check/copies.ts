// An arbitrary is watched through a shallow copy whose inner arbitraries are stand-ins, so its own
// `generate` does the work and nothing of fast-check's or the user's is changed.
import { type Arbitrary, type BuiltIn, isArbitrary } from './types.ts'

export type Generate = Arbitrary['generate']

/** Functions that the built-in arbitraries get further arbitraries from. */
const FACTORIES = new Set(['chainer', 'arbitraryCache'])

export function copyWith(arbitrary: Arbitrary, fields: object): BuiltIn {
  return Object.assign(Object.create(Object.getPrototypeOf(arbitrary)), arbitrary, fields)
}

/** A copy in which every arbitrary that it holds is replaced. */
export function copyAround(arbitrary: Arbitrary, standIn: (inner: BuiltIn) => object): BuiltIn {
  const swap = (value: unknown): unknown => (isArbitrary(value) ? standIn(value) : value)
  const fields: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(arbitrary)) {
    if (Array.isArray(value) && isArbitrary(value[0])) fields[name] = value.map(swap)
    else if (FACTORIES.has(name) && typeof value === 'function')
      fields[name] = (...args: unknown[]) => swap(value(...args))
    else fields[name] = swap(value)
  }
  return copyWith(arbitrary, fields)
}
