// Passes that change several draws at once, for failures that depend on a relation between them.
import type { Edit, Proposals } from '@boildown/core'
import { type ChoiceEditor, type ChoiceSite, set } from '../editor.ts'
import { abs, clamp, sign, wrap } from '../integers.ts'
import { descend } from './descend.ts'

/** About how many pairs a pass looks at. Each draw is paired with its nearest followers. */
const MOST_PAIRS = 40

const offsetOf = ({ node }: ChoiceSite): bigint => node.value - node.simplest

/** Pairs in which the first can still fall. */
function* pairs(
  editor: ChoiceEditor,
  isPartner: (first: ChoiceSite, second: ChoiceSite) => boolean,
): Generator<[ChoiceSite, ChoiceSite]> {
  const open = editor.draws.filter((place) => offsetOf(place) !== 0n).length
  const reach = Math.max(1, Math.floor(MOST_PAIRS / open))
  for (let index = 0; index < editor.draws.length; index++) {
    for (let step = 0; step < reach; step++) {
      const [first, ...later] = editor.draws.slice(index)
      const second = first && offsetOf(first) !== 0n && later.filter((each) => isPartner(first, each))[step]
      if (!second) break
      yield [first, second]
    }
  }
}

const haveOneRange = (a: ChoiceSite, b: ChoiceSite): boolean =>
  a.node.facts.min === b.node.facts.min && a.node.facts.max === b.node.facts.max

/** Moves every draw by the same amount, in the direction that makes the first one simpler. */
function* shift(
  editor: ChoiceEditor,
  places: ChoiceSite[],
  room: bigint,
  direction: bigint,
): Proposals<boolean> {
  const at = (left: bigint): Edit[] =>
    places.map((place) => set(place, place.node.value - direction * (room - left)))
  return yield* descend(editor, room, at, false)
}

/** For numbers of which only the differences matter. */
export function* shiftDraws(editor: ChoiceEditor): Proposals {
  const open = editor.draws.filter((place) => offsetOf(place) !== 0n)
  const [nearest] = open.map(offsetOf).sort((a, b) => Number(abs(a) - abs(b)))
  if (nearest && open.length > 2) yield* shift(editor, open, abs(nearest), sign(nearest))
  const first = editor.draws.find((place) => offsetOf(place) !== 0n)
  const alike = editor.draws.filter((place) => first && haveOneRange(first, place))
  if (first && alike.length > 2) yield* shift(editor, alike, abs(offsetOf(first)), sign(offsetOf(first)))
  for (const [a, b] of pairs(editor, (_, second) => offsetOf(second) !== 0n)) {
    const isBounded = b.node.simplest === b.node.facts.min && abs(offsetOf(b)) < abs(offsetOf(a))
    yield* shift(editor, [a, b], abs(offsetOf(isBounded ? b : a)), sign(offsetOf(a)))
  }
}

/** For a sum: what the first gives up, the second takes. */
export function* transferDraws(editor: ChoiceEditor): Proposals {
  for (const [a, b] of pairs(
    editor,
    (first, second) => haveOneRange(first, second) || offsetOf(second) !== 0n,
  )) {
    const { min, max } = b.node.facts
    const offset = offsetOf(a)
    const sum = b.node.value + offset
    const fitting = clamp(sum, min, max) - b.node.value

    if (fitting !== offset && (yield editor.offer([set(a, a.node.simplest), set(b, wrap(sum, min, max))])))
      continue
    const at = (left: bigint): Edit[] => {
      const moved = fitting - sign(offset) * left
      return [set(a, a.node.value - moved), set(b, b.node.value + moved)]
    }
    yield* descend(editor, abs(fitting), at, false)
  }
}

/** For a product, a weighted sum or a bound: the first falls, and later ones rise to make up for it. */
export function* tradeDraws(editor: ChoiceEditor): Proposals {
  for (const [a, b] of pairs(editor, () => true)) {
    const offset = offsetOf(a)
    const lower = a.node.value - sign(offset)
    const { value, facts } = b.node
    const later = editor.draws.slice(editor.draws.findIndex(({ node }) => node === b.node))
    const isAccepted = yield editor.offer(
      [set(a, value), set(b, a.node.value)],
      [set(a, lower), set(b, value + 2n * sign(offset))],
      [set(a, lower), ...later.map((each) => set(each, each.node.facts.max))],
    )
    const at = (left: bigint): Edit[] => [set(a, a.node.simplest + sign(offset) * left), set(b, facts.max)]
    if (!isAccepted) yield* descend(editor, abs(offset), at, false)
  }
}

/** For names and indexes that only have to agree: two of them trade places everywhere. */
export function* swapValues(editor: ChoiceEditor): Proposals {
  for (const [a, b] of pairs(editor, (first, second) => second.node.rank < first.node.rank)) {
    const values = [a.node.value, b.node.value]
    const named = editor.draws.filter(({ node }) => values.includes(node.value))
    const swap = (places: ChoiceSite[]): Edit[] =>
      places.map((place) => set(place, a.node.value + b.node.value - place.node.value))
    if (named.length > 2) yield editor.offer(swap(named.filter((each) => haveOneRange(a, each))), swap(named))
  }
}
