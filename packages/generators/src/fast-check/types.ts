// The types of the few parts of fast-check that are used. It is never imported: the user's own copy runs.

export interface RandomSource {
  clone(): RandomSource
  nextInt(min: number, max: number): number
  nextBigInt(min: bigint, max: bigint): bigint
}

export interface Value<T = unknown> {
  /** A clone, where the value has state. */
  readonly value: T
  readonly value_: T
  readonly context: unknown
}

export interface Arbitrary {
  generate(random: RandomSource, bias: number | undefined): Value
  canShrinkWithoutContext(value: unknown): boolean
}

/** The fields of the built-in arbitraries. They are not public, and are the same from 4.0 to 5. */
export interface BuiltIn extends Arbitrary {
  arb: BuiltIn
  arbs: BuiltIn[]
  min: number | bigint
  max: number | bigint
  values: unknown[]
  minLength: number
  maxGeneratedLength: number
  maxLength: number
  lengthArb: BuiltIn
  oneCommandArb: BuiltIn
  warbs: { arbitrary: BuiltIn; weight: number }[]
  cumulatedWeights: number[]
  mapper(source: unknown): unknown
  unmapper?(value: unknown): unknown
}

/** The classes that only pass on what one other arbitrary draws, each with the field that holds it. */
export const WRAPPERS: Readonly<Record<string, string>> = {
  AdapterArbitrary: 'sourceArb',
  AlwaysShrinkableArbitrary: 'arb',
  FilterArbitrary: 'arb',
  LazyArbitrary: 'underlying',
  LimitedShrinkArbitrary: 'arb',
  MapArbitrary: 'arb',
  NoBiasArbitrary: 'arb',
  NoShrinkArbitrary: 'arb',
  WithShrinkFromOtherArbitrary: 'generatorArbitrary',
}

export const isArbitrary = (value: unknown): value is BuiltIn =>
  typeof value === 'object' && value !== null && 'generate' in value && 'canShrinkWithoutContext' in value

/** `fc.double` and `fc.float` map an index among all floating-point numbers. */
export function realType({ mapper, unmapper }: BuiltIn): 'Double' | 'Float' | undefined {
  return unmapper && (/indexTo(Double|Float)\b/.exec(String(mapper))?.[1] as 'Double' | 'Float' | undefined)
}
