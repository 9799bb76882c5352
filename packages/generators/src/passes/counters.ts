// A list's length is often drawn long before its items. Which draw that was is found by experiment.
import type { Edit } from '@boildown/core'
import type { Choice } from '../choice.ts'
import { decodeReal, encodeReal } from '../reals.ts'
import { itemsOf, type Place, put, set, type Workbench } from '../workbench.ts'

const DRAWS_TRIED = 12
/** After so many searches in vain, a loop is taken to have no count for as long as the round lasts. */
const MOST_MISSES = 3

const counters = new WeakMap<Choice, Place | undefined>()

/** The edit, if any is needed, that makes the generator run the list's loop `change` more times. */
export function recount(bench: Workbench, list: Place, change: number): Edit[] {
  if (list.node.facts.min < list.node.facts.max || change === 0) return []
  if (!counters.has(list.node)) counters.set(list.node, counterOf(bench, list))
  const counter = counters.get(list.node)
  return counter ? [changed(counter, list, change)] : []
}

/** A hand-written loop may run many times, and its count is drawn in the same place each time. */
function counterOf(bench: Workbench, list: Place): Place | undefined {
  const { loop } = list.node.facts
  if (loop === undefined) return findCounter(bench, list)
  const habit = bench.habits.get(loop) ?? { misses: 0 }
  const start = bench.places.findIndex(({ node }) => node === list.node)
  const excess = ({ node }: Place): bigint => node.value - BigInt(list.node.children.length)
  const usual = bench.places
    .slice(0, start)
    .findLast((place) => place.node.facts.label === habit.label && excess(place) === habit.excess)
  if (usual || (habit.label === undefined && habit.misses >= MOST_MISSES)) return usual
  const found = findCounter(bench, list)
  const seen = found && { label: found.node.facts.label, excess: excess(found) }
  bench.habits.set(loop, { ...habit, ...seen, misses: habit.misses + Number(!found) })
  return found
}

function changed(counter: Place, list: Place, change: number): Edit {
  const { value, isWhole } = counter.node
  if (isWhole) return set(counter, value + BigInt(change))
  const { length } = list.node.children
  return set(counter, encodeReal((decodeReal(value) * (length + change)) / length))
}

function findCounter(bench: Workbench, list: Place): Place | undefined {
  const items = itemsOf(list)
  const [first, last] = [items[0], items.at(-1)]
  if (!first || !last) return undefined
  const fits = (edits: Edit[]): boolean => bench.replay(edits)?.fit?.invented === 0
  // As in `while (random.bool())`.
  if (fits([put(first, undefined)])) return undefined

  const end = bench.places.findIndex(({ node }) => node === last.node)
  const start = bench.places.findIndex(({ node }) => node === list.node)
  const before = bench.places.slice(0, start).reverse()
  // A user's own arbitrary has its length among its other draws.
  const candidates = [...before, ...bench.places.slice(start, end).slice(0, DRAWS_TRIED)]
  const distance = ({ node }: Place): number =>
    node.isWhole ? Math.min(Math.abs(Number(node.value) - items.length), 2) : 1
  return candidates
    .filter(({ node }) => (node.type === 'draw' || node.type === 'real') && node.value > node.facts.min)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, DRAWS_TRIED)
    .find((counter) => fits([put(last, undefined), changed(counter, list, -1)]))
}

/** For edits that leave the generator short of choices: the same, with a count before them lowered by one. */
export function withCountLowered(bench: Workbench, place: Place, edits: Edit[]): Edit[] | undefined {
  const before = bench.places.slice(
    0,
    bench.places.findIndex(({ node }) => node === place.node),
  )
  return before
    .filter(({ node }) => node.type === 'draw' && node.value > node.facts.min)
    .slice(-DRAWS_TRIED / 2)
    .reverse()
    .map((counter) => [...edits, set(counter, counter.node.value - 1n)])
    .find((all) => bench.replay(all)?.fit?.invented === 0)
}
