import type { Column, Node, Variable } from '../../node.ts'
import type { Quantity } from '../feature.ts'
import { fitted, itemsOf, numberIn, resized, stringsOf, type Values, withValue } from '../values.ts'

const NUMERAL = /^-?\d+(?:\.\d+)?$/
const LONGEST_TEXT = 2000

export function quantitiesOf(variable: Variable, name: string): Quantity[] {
  switch (variable.kind) {
    case 'number':
    case 'date':
      return [itself(variable, name)]
    case 'string':
      return [textLength(variable, name), ...numeral(variable, name)]
    case 'list': {
      const numbers = variable.columns?.filter(({ isAmount }) => isAmount) ?? []
      const factors = [...numbers.map((column) => [column]), ...(numbers.length === 2 ? [numbers] : [])]
      return [
        count(variable, name),
        ...factors.map((columns) => sum(variable, name, columns)),
        ...numbers.map((column) => mean(variable, name, column)),
      ]
    }
    default:
      return []
  }
}

export function columnName({ filter = '' }: Variable, name: string, { key }: Column): string {
  return key === undefined ? name : `${name}[${filter}].${key}`
}

function itself(variable: Variable, name: string): Quantity {
  return {
    variable,
    name,
    inHole: '',
    unit: variable.kind === 'date' ? 'time' : 'number',
    cost: 0,
    of: (values) => numberIn(values, variable),
    set: (values, target) => withValue(values, variable, fitted(variable, target) ?? values.get(variable)),
  }
}

function textIn(values: Values, variable: Variable): string | undefined {
  const value = values.get(variable)
  return typeof value === 'string' ? value : undefined
}

function textLength(variable: Variable, name: string): Quantity {
  return {
    variable,
    name: `${name}.length`,
    inHole: 'length ',
    unit: 'count',
    cost: 0.5,
    of: (values) => textIn(values, variable)?.length ?? Number.NaN,
    set(values, target) {
      const text = textIn(values, variable) ?? ''
      const length = Math.max(0, Math.min(Math.round(target), LONGEST_TEXT))
      return withValue(values, variable, text.padEnd(length, text || 'b').slice(0, length))
    },
  }
}

/** For a number that is kept as text. */
function numeral(variable: Variable, name: string): Quantity[] {
  if (!stringsOf(variable).some((text) => NUMERAL.test(text))) return []
  return [
    {
      variable,
      name: `Number(${name})`,
      inHole: 'as a number ',
      unit: 'number',
      cost: 0.8,
      of: (values) => Number(textIn(values, variable)),
      set: (values, target) => withValue(values, variable, String(fitted(variable, target) ?? 0)),
    },
  ]
}

function count(variable: Variable, name: string): Quantity {
  const { filter } = variable
  return {
    variable,
    name: filter ? `the number of ${name}[${filter}]` : `${name}.length`,
    inHole: filter ? undefined : 'length ',
    unit: 'count',
    cost: 0.1,
    of: (values) => itemsOf(values.get(variable))?.length ?? Number.NaN,
    set: (values, target, random) =>
      withValue(
        values,
        variable,
        resized(variable, itemsOf(values.get(variable)) ?? [], Math.round(target), random),
      ),
  }
}

/** Over all items, the product of the `columns`. */
function sum(variable: Variable, name: string, columns: readonly Column[]): Quantity {
  const [first, ...others] = columns as [Column, ...Column[]]
  const product = (item: Node, some: readonly Column[]): number =>
    some.reduce((total, column) => total * Number(column.read(item)), 1)
  const of = (values: Values): number =>
    itemsOf(values.get(variable))?.reduce((total, item) => total + product(item, columns), 0) ?? Number.NaN
  return {
    variable,
    name: `the sum of ${[columnName(variable, name, first), ...others.map(({ key }) => key)].join(' × ')}`,
    inHole: undefined,
    unit: 'number',
    cost: 0.3 * columns.length,
    of,
    set(values, target, random) {
      const items = itemsOf(values.get(variable)) ?? []
      const at = random.int(0, items.length - 1)
      const item = items[at]
      const value =
        item && fitted(variable, Number(first.read(item)) + (target - of(values)) / product(item, others))
      return item && value !== undefined
        ? withValue(values, variable, items.with(at, first.write(item, value)))
        : values
    },
  }
}

function mean(variable: Variable, name: string, column: Column): Quantity {
  const [total, items] = [sum(variable, name, [column]), count(variable, name)]
  return {
    ...total,
    name: `the mean of ${columnName(variable, name, column)}`,
    cost: 0.5,
    of: (values) => total.of(values) / items.of(values),
    set: (values, target, random) => total.set(values, target * items.of(values), random),
  }
}
