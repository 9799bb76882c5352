// The first runs of a template: values that fail, the variables that matter, and how those behave.
import type { Search } from '../gate.ts'
import type { Value, Variable, Verdict } from '../node.ts'
import type { Random } from '../random.ts'
import { featuresOf } from './catalogue/index.ts'
import type { Fact } from './feature.ts'
import type { Lab } from './lab.ts'
import { thoseThatMatter } from './relevance.ts'
import { redrawn, satisfy } from './rule.ts'
import { edgeValues, fitted, inRow, telling, type Values, withValue } from './values.ts'

const MOST_SEED_DRAWS = 12
const MOST_VARIABLES = 6
const SEEN_PER_VARIABLE = 10
const RANDOM_RUNS = 6
const ROWS = 3
const MOST_RARE = 9
const MOST_APART = 4

export interface Explored {
  /** Values that fail, as near to the user's own as there are. */
  readonly seed: Values
  readonly variables: readonly Variable[]
}

function valuesOf(lab: Lab, pick: (variable: Variable) => Value): Values {
  return new Map([...lab.sites.keys()].map((variable) => [variable, pick(variable)]))
}

/** The user's own values, with no more keys than the minimal input has. */
export function ownValues(lab: Lab): Values {
  return valuesOf(lab, ({ own, minimal, isRestored }) => (isRestored ? minimal : own))
}

export function* explore(lab: Lab, random: Random): Search<Explored | undefined> {
  const known = [...lab.sites.keys()].filter(({ matters }) => matters)
  const minimal = valuesOf(lab, (variable) => variable.minimal)
  const own = ownValues(lab)
  let base: Values | undefined
  for (const values of [
    own,
    minimal,
    ...Array.from({ length: MOST_SEED_DRAWS }, () => redrawn(own, known, random)),
  ]) {
    base ??= (yield* lab.run(values)) === 'fails' ? values : undefined
  }
  if (!base) return undefined

  const variables = yield* thoseThatMatter(lab, base)
  if (variables.length === 0 || variables.length > MOST_VARIABLES) return undefined
  const changing = (values: Values, pick: (variable: Variable) => Value): Values =>
    variables.reduce((changed, variable) => withValue(changed, variable, pick(variable)), values)
  const whole = changing(base, (variable) => variable.own)
  const seed = (yield* lab.run(whole)) === 'fails' ? whole : base
  const least = changing(base, (variable) => variable.minimal)
  yield* lab.run(least)

  const share = Math.ceil(SEEN_PER_VARIABLE / Math.sqrt(variables.length))
  for (const variable of variables) {
    const { isVocabulary, constants = [] } = variable
    const some = telling(variable).slice(0, constants.length + (isVocabulary ? SEEN_PER_VARIABLE : share / 2))
    const edges = edgeValues(variable, seed.get(variable))
    for (const value of [...some, ...edges.slice(-2)]) yield* lab.run(withValue(seed, variable, value))
  }
  for (let row = 1; row <= ROWS && variables.length > 1; row++) yield* lab.run(inRow(seed, variables, row))
  const facts = featuresOf(variables, () => '').filter((each) => each.kind === 'fact')
  for (const fact of facts.filter(({ isRare }) => isRare).slice(0, MOST_RARE))
    yield* lab.run(satisfy([{ feature: fact, isTrue: true }], seed, random))
  for (let count = 0; count < RANDOM_RUNS; count++) yield* lab.run(redrawn(seed, variables, random))
  if (!hasPassed(lab)) yield* findPassing(lab, least, variables)
  yield* findOtherFailing(lab, facts, { seed, variables }, random)
  return { seed, variables }
}

/** Where nothing else fails, makes true of other values what sets the seed apart from all that passed. */
function* findOtherFailing(
  lab: Lab,
  facts: readonly Fact[],
  { seed, variables }: Explored,
  random: Random,
): Search<void> {
  const having = (verdict: Verdict): Values[] =>
    lab.observations.filter((each) => each.verdict === verdict).map(({ values }) => values)
  const isOther = (values: Values): boolean => variables.some((each) => values.get(each) !== seed.get(each))
  const apart = facts
    .filter((fact) => fact.test(seed) && !having('passes').some((values) => fact.test(values)))
    .sort((a, b) => a.cost - b.cost)
  for (const fact of apart.slice(0, MOST_APART)) {
    if (having('fails').some(isOther)) return
    yield* lab.run(satisfy([{ feature: fact, isTrue: true }], redrawn(seed, fact.on, random), random))
  }
}

const hasPassed = ({ observations }: Lab): boolean => observations.some(({ verdict }) => verdict === 'passes')

/** Where the original has no sound value, one lies next to the minimal input, or at an edge. */
function* findPassing(lab: Lab, minimal: Values, variables: readonly Variable[]): Search<void> {
  for (const variable of variables.filter(({ matters }) => matters)) {
    const value = minimal.get(variable)
    const neighbours =
      typeof value === 'number' ? [value - 1, value + 1].flatMap((each) => fitted(variable, each) ?? []) : []
    for (const other of [...neighbours, ...edgeValues(variable, value).slice(0, 3)]) {
      if ((yield* lab.run(withValue(minimal, variable, other))) === 'passes') return
    }
  }
}
