// Which variables of a template matter, beyond those for which no hole held.
import type { Search } from '../gate.ts'
import type { Value, Variable } from '../node.ts'
import type { Lab } from './lab.ts'
import { inRow, itemsOf, telling, type Values, withOddItem, withValue } from './values.ts'

const MOST_ROUNDS = 8
const LEAST_ROUNDS = 3

/** Gives some variables other values. */
type Change = (some: readonly Variable[]) => Values

/** Changes all others at once, in several ways, from `base`, which fails. Where that passes, finds which it needs. */
export function* thoseThatMatter(lab: Lab, base: Values): Search<Variable[]> {
  const all = [...lab.sites.keys()]
  const known = all.filter(({ matters }) => matters)
  const candidates = all.filter(({ matters }) => !matters)
  const giving =
    (pick: (variable: Variable) => Value): Change =>
    (some) =>
      some.reduce((values, variable) => withValue(values, variable, pick(variable)), base)

  const roundsOf = ({ isVocabulary, seen, constants = [] }: Variable): number =>
    constants.length + (isVocabulary ? seen.length : LEAST_ROUNDS)
  const length = Math.min(MOST_ROUNDS, Math.max(0, ...candidates.map(roundsOf)))
  const fromOriginal = Array.from({ length }, (_, round) =>
    giving((variable) => {
      const options = telling(variable).filter((value) => value !== undefined)
      return options[round % options.length]
    }),
  )
  // Values may pass only together, as those of a sound row do.
  const inSoundRow: Change = (some) => inRow(base, [...known, ...some], 1)
  // The original may have no value that passes.
  const unseen = giving(
    (variable) => unseenValue(variable, candidates.indexOf(variable)) ?? base.get(variable),
  )
  // Values may pass only when they are equal.
  const twinOf = (variable: Variable): Variable =>
    [...known, ...candidates].find(
      ({ key, kind }) => key === variable.key && kind === variable.kind && !variable.isRestored,
    ) ?? variable
  const alike = giving((variable) => base.get(twinOf(variable)))

  let others = candidates
  for (const changed of [...fromOriginal, inSoundRow, unseen, alike]) {
    for (let needed: readonly Variable[] = others; needed.length > 0; ) {
      needed = yield* neededToPass(lab, others, changed)
      const found = changed === alike ? [...needed, ...needed.map(twinOf)] : needed
      others = others.filter((variable) => !found.includes(variable))
    }
  }
  // A run in which other variables had other values would be taken for evidence on these.
  lab.keep(({ values }) => others.every((variable) => values.get(variable) === base.get(variable)))
  // A list may matter only by its relation to another, which chance seldom shows.
  const lists = all.filter(({ kind, isRestored }) => kind === 'list' && !isRestored)
  const partners = lists.length === 2 && lists.some(({ matters }) => matters) ? lists : []
  return all.filter((variable) => !others.includes(variable) || partners.includes(variable))
}

/** For a list, and for a deleted key of which the original has one value. No two get the same. */
function unseenValue({ own, seen, columns, isRestored, kind }: Variable, index: number): Value {
  const items = itemsOf(own)
  if (items) return withOddItem(items, columns)
  const isLone = isRestored && seen.filter((value) => value !== undefined).length === 1
  return isLone && own != null && (kind === 'number' || kind === 'string')
    ? (own as number) + (index + 1)
    : undefined
}

/** The fewest of `all` whose change makes the test pass. None if it does not pass, or passes anyway. */
function* neededToPass(lab: Lab, all: readonly Variable[], changed: Change): Search<readonly Variable[]> {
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
