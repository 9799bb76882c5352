// Limits, order, arithmetic, remainders and rounding.
import type { Random } from '../../random.ts'
import {
  type Fact,
  howMany,
  type Measure,
  NO_MEMBER,
  ofKind,
  orderedPairsOf,
  pairsOf,
  type Quantity,
  type Relation,
} from '../feature.ts'
import { DAY, decimalsOf, numberIn, type Values, withValue } from '../values.ts'

const POWERS = Array.from({ length: 16 }, (_, index) => Number(`1e${12 - index}`))
const WHOLE = POWERS.filter((step) => step >= 1)
const DURATIONS = Object.entries({ day: DAY, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 })
const MODULI = [2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 16, 20, 24, 25, 30, 50, 60, 64, 100, 1000, 1024]
/** With more quantities than this, no relation of three is tried. */
const MOST_FOR_TRIPLES = 5

function duration(milliseconds: number): string {
  const [unit, size = 1] = DURATIONS.find(([, each]) => milliseconds % each === 0) ?? ['millisecond']
  return `${milliseconds / size} ${unit}${Math.abs(milliseconds) === size ? '' : 's'}`
}

function stepsOf(parts: readonly Quantity[]): number[] {
  const finest = Math.min(...parts.map(({ unit, variable }) => (unit === 'count' ? 1 : (variable.step ?? 0))))
  const isTime = parts.some(({ unit }) => unit === 'time')
  return (isTime ? DURATIONS.map(([, size]) => size) : POWERS).filter((step) => step >= finest)
}

/** A measure that is linear in each of its parts, which is how it is solved. */
function linear(
  parts: readonly Quantity[],
  cost: number,
  combine: (...numbers: number[]) => number,
  say: Measure['say'],
  steps = stepsOf(parts),
): Measure {
  return {
    kind: 'measure',
    on: parts.map(({ variable }) => variable),
    cost: parts.reduce((total, part) => total + part.cost, cost),
    steps,
    of: (values) => combine(...parts.map((part) => part.of(values))),
    solve(values, target, random) {
      const numbers = parts.map((part) => part.of(values))
      const at = random.int(0, parts.length - 1)
      const [part, now] = [parts[at] as Quantity, numbers[at] as number]
      const slope = combine(...numbers.with(at, now + 1)) - combine(...numbers)
      const wanted = now + (target - combine(...numbers)) / slope
      return Number.isFinite(wanted) ? part.set(values, wanted, random) : values
    },
    say,
  }
}

const isOfSeveral = (parts: readonly Quantity[]): boolean =>
  new Set(parts.map(({ variable }) => variable)).size === parts.length
const isNoSum = ({ variable, unit }: Quantity): boolean => variable.kind !== 'list' || unit === 'count'
const isTime = ({ unit }: Quantity): boolean => unit === 'time'

function comparable(quantities: readonly Quantity[]): [Quantity, Quantity][] {
  return pairsOf(quantities).filter(([a, b]) => isOfSeveral([a, b]) && isTime(a) === isTime(b))
}

/** The lengths of texts are left out of arithmetic. */
function amounts(quantities: readonly Quantity[]): Quantity[] {
  return quantities.filter(
    (each) => !isTime(each) && !(each.unit === 'count' && each.variable.kind === 'string'),
  )
}

/** Each pair of amounts, with each other amount. */
function triples(quantities: readonly Quantity[]): [Quantity, Quantity, Quantity][] {
  const all = amounts(quantities)
  return pairsOf(all.length > MOST_FOR_TRIPLES ? [] : all)
    .flatMap(([a, b]) => all.map((c): [Quantity, Quantity, Quantity] => [a, b, c]))
    .filter(isOfSeveral)
}

const plus = (limit: number): string => (limit === 0 ? '' : ` ${limit < 0 ? '-' : '+'} ${Math.abs(limit)}`)

/** A difference against a limit, and whether it is zero. */
function difference(
  parts: readonly Quantity[],
  cost: number,
  combine: (...numbers: number[]) => number,
  [left, right]: [string, string],
): [Measure, Fact] {
  const measure = linear(parts, cost, combine, (relation, limit) => {
    if (limit === 0 || parts.length > 2) return `${left} ${relation} ${right}${plus(limit)}`
    const size = parts.some(isTime) ? duration(Math.abs(limit)) : Math.abs(limit)
    const mirrored = { '<': '>', '>': '<', '≤': '≥', '≥': '≤' }[relation]
    return limit > 0 ? `${left} - ${right} ${relation} ${size}` : `${right} - ${left} ${mirrored} ${size}`
  })
  const equality: Fact = {
    kind: 'fact',
    on: measure.on,
    cost: measure.cost,
    isRare: cost < 1.9,
    text: `${left} = ${right}`,
    opposite: `${left} ≠ ${right}`,
    test: (values) => known(measure.of(values), (gap) => Math.abs(gap) < 1e-9),
    make: (values, random) => measure.solve?.(values, 0, random) ?? values,
  }
  return [measure, equality]
}

function known(value: number, test: (value: number) => boolean): boolean | undefined {
  return Number.isFinite(value) ? test(value) : undefined
}

const subjectOf = ({ inHole, name }: Quantity): string => inHole ?? `${name} `

export const limit: Relation = ({ quantities }) =>
  quantities.map((each) => {
    const spell = each.inHole === '' ? each.variable.spell : String
    const measure = linear(
      [each],
      isTime(each) ? 1.6 : 1,
      Number,
      (relation, at) => `${subjectOf(each)}${relation} ${spell(at)}`,
    )
    return { ...measure, isClause: each.inHole === undefined }
  })

export const total: Relation = ({ quantities }) =>
  quantities
    .filter((each) => !isNoSum(each))
    .flatMap((sum) =>
      [100, 1, 0].map((whole) => ({
        ...difference([sum], 1.1, (x) => x - whole, [sum.name, `${whole}`])[1],
        isClause: true,
      })),
    )

export const order: Relation = ({ quantities }) =>
  comparable(quantities).flatMap(([a, b]) => difference([a, b], 1.1, (x, y) => x - y, [a.name, b.name]))

export const distance: Relation = ({ quantities }) =>
  comparable(quantities).map(([a, b]) =>
    linear(
      [a, b],
      1.8,
      (x, y) => Math.abs(x - y),
      (relation, at) => `|${a.name} - ${b.name}| ${relation} ${isTime(a) ? duration(at) : at}`,
    ),
  )

const OPERATIONS: [sign: string, cost: number, apply: (x: number, y: number) => number][] = [
  ['+', 1.4, (x, y) => x + y],
  ['×', 1.5, (x, y) => x * y],
]

export const arithmetic: Relation = ({ quantities }) =>
  OPERATIONS.flatMap(([sign, cost, apply]) => [
    ...comparable(amounts(quantities)).map(([a, b]) =>
      linear([a, b], cost, apply, (relation, at) => `${a.name} ${sign} ${b.name} ${relation} ${at}`),
    ),
    ...triples(quantities).flatMap(([a, b, c]) =>
      difference([a, b, c], cost + 0.4, (x, y, z) => apply(x, y) - z, [
        `${a.name} ${sign} ${b.name}`,
        c.name,
      ]),
    ),
    ...triples(quantities)
      .filter(([, b, c]) => quantities.indexOf(b) < quantities.indexOf(c))
      .map((parts) =>
        linear(
          parts,
          cost + 0.5,
          (x, y, z) => apply(apply(x, y), z),
          (relation, at) => `${parts.map(({ name }) => name).join(` ${sign} `)} ${relation} ${at}`,
        ),
      ),
  ])

export const ratio: Relation = ({ quantities }) =>
  orderedPairsOf(amounts(quantities))
    .filter(isOfSeveral)
    .map(([a, b]) => ({
      ...linear(
        [a, b],
        2.2,
        (x, y) => x / y,
        (relation, at) => `${a.name} / ${b.name} ${relation} ${at}`,
        POWERS,
      ),
      solve: (values, target, random) => a.set(values, target * b.of(values), random),
    }))

export const remainder: Relation = ({ quantities }) =>
  amounts(quantities)
    .filter(isNoSum)
    .flatMap((each) =>
      MODULI.map((modulus) => {
        const multiple = `a multiple of ${modulus}`
        return {
          kind: 'category',
          on: [each.variable],
          isClause: each.inHole === undefined,
          cost: 1.7 + each.cost,
          longest: 1,
          members: modulus <= 12 ? Array.from({ length: modulus }, (_, rest) => rest) : [0, 1],
          of: (values) =>
            Number.isFinite(each.of(values)) ? Math.abs(each.of(values) % modulus) : NO_MEMBER,
          make: (values, rest, random) =>
            each.set(values, Math.floor(each.of(values) / modulus) * modulus + Number(rest), random),
          say([rest], isNegated) {
            const what = rest === 0 ? multiple : `${rest} more than ${multiple}`
            return `${each.inHole ?? `${each.name} is `}${isNegated ? 'not ' : ''}${what}`
          },
        }
      }),
    )

export const divisor: Relation = ({ quantities }) =>
  orderedPairsOf(amounts(quantities).filter(isNoSum))
    .filter(isOfSeveral)
    .map(([a, b]) => ({
      kind: 'fact',
      on: [a.variable, b.variable],
      cost: 1.6 + a.cost + b.cost,
      text: `${a.name} is a multiple of ${b.name}`,
      opposite: `${a.name} is not a multiple of ${b.name}`,
      test: (values) => known(a.of(values) % b.of(values), (rest) => rest === 0),
      make: (values, random) => a.set(values, Math.ceil(a.of(values) / b.of(values)) * b.of(values), random),
    }))

const isCents = (value: number): boolean => decimalsOf(value) <= 2
const withCents = (value: number, random: Random): number =>
  Number(`${Math.trunc(value)}.${random.int(10, 99)}`)
const withFive = (value: number, random: Random): number => Number(`${withCents(value, random)}5`)

const FRACTIONS: (Pick<Fact, 'cost' | 'text' | 'opposite'> & {
  test(value: number): boolean
  make(value: number, random: Random): number
})[] = [
  { cost: 1.1, text: 'whole', opposite: 'not whole', test: Number.isInteger, make: Math.round },
  { cost: 1.8, text: 'ending in .5', test: (x) => Math.abs(x % 1) === 0.5, make: (x) => Math.trunc(x) + 0.5 },
  {
    cost: 2,
    text: 'with a last digit 5 in its third decimal',
    test: (x) => /\.\d\d5$/.test(`${x}`),
    make: withFive,
  },
  { cost: 2, text: 'not whole when multiplied by 100', test: (x) => (x * 100) % 1 !== 0, make: withCents },
  {
    cost: 2.1,
    text: 'with a rounding error when multiplied by 100',
    test: (x) => isCents(x) && (x * 100) % 1 !== 0,
    make: withCents,
  },
  {
    cost: 2.1,
    text: 'just below a whole number when multiplied by 100',
    test: (x) => Math.floor(x * 100) !== Math.round(x * 100),
    make: withCents,
  },
  {
    cost: 2.1,
    text: 'just above a whole number when multiplied by 100',
    test: (x) => Math.ceil(x * 100) !== Math.round(x * 100),
    make: withCents,
  },
  {
    cost: 2.3,
    text: 'with a half cent that toFixed(2) rounds down',
    test: (x) => /\.\d\d5$/.test(`${x}`) && Number(x.toFixed(2)) < x,
    make: withFive,
  },
  {
    cost: 2.3,
    text: 'with a half cent that Math.round rounds down',
    test: (x) => /\.\d\d5$/.test(`${x}`) && Math.round(x * 100) / 100 < x,
    make: withFive,
  },
  { cost: 2.3, text: 'not exact as a 32-bit float', test: (x) => Math.fround(x) !== x, make: withCents },
]

export const fraction: Relation = (subjects) =>
  ofKind(subjects, 'number').flatMap((variable) => {
    if (variable.step) return []
    const read = (values: Values): number => numberIn(values, variable)
    const decimals: Measure = {
      kind: 'measure',
      on: [variable],
      cost: 1.6,
      steps: WHOLE,
      of: (values) => (Number.isFinite(read(values)) ? decimalsOf(read(values)) : Number.NaN),
      solve(values, target, random) {
        const digits = random.list(Math.min(target, 12), Math.min(target, 12), () => random.int(1, 9))
        return withValue(values, variable, Number(`${Math.trunc(read(values))}.${digits.join('')}`))
      },
      say: (relation, at) => `with ${howMany(relation, at)} decimals`,
    }
    const facts = FRACTIONS.map(
      ({ test, make, ...wording }): Fact => ({
        kind: 'fact',
        on: [variable],
        ...wording,
        test: (values) => known(read(values), test),
        make: (values, random) => withValue(values, variable, make(read(values), random) + 0),
      }),
    )
    return [decimals, ...facts]
  })

export const roundingError: Relation = ({ quantities }) => {
  const isInexact = (value: number): boolean => value !== Number(value.toPrecision(13))
  const fact = (parts: Quantity[], name: string, of: (values: Values) => number): Fact => ({
    kind: 'fact',
    on: parts.map(({ variable }) => variable),
    isClause: true,
    cost: 2.3,
    text: `${name} has a rounding error`,
    test: (values) => known(of(values), isInexact),
  })
  const numbers = quantities.filter(({ unit }) => unit === 'number')
  return [
    ...numbers.filter(({ variable }) => variable.kind === 'list').map((sum) => fact([sum], sum.name, sum.of)),
    ...OPERATIONS.flatMap(([sign, , apply]) =>
      comparable(numbers).map(([a, b]) =>
        fact([a, b], `${a.name} ${sign} ${b.name}`, (values) => apply(a.of(values), b.of(values))),
      ),
    ),
  ]
}
