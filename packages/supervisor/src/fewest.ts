/**
 * Finds the fewest items with which a test fails, where each try costs a run of its file. It bisects for one
 * needed item at a time, so one item among n takes about log2(n) tries.
 */
import type { Verdict } from '@boildown/core'

export interface Space<Item> {
  /** The test fails with all of them, and not with none. */
  items: Item[]
  /** How likely an item is to be needed, relative to the others. Default: 1. */
  weightOf?(item: Item): number
  /** What must be there with it. */
  needsOf(item: Item): Iterable<Item>
}

/** Rejects to end the search. It is asked about the same items more than once. */
export type Judge<Item> = (items: Set<Item>) => Promise<Verdict>

export interface Fewest<Item> {
  items: Set<Item>
  /** Those whose coming turned a pass into the failure. The others let the code run. */
  decisive: Item[]
}

/** An item, with those that need it and that it needs. */
interface Step<Item> {
  items: Item[]
  weight: number
}

export function closureOf<Item>(items: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const closure = new Set(items)
  for (const item of closure) for (const other of next(item)) closure.add(other)
  return closure
}

/** Undefined if the test does not fail with all of them after all. */
export async function fewest<Item>(
  space: Space<Item>,
  judge: Judge<Item>,
): Promise<Fewest<Item> | undefined> {
  const itemsOf = (steps: Step<Item>[]): Set<Item> =>
    closureOf(
      steps.flatMap(({ items }) => items),
      space.needsOf,
    )
  let needed: Step<Item>[] = []
  const decisive = new Set<Step<Item>>()
  let [rest, verdict]: [Step<Item>[], Verdict] = [stepsOf(space), 'passes']
  while (verdict !== 'fails') {
    // It fails with the first `high` of the rest, and not with the first `low`.
    let [low, high] = [0, rest.length]
    while (high - low > 1) {
      const middle = weightedMiddle(rest, low, high)
      const answer = await judge(itemsOf([...needed, ...rest.slice(0, middle)]))
      if (answer === 'fails') high = middle
      else [low, verdict] = [middle, answer]
    }
    const step = rest[high - 1]
    if (!step) return undefined
    if (verdict === 'passes') decisive.add(step)
    needed.push(step)
    rest = rest.slice(0, high - 1)
    // The earlier steps may only have mended a start of the list that held half of some other change.
    if (decisive.has(step) && (await judge(itemsOf([...decisive]))) === 'fails') needed = [...decisive]
    verdict = await judge(itemsOf(needed))
    if (verdict !== 'fails' && (await judge(itemsOf([...needed, ...rest]))) !== 'fails') return undefined
  }
  for (const step of needed.slice(0, -1)) {
    const others = needed.filter((each) => each !== step)
    if ((await judge(itemsOf(others))) === 'fails') needed = others
  }
  const telling = needed.filter((step) => decisive.has(step))
  return {
    items: itemsOf(needed),
    decisive: (telling.length > 0 ? telling : needed).flatMap(({ items }) => items),
  }
}

/** The likeliest first, but each after what it needs, so that every start of the list can run. */
export function stepsOf<Item>({ items, needsOf, weightOf = () => 1 }: Space<Item>): Step<Item>[] {
  const [order, visited]: [Item[], Set<Item>] = [[], new Set()]
  function visit(item: Item): void {
    if (visited.has(item)) return
    visited.add(item)
    for (const other of needsOf(item)) visit(other)
    order.push(item)
  }
  for (const item of items.toSorted((a, b) => weightOf(b) - weightOf(a))) visit(item)
  const placed = new Set<Item>()
  return order.flatMap((item) => {
    if (placed.has(item)) return []
    const added = [...closureOf([item], (each) => [...needsOf(each)].filter((other) => !placed.has(other)))]
    for (const each of added) placed.add(each)
    return { items: added, weight: Math.max(...added.map(weightOf)) }
  })
}

function weightedMiddle(steps: Step<unknown>[], low: number, high: number): number {
  let left = steps.slice(low, high).reduce((sum, { weight }) => sum + weight, 0) / 2
  let middle = low
  do left -= steps[middle++]?.weight ?? 0
  while (middle < high - 1 && left > (steps[middle]?.weight ?? 0) / 2)
  return middle
}
