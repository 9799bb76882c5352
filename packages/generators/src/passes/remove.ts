import type { Proposals } from '@boildown/core'
import { wrap } from '../integers.ts'
import { itemsOf, type Place, placesIn, put, set, type Workbench } from '../workbench.ts'
import { withCountLowered } from './counters.ts'
import { iterationsOf, type Part, partsOf, removalEdits, renumbered, without } from './removal.ts'

const LONGEST_WINDOW = 4
/** Passes that cost a run for every item are for lists that the others have made short. */
const SHORT_LIST = 24

/** The tree strategy takes one loop or selection at a time, outer ones first. The sequence strategy takes all parts as one list. */
export function* removeParts(bench: Workbench): Proposals {
  if (bench.strategies.trace === 'sequence') return yield* inHalves(bench, () => partsOf(bench))
  for (const place of bench.each((node) => node.type === 'list' || node.facts.isSelection === true)) {
    if (place.node.type !== 'list') yield bench.offerReplayed(without(bench, [place]))
    else yield* inHalves(bench, () => removableOf(bench.refresh(place)), Number(place.node.facts.min))
  }
}

function removableOf(list: Place | undefined): Part[] {
  return list ? iterationsOf(list) : []
}

/** Later parts go first, because a use must go before its declaration can. */
function* inHalves(bench: Workbench, current: () => Part[], least = 0): Proposals {
  let parts = current()
  for (let width = parts.length; width > 0; width = width === 1 ? 0 : Math.ceil(width / 2)) {
    for (let end = parts.length; end > 0; end = Math.min(end - width, parts.length)) {
      const chunk = parts.slice(Math.max(0, end - width), end)
      const { min = 0n, max = 0n } = chunk[0]?.list?.node.facts ?? {}
      if (min < max && parts.length - chunk.length < least) continue
      if (yield bench.offerReplayed(without(bench, chunk))) parts = current()
    }
  }
}

function* shortLists(bench: Workbench): Generator<Place> {
  yield* bench.each(({ type, children }) => type === 'list' && children.length <= SHORT_LIST)
}

/** For lists that are read side by side: the rows of a matrix, keys and their values, two equal strings. */
export function* removeColumns(bench: Workbench): Proposals {
  for (const list of shortLists(bench)) {
    for (let index = list.node.children.length - 1; index >= 0; index--) {
      const length = bench.refresh(list)?.node.children.length
      const alike = bench.places.filter(({ node }) => node.type === 'list' && node.children.length === length)
      const siblings = alike.filter(({ node }) => node.facts.label === list.node.facts.label)
      const rows = alike.filter(({ node }) => node.children[0]?.size === list.node.children[0]?.size)
      const columns = [alike, siblings, rows]
        .filter((lists) => lists.length > 1)
        .map((lists) => lists.flatMap((each) => iterationsOf(each)[index] ?? []))
      yield bench.offer(...columns.map((column) => removalEdits(bench, column)))
    }
  }
}

/** For numbers that the test uses as indexes, though their range does not say so. */
export function* removeAndRenumber(bench: Workbench): Proposals {
  for (const place of shortLists(bench)) {
    for (let index = place.node.children.length - 1; index >= 0; index--) {
      const items = removableOf(bench.refresh(place))
      const item = items[index]
      const above = bench.draws.filter(({ node }) => node.value > index && node.value < items.length)
      if (!item || above.length === 0) continue
      const shifts = above.map((draw) => set(draw, draw.node.value - 1n))
      yield bench.offer([...shifts, ...removalEdits(bench, [item])])
    }
  }
}

/** For a tuple or a record that has as many members as an earlier draw said. */
export function* removeMembers(bench: Workbench): Proposals {
  for (const tuple of bench.each(
    ({ facts, children }) => facts.label === 'TupleArbitrary' && children.length > 1,
  )) {
    const [last] = itemsOf(tuple).slice(-1)
    if (!last || !withCountLowered(bench, tuple, [put(last, undefined)])) continue
    for (const [index, member] of [...itemsOf(tuple).entries()].reverse()) {
      const edits = withCountLowered(bench, tuple, [put(member, undefined)])
      if (edits && (yield bench.offerReplayed(renumbered(bench, edits, index)))) break
    }
  }
}

/** For an item that two lists must both have or both lack. */
export function* removeTwins(bench: Workbench): Proposals {
  const tried = new Set<number>()
  for (const { node } of partsOf(bench).slice(0, 4 * SHORT_LIST)) {
    if (tried.has(node.hash)) continue
    tried.add(node.hash)
    for (let isGoing = true; isGoing; ) {
      const equal = partsOf(bench).filter((part) => part.list && part.node.hash === node.hash)
      const onePerList = [...new Map(equal.map((part) => [part.list?.node, part])).values()]
      isGoing = onePerList.length > 1 && (yield bench.offer(removalEdits(bench, onePerList)))
    }
  }
}

/** For items that only go together, such as a push and its pop. */
export function* removePairs(bench: Workbench): Proposals {
  for (const place of shortLists(bench)) {
    const items = iterationsOf(place)
    if (items.length < 3) continue
    const reach = items.length > 8 ? 2 : items.length
    const pairs = items.flatMap((a, index) => items.slice(index + 1, index + 1 + reach).map((b) => [a, b]))
    yield bench.offer(...pairs.map((pair) => removalEdits(bench, pair)))
  }
}

/** For a total: an item goes, and its number is added to a neighbour's. */
export function* foldItems(bench: Workbench): Proposals {
  let parts = partsOf(bench)
  for (let index = parts.length - 1, misses = 0; index >= 0 && misses < SHORT_LIST; index--) {
    const part = parts[index]
    if (!part?.list || part.node.size > LONGEST_WINDOW || part.node.isBlank) continue
    const own = new Set(placesIn(part.node).map(({ node }) => node))
    const { draws } = bench
    const at = draws.findLastIndex(({ node }) => own.has(node) && node.value !== 0n)
    const { value = 0n, facts } = draws[at]?.node ?? {}
    const isAlike = ({ node }: Place): boolean => !own.has(node) && node.facts.max === facts?.max
    const neighbours = [draws.slice(0, at).findLast(isAlike), draws.slice(at).find(isAlike)]
    const sums = neighbours.flatMap((other) =>
      other ? set(other, wrap(other.node.value + value, other.node.facts.min, other.node.facts.max)) : [],
    )
    misses = (yield bench.offer(...sums.map((sum) => [sum, ...removalEdits(bench, [part])]))) ? 0 : misses + 1
    if (misses === 0) parts = partsOf(bench)
  }
}

/** For a loop that left no mark, as in `fc.gen()` or a user's arbitrary: a few draws go, and a count before them falls. */
export function* removeWindows(bench: Workbench): Proposals {
  for (const place of bench.each(({ facts }) => facts.kind === 'list' && facts.sort === undefined)) {
    for (let start = place.node.children.length - 1; start > 0; start--) {
      const list = bench.refresh(place)
      const items = list ? itemsOf(list) : []
      const counts = items.slice(0, start).filter(({ node }) => node.isWhole && node.value > node.facts.min)
      const likely = counts.filter(({ node }) => node.value < items.length)
      const windows = Array.from({ length: LONGEST_WINDOW }, (_, width) =>
        items.slice(start, start + width + 1),
      )
      yield bench.offer(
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
