import { type Edit, isSmaller, type Proposals, Random } from '@boildown/core'
import { type ChoiceEditor, put, set } from '../editor.ts'
import type { Generation } from '../generation.ts'
import { simplestFirst } from '../integers.ts'
import { encodeReal } from '../reals.ts'
import { partsOf, removalEdits } from './removal.ts'

const REPLAYS = 400
const RUNS = 60
const PLAIN_REALS = [0, 1, -1, 3, 0.1, 0.2, 0.3, 0.5]
/** Random changes are unlikely to improve a result larger than this. */
const LARGEST_SIZE = 150

/** The last resort: a few random changes at once. Of those that are smaller, the least changed are run. */
export function* explore(editor: ChoiceEditor): Proposals {
  const { best } = editor
  if (best.size > LARGEST_SIZE) return
  const random = new Random(best.hash)
  const changes = changesFor(editor, random)
  const found = new Map<number, Generation>()
  for (let count = 0; count < REPLAYS && changes.length > 0; count++) {
    const run = editor.replay(random.list(1, 4, () => random.pick(changes)()).flat())
    if (run && isSmaller(run, best)) found.set(run.measure?.hash ?? run.hash, run)
  }
  const nearest = [...found.values()].sort((a, b) => (isSmaller(a, b) ? 1 : -1))
  const shorter = nearest.filter(({ size }) => size < best.size)
  const plainer = nearest.filter(({ size }) => size === best.size)
  yield editor.offerReplayed([...shorter.slice(0, RUNS / 2), ...plainer.slice(0, RUNS / 2)])
}

function changesFor(editor: ChoiceEditor, random: Random): (() => Edit[])[] {
  const { draws, places } = editor
  const parts = partsOf(editor)
  const open = draws.filter(({ node }) => node.value !== node.simplest)
  const subtrees = places.filter(({ node, path }) => path && node.sort !== undefined)
  const someDraw = () => random.pick(open.length > 0 && random.bool() ? open : draws)
  const small = (place = someDraw()): Edit =>
    set(place, random.pick([...simplestFirst(place.node.facts.min, place.node.facts.max, random.int(2, 8))]))
  const nudge = (place = someDraw()): Edit =>
    set(place, place.node.value + BigInt(random.pick([-2, -1, 1, 2])))
  const graft = (isSwap: boolean): Edit[] => {
    const to = random.pick(subtrees)
    const from = random.pick(subtrees.filter(({ node }) => node.sort === to.node.sort))
    return isSwap ? [put(to, from.node), put(from, to.node)] : [put(to, from.node)]
  }
  const reals = places.filter(({ node }) => node.type === 'real')
  const plainReals = (): Edit[] => reals.map((place) => set(place, encodeReal(random.pick(PLAIN_REALS))))
  const ofDraws = [
    () => [small()],
    () => [nudge()],
    () => [set(someDraw(), someDraw().node.value)],
    () => draws.slice(0, random.int(1, 8)).map((place) => (random.bool() ? small(place) : nudge(place))),
  ]
  return [
    ...(draws.length > 0 ? ofDraws : []),
    ...(reals.length > 0 ? [plainReals] : []),
    ...(parts.length > 0 ? [() => removalEdits(editor, [random.pick(parts)])] : []),
    ...(subtrees.length > 1 ? [() => graft(true), () => graft(false)] : []),
  ]
}
