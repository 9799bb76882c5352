import type { Proposals } from '@boildown/core'
import { type ChoiceEditor, type ChoiceSite, itemsOf, placesIn, put, set } from '../editor.ts'
import { wrap } from '../integers.ts'
import { withCountLowered } from './counters.ts'
import { iterationsOf, partsOf, type ReduciblePart, removalEdits, renumbered, without } from './removal.ts'

const LONGEST_WINDOW = 4
/** Passes that cost a run for every item are for lists that the others have made short. */
const SHORT_LIST = 24

/** The tree strategy takes one loop or selection at a time, outer ones first. The sequence strategy takes all parts as one list. */
export function* removeParts(editor: ChoiceEditor): Proposals {
  if (editor.strategies.trace === 'sequence') return yield* inHalves(editor, () => partsOf(editor))
  for (const place of editor.each((node) => node.type === 'list' || node.facts.isSelection === true)) {
    if (place.node.type !== 'list') yield editor.offerReplayed(without(editor, [place]))
    else yield* inHalves(editor, () => removableOf(editor.refresh(place)), Number(place.node.facts.min))
  }
}

function removableOf(list: ChoiceSite | undefined): ReduciblePart[] {
  return list ? iterationsOf(list) : []
}

/** Later parts go first, because a use must go before its declaration can. */
function* inHalves(editor: ChoiceEditor, current: () => ReduciblePart[], least = 0): Proposals {
  let parts = current()
  for (let width = parts.length; width > 0; width = width === 1 ? 0 : Math.ceil(width / 2)) {
    for (let end = parts.length; end > 0; end = Math.min(end - width, parts.length)) {
      const chunk = parts.slice(Math.max(0, end - width), end)
      const { min = 0n, max = 0n } = chunk[0]?.list?.node.facts ?? {}
      if (min < max && parts.length - chunk.length < least) continue
      if (yield editor.offerReplayed(without(editor, chunk))) parts = current()
    }
  }
}

function* shortLists(editor: ChoiceEditor): Generator<ChoiceSite> {
  yield* editor.each(({ type, children }) => type === 'list' && children.length <= SHORT_LIST)
}

/** For lists that are read side by side: the rows of a matrix, keys and their values, two equal strings. */
export function* removeColumns(editor: ChoiceEditor): Proposals {
  for (const list of shortLists(editor)) {
    for (let index = list.node.children.length - 1; index >= 0; index--) {
      const length = editor.refresh(list)?.node.children.length
      const alike = editor.places.filter(
        ({ node }) => node.type === 'list' && node.children.length === length,
      )
      const siblings = alike.filter(({ node }) => node.facts.label === list.node.facts.label)
      const rows = alike.filter(({ node }) => node.children[0]?.size === list.node.children[0]?.size)
      const columns = [alike, siblings, rows]
        .filter((lists) => lists.length > 1)
        .map((lists) => lists.flatMap((each) => iterationsOf(each)[index] ?? []))
      yield editor.offer(...columns.map((column) => removalEdits(editor, column)))
    }
  }
}

/** For numbers that the test uses as indexes, though their range does not say so. */
export function* removeAndRenumber(editor: ChoiceEditor): Proposals {
  for (const place of shortLists(editor)) {
    for (let index = place.node.children.length - 1; index >= 0; index--) {
      const items = removableOf(editor.refresh(place))
      const item = items[index]
      const above = editor.draws.filter(({ node }) => node.value > index && node.value < items.length)
      if (!item || above.length === 0) continue
      const shifts = above.map((draw) => set(draw, draw.node.value - 1n))
      yield editor.offer([...shifts, ...removalEdits(editor, [item])])
    }
  }
}

/** For a tuple or a record that has as many members as an earlier draw said. */
export function* removeMembers(editor: ChoiceEditor): Proposals {
  for (const tuple of editor.each(
    ({ facts, children }) => facts.label === 'TupleArbitrary' && children.length > 1,
  )) {
    const [last] = itemsOf(tuple).slice(-1)
    if (!last || !withCountLowered(editor, tuple, [put(last, undefined)])) continue
    for (const [index, member] of [...itemsOf(tuple).entries()].reverse()) {
      const edits = withCountLowered(editor, tuple, [put(member, undefined)])
      if (edits && (yield editor.offerReplayed(renumbered(editor, edits, index)))) break
    }
  }
}

/** For an item that two lists must both have or both lack. */
export function* removeDuplicates(editor: ChoiceEditor): Proposals {
  const tried = new Set<number>()
  for (const { node } of partsOf(editor).slice(0, 4 * SHORT_LIST)) {
    if (tried.has(node.hash)) continue
    tried.add(node.hash)
    for (let isGoing = true; isGoing; ) {
      const equal = partsOf(editor).filter((part) => part.list && part.node.hash === node.hash)
      const onePerList = [...new Map(equal.map((part) => [part.list?.node, part])).values()]
      isGoing = onePerList.length > 1 && (yield editor.offer(removalEdits(editor, onePerList)))
    }
  }
}

/** For items that only go together, such as a push and its pop. */
export function* removePairs(editor: ChoiceEditor): Proposals {
  for (const place of shortLists(editor)) {
    const items = iterationsOf(place)
    if (items.length < 3) continue
    const reach = items.length > 8 ? 2 : items.length
    const pairs = items.flatMap((a, index) => items.slice(index + 1, index + 1 + reach).map((b) => [a, b]))
    yield editor.offer(...pairs.map((pair) => removalEdits(editor, pair)))
  }
}

/** For a total: an item goes, and its number is added to a neighbour's. */
export function* foldItems(editor: ChoiceEditor): Proposals {
  let parts = partsOf(editor)
  for (let index = parts.length - 1, misses = 0; index >= 0 && misses < SHORT_LIST; index--) {
    const part = parts[index]
    if (!part?.list || part.node.size > LONGEST_WINDOW || part.node.isBlank) continue
    const own = new Set(placesIn(part.node).map(({ node }) => node))
    const { draws } = editor
    const at = draws.findLastIndex(({ node }) => own.has(node) && node.value !== 0n)
    const { value = 0n, facts } = draws[at]?.node ?? {}
    const isAlike = ({ node }: ChoiceSite): boolean => !own.has(node) && node.facts.max === facts?.max
    const neighbours = [draws.slice(0, at).findLast(isAlike), draws.slice(at).find(isAlike)]
    const sums = neighbours.flatMap((other) =>
      other ? set(other, wrap(other.node.value + value, other.node.facts.min, other.node.facts.max)) : [],
    )
    misses = (yield editor.offer(...sums.map((sum) => [sum, ...removalEdits(editor, [part])])))
      ? 0
      : misses + 1
    if (misses === 0) parts = partsOf(editor)
  }
}

/** For a loop that left no mark, as in `fc.gen()` or a user's arbitrary: a few draws go, and a count before them falls. */
export function* removeWindows(editor: ChoiceEditor): Proposals {
  for (const place of editor.each(({ facts }) => facts.kind === 'list' && facts.sort === undefined)) {
    for (let start = place.node.children.length - 1; start > 0; start--) {
      const list = editor.refresh(place)
      const items = list ? itemsOf(list) : []
      const counts = items.slice(0, start).filter(({ node }) => node.isWhole && node.value > node.facts.min)
      const likely = counts.filter(({ node }) => node.value < items.length)
      const windows = Array.from({ length: LONGEST_WINDOW }, (_, width) =>
        items.slice(start, start + width + 1),
      )
      yield editor.offer(
        ...[...new Set([likely[0], likely.at(-1)])].flatMap((count) =>
          windows.map((window) => [
            ...(count ? [set(count, count.node.value - 1n)] : []),
            ...window.map((item) => put(item, undefined)),
          ]),
        ),
      )
    }
  }
}
