import type { Edit, Proposals } from '@boildown/core'
import { Choice, compareChoices } from '../choice.ts'
import { type ChoiceEditor, type ChoiceSite, itemsOf, placesIn, put, set } from '../editor.ts'
import type { Generation } from '../generation.ts'
import { simplestFirst } from '../integers.ts'
import { encodeReal } from '../reals.ts'
import { recount, withCountLowered } from './counters.ts'
import { renumbered } from './removal.ts'

const DESCENDANTS_TRIED = 12
const ALTERNATIVES_TRIED = 12
const SWAP_REACH = 6
const LARGE_TREE = 200
const LONG_LIST = 16
const FRESH_SEEDS = [1, 2, 3]

const descendantsOf = (node: Choice): Choice[] =>
  placesIn(node).flatMap((each) => (each.path ? each.node : []))

/** Each try replays the whole tree, so in a large one the parts that are already blank are skipped. */
const isWorthTrying = (editor: ChoiceEditor, node: Choice): boolean =>
  editor.best.choices.size < LARGE_TREE || !node.isBlank

/** The choice with nothing in it, which a replay fills with the simplest values. */
const emptied = (node: Choice): Choice =>
  node.withValue(node.type === 'list' ? node.value : node.simplest).withChildren([])

/** The same shape, with every number at its simplest. */
function zeroed(node: Choice): Choice {
  if (node.facts.isFrozen) return node
  const isNumber = node.type === 'draw' || node.type === 'real'
  return isNumber ? node.withValue(node.simplest) : node.withChildren(node.children.map(zeroed))
}

/** For recursive values: a part takes the place of what wraps it. */
export function* hoist(editor: ChoiceEditor): Proposals {
  for (const first of editor.each((node) => node.sort !== undefined && node.size > 1)) {
    for (let place: ChoiceSite | undefined = first; place; place = editor.refresh(first)) {
      const outer = place
      const alike = descendantsOf(outer.node)
        .filter(({ sort }) => sort === outer.node.sort)
        .sort((a, b) => b.size - a.size)
      if (!(yield editor.offerReplayed(hoisted(editor, outer, alike.slice(0, DESCENDANTS_TRIED))))) break
    }
  }
}

/** Replays with each part in `place`. A part from the depth limit lacks the draw that ends the recursion. */
function* hoisted(
  editor: ChoiceEditor,
  place: ChoiceSite,
  parts: readonly Choice[],
): Generator<Generation | undefined> {
  for (const part of parts) {
    const run = editor.replay([put(place, part)])
    yield run
    if (!run?.alignment?.filled) continue
    yield editor.replay([put(place, part)], true)
    // A list that is built by recursion has lost an item.
    const recounted = part === parts[0] && withCountLowered(editor, place, [put(place, part)])
    if (recounted) yield* renumbered(editor, recounted, 0)
  }
}

/** For a part that must be there, whatever it is: the simplest of its kind, or its own shape with no numbers. */
export function* clear(editor: ChoiceEditor): Proposals {
  for (const place of editor.each((node) => node.size > 1 && !node.isBlank)) {
    yield editor.offer([put(place, emptied(place.node))], [put(place, zeroed(place.node))])
  }
}

/** For a list that must stay long: its items become the simplest in halves, and not one by one. */
export function* clearItems(editor: ChoiceEditor): Proposals {
  for (const list of editor.each(({ type, facts }) => type === 'list' && facts.min >= LONG_LIST)) {
    const chunks = [itemsOf(list).filter(({ node }) => !node.isBlank && !node.facts.isFrozen)]
    let misses = 0
    for (const chunk of chunks) {
      if (chunk.length < 2 || misses > LONG_LIST) continue
      if (yield editor.offer(chunk.map((item) => put(item, emptied(item.node))))) misses = 0
      else {
        misses++
        chunks.push(chunk.slice(chunk.length / 2), chunk.slice(0, chunk.length / 2))
      }
    }
  }
}

/** For a choice among alternatives: another, with nothing in it, with what the old one held, or drawn anew. */
export function* switchBranch(editor: ChoiceEditor): Proposals {
  for (const place of editor.each((node) => node.type === 'branch' && isWorthTrying(editor, node))) {
    const { node } = place
    const others = [...simplestFirst(0n, node.facts.max, ALTERNATIVES_TRIED)].filter(
      (index) => index !== node.value,
    )
    const fresh = FRESH_SEEDS.map((seed) => node.withChildren([new Choice({ ...node.facts, seed })]))
    const variants = others.flatMap((index) =>
      [node.withChildren([]), node, ...fresh].map((each) => each.withValue(index)),
    )
    yield editor.offer(...variants.map((variant) => [put(place, variant)]))
  }
}

/** For a draw that decides how much else is drawn, where a higher value may mean less. */
export function* shorten(editor: ChoiceEditor): Proposals {
  for (const place of editor.each(
    (node) => (node.type === 'draw' || node.type === 'real') && isWorthTrying(editor, node),
  )) {
    const { value, facts } = place.node
    const isFew = facts.max - facts.min < ALTERNATIVES_TRIED
    const values = place.node.type === 'real' ? [0.9, 0.5, 0.1].map(encodeReal) : [value - 1n, facts.max]
    if (place.node.type === 'draw' && isFew)
      values.push(...simplestFirst(facts.min, facts.max, ALTERNATIVES_TRIED))
    const { size } = editor.best
    function* shorter(): Generator<Generation | undefined> {
      for (const other of new Set(values)) {
        const run = other === value ? undefined : editor.replay([set(place, other)])
        if (!run || run.size >= size) continue
        yield* other === value - 1n ? renumbered(editor, [set(place, other)], 0) : [run]
      }
    }
    yield editor.offerReplayed(shorter())
  }
}

function refilled(editor: ChoiceEditor, list: ChoiceSite, items: readonly Choice[]): Edit[] {
  return [
    put(list, list.node.withChildren(items)),
    ...recount(editor, list, items.length - list.node.children.length),
  ]
}

/** For items whose list does not matter: they move to the next list of their sort, or out of a nested one. */
export function* moveItems(editor: ChoiceEditor): Proposals {
  for (const from of editor.each(
    ({ type, children, sort }) => type === 'list' && !!sort && children.length > 0,
  )) {
    const items = from.node.children
    const inside = new Set(descendantsOf(from.node))
    const isAlike = (node: Choice): boolean => node.type === 'list' && node.sort === from.node.sort
    const later = editor.places.slice(editor.places.indexOf(from) + 1)
    const others = later.filter(({ node }) => isAlike(node) && !inside.has(node))
    const to = others.find(({ node }) => node.children.length > 0) ?? others.at(-1)
    const moves = [items.length, 1].flatMap((count) =>
      to
        ? [
            [
              ...refilled(editor, from, items.slice(0, -count)),
              ...refilled(editor, to, [...items.slice(-count), ...to.node.children]),
            ],
          ]
        : [],
    )
    const splices = items.flatMap((item, index) => {
      const nested = descendantsOf(item).find(isAlike)?.children ?? []
      return nested.length > 1 ? [refilled(editor, from, items.toSpliced(index, 1, ...nested))] : []
    })
    yield editor.offer(...splices.slice(0, DESCENDANTS_TRIED), ...moves)
  }
}

/** For parts whose order does not matter: the simpler comes first. */
export function* reorder(editor: ChoiceEditor): Proposals {
  for (const parent of editor.each((node) => node.children.length > 1 && !node.isBlank)) {
    const { node } = parent
    if (
      node.type === 'list' &&
      (yield editor.offer([put(parent, node.withChildren(node.children.toSorted(compareChoices)))]))
    )
      continue
    const items = itemsOf(parent).slice(0, 4 * SWAP_REACH)
    const swaps = items.flatMap((a, index) =>
      items
        .slice(index + 1, index + 1 + SWAP_REACH)
        .filter((b) => a.node.type === b.node.type && a.node.hash !== b.node.hash)
        .map((b) => [put(a, b.node), put(b, a.node)]),
    )
    yield editor.offer(...swaps)
  }
}
