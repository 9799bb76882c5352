// A list's length is often drawn long before its items. Which draw that was is found by experiment.
import type { Edit } from '@boildown/core'
import type { Choice } from '../choice.ts'
import { type ChoiceEditor, type ChoiceSite, itemsOf, put, set } from '../editor.ts'
import { decodeReal, encodeReal } from '../reals.ts'

const DRAWS_TRIED = 12
/** After this many unsuccessful searches, a loop is taken to have no count for the rest of the round. */
const MOST_MISSES = 3

const counters = new WeakMap<Choice, ChoiceSite | undefined>()

/** The edit, if any is needed, that makes the generator run the list's loop `change` more times. */
export function recount(editor: ChoiceEditor, list: ChoiceSite, change: number): Edit[] {
  if (list.node.facts.min < list.node.facts.max || change === 0) return []
  if (!counters.has(list.node)) counters.set(list.node, counterOf(editor, list))
  const counter = counters.get(list.node)
  return counter ? [changed(counter, list, change)] : []
}

/** A hand-written loop may run many times, and its count is drawn in the same place each time. */
function counterOf(editor: ChoiceEditor, list: ChoiceSite): ChoiceSite | undefined {
  const { loop } = list.node.facts
  if (loop === undefined) return findCounter(editor, list)
  const known = editor.loopCounters.get(loop) ?? { misses: 0 }
  const start = editor.places.findIndex(({ node }) => node === list.node)
  const excess = ({ node }: ChoiceSite): bigint => node.value - BigInt(list.node.children.length)
  const usual = editor.places
    .slice(0, start)
    .findLast((place) => place.node.facts.label === known.label && excess(place) === known.excess)
  if (usual || (known.label === undefined && known.misses >= MOST_MISSES)) return usual
  const found = findCounter(editor, list)
  const seen = found && { label: found.node.facts.label, excess: excess(found) }
  editor.loopCounters.set(loop, { ...known, ...seen, misses: known.misses + Number(!found) })
  return found
}

function changed(counter: ChoiceSite, list: ChoiceSite, change: number): Edit {
  const { value, isWhole } = counter.node
  if (isWhole) return set(counter, value + BigInt(change))
  const { length } = list.node.children
  return set(counter, encodeReal((decodeReal(value) * (length + change)) / length))
}

function findCounter(editor: ChoiceEditor, list: ChoiceSite): ChoiceSite | undefined {
  const items = itemsOf(list)
  const [first, last] = [items[0], items.at(-1)]
  if (!first || !last) return undefined
  const fits = (edits: Edit[]): boolean => editor.replay(edits)?.alignment?.filled === 0
  // The loop needs no count if it ends by itself, as `while (random.bool())` does.
  if (fits([put(first, undefined)])) return undefined

  const end = editor.places.findIndex(({ node }) => node === last.node)
  const start = editor.places.findIndex(({ node }) => node === list.node)
  const before = editor.places.slice(0, start).reverse()
  // A user's own arbitrary has its length among its other draws.
  const candidates = [...before, ...editor.places.slice(start, end).slice(0, DRAWS_TRIED)]
  const distance = ({ node }: ChoiceSite): number =>
    node.isWhole ? Math.min(Math.abs(Number(node.value) - items.length), 2) : 1
  return candidates
    .filter(({ node }) => (node.type === 'draw' || node.type === 'real') && node.value > node.facts.min)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, DRAWS_TRIED)
    .find((counter) => fits([put(last, undefined), changed(counter, list, -1)]))
}

/** Adds to `edits` the lowering of an earlier count, so that the generator does not run short of choices. */
export function withCountLowered(editor: ChoiceEditor, place: ChoiceSite, edits: Edit[]): Edit[] | undefined {
  const before = editor.places.slice(
    0,
    editor.places.findIndex(({ node }) => node === place.node),
  )
  return before
    .filter(({ node }) => node.type === 'draw' && node.value > node.facts.min)
    .slice(-DRAWS_TRIED / 2)
    .reverse()
    .map((counter) => [...edits, set(counter, counter.node.value - 1n)])
    .find((all) => editor.replay(all)?.alignment?.filled === 0)
}
