// Every relation that a condition may state. A new one is an entry here, or in a table of one of these.
import type { Variable } from '../../node.ts'
import type { Feature, Relation } from '../feature.ts'
import { calendar, clockChange, samePeriod } from './calendar.ts'
import {
  arithmetic,
  distance,
  divisor,
  fraction,
  limit,
  order,
  ratio,
  remainder,
  roundingError,
  total,
} from './numbers.ts'
import { quantitiesOf } from './quantities.ts'
import { constants, contents, membership, quantifiers, references } from './sets.ts'
import { twoTexts } from './text-pairs.ts'
import { form, needle, outline, shape } from './texts.ts'

const CATALOGUE: readonly Relation[] = [
  ...[constants, membership, contents, quantifiers, references],
  ...[limit, total, order, distance, arithmetic, ratio, remainder, divisor, fraction, roundingError],
  ...[form, needle, shape, outline, twoTexts],
  ...[calendar, samePeriod, clockChange],
]

export function featuresOf(
  variables: readonly Variable[],
  nameOf: (variable: Variable) => string,
): Feature[] {
  const quantities = variables.flatMap((variable) => quantitiesOf(variable, nameOf(variable)))
  return CATALOGUE.flatMap((relation) => relation({ variables, quantities, nameOf }))
}
