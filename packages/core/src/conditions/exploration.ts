// The first runs of a template: values that fail, the variables that matter, and how those behave.
import type { Search } from '../gate.ts'
import type { Value, Variable, Verdict } from '../node.ts'
import type { Random } from '../random.ts'
import { featuresOf } from './catalogue/index.ts'
import type { Fact } from './feature.ts'
import type { Lab } from './lab.ts'
import { redrawn, satisfy } from './rule.ts'
import { edgeValues, fitted, itemsOf, type Values, withOddItem, withValue } from './values.ts'

const MOST_SEED_DRAWS = 12
const MOST_ROUNDS = 8
const LEAST_ROUNDS = 3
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

/** Whether the user's own values fail in the template, with no more keys than the minimal input has. */
export function* failsAsOwn(lab: Lab): Search<boolean> {
  return (
    (yield* lab.run(valuesOf(lab, ({ own, minimal, isRestored }) => (isRestored ? minimal : own)))) ===
    'fails'
  )
}

export function* explore(lab: Lab, random: Random): Search<Explored | undefined> {
  const all = [...lab.sites.keys()]
  const known = all.filter(({ matters }) => matters)
  const minimal = valuesOf(lab, (variable) => variable.minimal)
  const own = valuesOf(lab, (variable) => (variable.isRestored ? variable.minimal : variable.own))
  let base: Values | undefined
  for (const values of [
    own,
    minimal,
    ...Array.from({ length: MOST_SEED_DRAWS }, () => redrawn(own, known, random)),
  ]) {
    base ??= (yield* lab.run(values)) === 'fails' ? values : undefined
  }
  if (!base) return undefined

  const found = yield* thoseThatMatter(
    lab,
    base,
    all.filter(({ matters }) => !matters),
    known,
  )
  // A list may matter only by its relation to another, which chance seldom shows.
  const lists = all.filter(({ kind, isRestored }) => kind === 'list' && !isRestored)
  const partners = lists.length === 2 && lists.some(({ matters }) => matters) ? lists : []
  const variables = all.filter((each) => each.matters || found.includes(each) || partners.includes(each))
  if (variables.length === 0 || variables.length > MOST_VARIABLES) return undefined
  const changing = (values: Values, pick: (variable: Variable) => Value): Values =>
    variables.reduce((changed, variable) => withValue(changed, variable, pick(variable)), values)
  const whole = changing(base, (variable) => variable.own)
  const seed = (yield* lab.run(whole)) === 'fails' ? whole : base
  const least = changing(base, (variable) => variable.minimal)
  yield* lab.run(least)

  const share = Math.ceil(SEEN_PER_VARIABLE / Math.sqrt(variables.length))
  for (const variable of variables) {
    const some = telling(variable).slice(0, variable.isVocabulary ? SEEN_PER_VARIABLE : share / 2)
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

/** The original's values, with those first that are most likely to behave in another way. */
function telling({ seen, kind }: Variable): Value[] {
  const numbers = seen.filter((value) => typeof value === 'number')
  const ends = numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : []
  return [
    ...new Set([...(kind === 'boolean' ? [true, false] : ends), ...seen.filter((value) => !value), ...seen]),
  ]
}

/** For a list, and for a key that the minimal input lacks and of which the original has one value. No two get the same. */
function unseenValue({ own, seen, columns, isRestored, kind }: Variable, index: number): Value {
  const items = itemsOf(own)
  if (items) return withOddItem(items, columns)
  const isLone = isRestored && seen.filter((value) => value !== undefined).length === 1
  return isLone && own != null && (kind === 'number' || kind === 'string')
    ? (own as number) + (index + 1)
    : undefined
}

/** With the values that the original has so many items further on. */
function inRow(values: Values, variables: readonly Variable[], row: number): Values {
  return variables.reduce((all, each) => withValue(all, each, each.inRows[row % each.inRows.length]), values)
}

/** Gives all `candidates` the original's values at once. Where that passes, finds which of them it needs. */
function* thoseThatMatter(
  lab: Lab,
  base: Values,
  candidates: readonly Variable[],
  known: readonly Variable[],
): Search<Variable[]> {
  const roundsOf = (variable: Variable): number =>
    variable.isVocabulary ? variable.seen.length : LEAST_ROUNDS
  const rounds = Math.min(MOST_ROUNDS, Math.max(0, ...candidates.map(roundsOf)))
  const inRound =
    (round: number) =>
    (some: readonly Variable[]): Values =>
      some.reduce((values, variable) => {
        const options = telling(variable).filter((value) => value !== undefined)
        return withValue(values, variable, options[round % options.length])
      }, base)
  // Values may pass only together, as those of a sound row do.
  const inSoundRow = (some: readonly Variable[]): Values => inRow(base, [...known, ...some], 1)

  // The original may have no value that passes.
  const unseen = (some: readonly Variable[]): Values =>
    some.reduce(
      (values, each) =>
        withValue(values, each, unseenValue(each, candidates.indexOf(each)) ?? base.get(each)),
      base,
    )

  // Values may pass only when they are equal.
  const twinOf = (variable: Variable): Variable =>
    [...known, ...candidates].find(
      ({ key, kind }) => key === variable.key && kind === variable.kind && !variable.isRestored,
    ) ?? variable
  const alike = (some: readonly Variable[]): Values =>
    some.reduce((values, each) => withValue(values, each, base.get(twinOf(each))), base)

  let others = candidates
  for (const changed of [
    ...Array.from({ length: rounds }, (_, round) => inRound(round)),
    inSoundRow,
    unseen,
    alike,
  ]) {
    for (let needed = others; needed.length > 0; ) {
      needed = yield* neededToPass(lab, others, changed)
      const found = changed === alike ? [...needed, ...needed.map(twinOf)] : needed
      others = others.filter((variable) => !found.includes(variable))
    }
  }
  // A run in which other variables had other values would be taken for evidence on these.
  lab.keep(({ values }) => others.every((variable) => values.get(variable) === base.get(variable)))
  return candidates.filter((variable) => !others.includes(variable))
}

/** The fewest of `all` whose change makes the test pass. None if it does not pass, or passes anyway. */
function* neededToPass(
  lab: Lab,
  all: readonly Variable[],
  changed: (some: readonly Variable[]) => Values,
): Search<readonly Variable[]> {
  if ((yield* lab.run(changed(all))) !== 'passes' || (yield* lab.run(changed([]))) === 'passes') return []
  let needed = all
  for (let size = Math.ceil(needed.length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < needed.length && size < needed.length; ) {
      const rest = needed.toSpliced(start, size)
      if ((yield* lab.run(changed(rest))) === 'passes') needed = rest
      else start += size
    }
  }
  return needed
}
