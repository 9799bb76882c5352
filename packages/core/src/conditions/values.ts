// Values for a variable: most like the user's own, and some that test its edges.
import type { Column, Node, Value, Variable } from '../node.ts'
import type { Random } from '../random.ts'

/** A value for each variable. */
export type Values = ReadonlyMap<Variable, Value>

export const DAY = 86_400_000
const YEAR = 365 * DAY
/** Even correct code may loop for ever on a number that is above this and far above the user's own. */
const SAFE_NUMBER = 20_000
const LONGEST_LIST = 400
const ODD_SHARE = 0.2
const CHANGED_CELL_SHARE = 0.5

export function withValue(values: Values, variable: Variable, value: Value): Values {
  return new Map(values).set(variable, value)
}

export function numberIn(values: Values, variable: Variable): number {
  const value = values.get(variable)
  return typeof value === 'number' ? value : Number.NaN
}

export function itemsOf(value: Value): readonly Node[] | undefined {
  return Array.isArray(value) ? value : undefined
}

export function stringsOf({ seen }: Variable): string[] {
  return seen.filter((value) => typeof value === 'string')
}

export function decimalsOf(value: number): number {
  const [digits = '', exponent = '0'] = String(value).split('e')
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent))
}

/** What is worked out from a variable alone is needed for every draw. */
function cached<T>(compute: (variable: Variable) => T): (variable: Variable) => T {
  const known = new WeakMap<Variable, T>()
  return (variable) => known.get(variable) ?? (known.set(variable, compute(variable)).get(variable) as T)
}

export const allItemsOf = cached(({ seen }) =>
  seen.flatMap((value) => itemsOf(value) ?? []).slice(0, LONGEST_LIST),
)

const rangeOf = cached(({ seen }) => {
  const numbers = seen.filter((value) => typeof value === 'number')
  if (numbers.length === 0) return { low: 0, high: 0, decimals: 0 }
  const decimals = Math.min(6, Math.max(...numbers.map(decimalsOf)))
  return { low: Math.min(...numbers), high: Math.max(...numbers), decimals }
})

/** The nearest number that the variable can hold, or undefined if it is too large to be run. */
export function fitted(variable: Variable, value: number): number | undefined {
  const { low, high } = rangeOf(variable)
  const limit = variable.kind === 'date' ? 1000 * YEAR : Math.max(SAFE_NUMBER, -10 * low, 10 * high)
  if (!(Math.abs(value) <= limit)) return undefined
  const { step } = variable
  return (step ? Math.round(value / step) * step : Number(value.toFixed(6))) + 0
}

export function drawValue(variable: Variable, random: Random): Value {
  const some = random.pick(variable.seen)
  const isSeen = random.float() < (variable.isVocabulary ? 0.6 : 0.25)
  if (variable.kind === 'boolean' && typeof some === 'boolean') return random.bool()
  if (typeof some === 'string') return isSeen ? some : drawString(variable, some, random)
  if (typeof some === 'number') return isSeen ? some : drawNumber(variable, random)
  const items = itemsOf(some)
  if (!items) return some
  const longest = Math.min(LONGEST_LIST, random.pick([4, 12, 1.5 * items.length + 2]))
  const drawn = resized(variable, [], random.int(0, longest), random) as readonly Node[]
  const column = random.pick(variable.columns ?? [])
  // The original's items may all be alike in what matters.
  if (!column || drawn.length === 0 || random.float() > CHANGED_CELL_SHARE) return drawn
  const at = random.int(0, drawn.length - 1)
  return drawn.with(at, withOtherCell(drawn[at] as Node, column, random.int(1, 9)))
}

function withOtherCell(item: Node, column: Column, by: number): Node {
  const cell = column.read(item)
  if (cell == null) return item
  return column.write(item, typeof cell === 'boolean' ? !cell : (cell as number) + by)
}

/** `items`, and a copy of the last one that differs in all of these `columns`. */
export function withOddItem(items: readonly Node[], columns: readonly Column[] = []): readonly Node[] {
  const last = items.at(-1)
  return last ? [...items, columns.reduce((item, column) => withOtherCell(item, column, 1), last)] : items
}

function drawNumber(variable: Variable, random: Random): Value {
  const { low, high, decimals } = rangeOf(variable)
  const spread = variable.kind === 'date' ? 3 * YEAR : high - low || Math.abs(high) + 10
  const isOdd = !random.familiarWords && random.float() < ODD_SHARE
  const from = isOdd ? low - spread : low >= 0 ? Math.max(0, low - spread / 2) : low - spread / 2
  const value = from + random.float() * (high + (isOdd ? 3 : 0.5) * spread - from)
  // The user's dates are seldom finer than a minute.
  const rounded = variable.kind === 'date' ? value - (value % 60_000) : Number(value.toFixed(decimals))
  return fitted(variable, rounded) ?? high
}

/** Another of the user's texts, with other digits, or with words of several. */
function drawString(variable: Variable, text: string, random: Random): string {
  const strings = stringsOf(variable)
  const words = random.pick(strings).match(/\p{L}+/gu) ?? []
  const alike = text
    .replace(/\d/g, (digit) => (random.bool() ? digit : String(random.int(0, 9))))
    .replace(/\p{L}+/gu, (word) => (words.length > 0 && random.bool() ? random.pick(words) : word))
  const isOdd = !random.familiarWords && (random.float() < ODD_SHARE || strings.includes(alike))
  return isOdd ? mutated(alike, random) : alike
}

export function mutated(text: string, random: Random): string {
  const characters = [...text]
  const at = random.int(0, characters.length)
  const inserting = (from: string): string => characters.toSpliced(at, 0, random.pick([...from])).join('')
  return random.pick([
    () => text.toUpperCase(),
    () => text.toLowerCase(),
    () => (random.bool() ? ` ${text}` : `${text} `),
    () => characters.toSpliced(at, 1).join(''),
    () => characters.slice(0, at).join(''),
    () => characters.slice(at).join(''),
    () => inserting('aeinrst'),
    () => inserting(' -.,0123456789'),
    () => `${text} ${text}`,
  ])()
}

/** `items`, cut short or made longer with items of the original. */
export function resized(list: Variable, items: readonly Node[], length: number, random: Random): Value {
  const pool = allItemsOf(list)
  if (!(length >= 0 && length <= LONGEST_LIST) || pool.length === 0) return items
  const used = new Set(items)
  const unused = pool.filter((item) => !used.has(item))
  const another = (): Node => unused.splice(random.int(0, unused.length - 1), 1)[0] ?? random.pick(pool)
  return Array.from({ length }, (_, index) => items[index] ?? another())
}

/** Whether the user's data could have it. A negative amount or a missing key shows little of their bug. */
export function isOrdinary(variable: Variable, value: Value): boolean {
  if (value === undefined) return variable.inRows.includes(value)
  const items = itemsOf(value)
  if (items)
    return items.every(
      (item) =>
        variable.columns?.every(({ isAmount, read }) => !isAmount || read(item) !== undefined) ?? true,
    )
  return typeof value !== 'number' || value >= 0 || rangeOf(variable).low < 0
}

/** The values, near `value` and far from it, that are most likely to be exceptions. */
export function edgeValues(variable: Variable, value: Value): Value[] {
  const items = itemsOf(value)
  if (items) {
    const amounts = variable.columns?.filter(({ isAmount }) => isAmount) ?? []
    const allOf = (amount: number): Node[] =>
      items.map((item) => amounts.reduce((all, column) => column.write(all, amount), item))
    return [
      [],
      items.slice(0, 1),
      allOf(0),
      allOf(1),
      items.toReversed(),
      withOddItem(items, variable.columns),
      [...items, ...items].slice(0, LONGEST_LIST),
    ]
  }
  if (typeof value === 'string') {
    const changed = [value.toUpperCase(), value.toLowerCase(), ` ${value}`, `${value} `, `x${value}`]
    const plain = [value.replace(/[^\p{L}\p{N}]/gu, ''), 'b'.repeat(value.length)]
    return [
      '',
      ' ',
      'b',
      '0',
      ...plain,
      ...changed,
      `${value}x`,
      `${value}é`,
      `${value} ${'long '.repeat(20)}${value}`,
    ]
  }
  if (typeof value !== 'number') return variable.kind === 'boolean' ? [true, false] : []
  const { low, high } = rangeOf(variable)
  const midnight = value - (value % DAY)
  const numbers =
    variable.kind === 'date'
      ? [
          midnight,
          midnight + DAY - (variable.step ?? 1),
          value - 28 * 365.25 * DAY,
          value + 28 * 365.25 * DAY,
        ]
      : [0, 1, -value, value + 0.5, low, high, 10 * high, 10_000, -10_000]
  return numbers.flatMap((each) => fitted(variable, each) ?? [])
}

/** The code's constants and the original's values, with those first that are most likely to behave in another way. */
export function telling({ seen, kind, constants = [] }: Variable): Value[] {
  const numbers = seen.filter((value) => typeof value === 'number')
  const ends = numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : []
  return [
    ...constants,
    ...new Set([...(kind === 'boolean' ? [true, false] : ends), ...seen.filter((value) => !value), ...seen]),
  ]
}

/** With the values that the original has so many items further on. */
export function inRow(values: Values, variables: readonly Variable[], row: number): Values {
  return variables.reduce((all, each) => withValue(all, each, each.inRows[row % each.inRows.length]), values)
}
