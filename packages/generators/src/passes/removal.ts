// Removes GReduce's reducible parts from a run: loop iterations, and selections (blocks behind a true `bool()`).
import type { Edit, Path } from '@boildown/core'
import { type ChoiceEditor, type ChoiceSite, itemsOf, put, set } from '../editor.ts'
import type { Generation } from '../generation.ts'
import { recount } from './counters.ts'

export interface ReduciblePart extends ChoiceSite {
  /** The loop that the part is an iteration of. Undefined for a selection, which is removed by setting it to false. */
  readonly list?: ChoiceSite
}

const MOST_RENUMBERINGS = 3
const MOST_BYPASSES = 50

export const iterationsOf = (list: ChoiceSite): ReduciblePart[] =>
  itemsOf(list).map((item) => ({ ...item, list }))

/** All reducible parts, in the order in which the generator began them. */
export function partsOf(editor: ChoiceEditor): ReduciblePart[] {
  const owners = new Map<unknown, ChoiceSite>()
  return editor.places.flatMap((place) => {
    if (place.node.type === 'list') for (const item of place.node.children) owners.set(item, place)
    const list = owners.get(place.node)
    return list ? [{ ...place, list }] : place.node.facts.isSelection ? [place] : []
  })
}

export function removalEdits(editor: ChoiceEditor, parts: readonly ReduciblePart[]): Edit[] {
  const lost = new Map<unknown, { list: ChoiceSite; count: number }>()
  for (const { list } of parts)
    if (list) lost.set(list.node, { list, count: (lost.get(list.node)?.count ?? 0) + 1 })
  return [
    ...[...lost.values()].flatMap(({ list, count }) => recount(editor, list, -count)),
    ...parts.map((part) => (part.list ? put(part, undefined) : set(part, 0n))),
  ]
}

/** The runs of the generator without these parts, under the chosen alignment strategy. */
export function* without(
  editor: ChoiceEditor,
  parts: readonly ReduciblePart[],
): Generator<Generation | undefined> {
  const { alignment } = editor.strategies
  let plain: Generation | undefined
  for (const run of renumbered(editor, removalEdits(editor, parts), parts[0]?.path?.index ?? 0)) {
    plain ??= run
    if (alignment === 're-align' || !run?.alignment?.mismatch) yield run
  }
  if (alignment === 'bypass' && plain?.alignment?.mismatch) yield bypass(editor, parts, plain)
}

/** The same as the paper has it: one run, in which no index is renumbered. */
export function aligned(editor: ChoiceEditor, parts: readonly ReduciblePart[]): Generation | undefined {
  const { alignment } = editor.strategies
  const run = editor.replay(removalEdits(editor, parts))
  if (alignment === 're-align' || !run?.alignment?.mismatch) return run
  return alignment === 'bypass' ? bypass(editor, parts, run) : undefined
}

/**
 * The run with these edits, and then variants with indexes renumbered. A draw whose range got narrower is an
 * index into a list that lost items, so those above the removed item must move down.
 */
export function* renumbered(
  editor: ChoiceEditor,
  edits: Edit[],
  gap: number,
): Generator<Generation | undefined> {
  const run = editor.replay(edits)
  yield run
  const narrowed = run?.alignment?.narrowed
  if (!narrowed?.size) return
  const indexes = editor.places.filter(({ node }) => narrowed.has(node) && node.value > node.facts.min)
  const distance = (value: bigint): number => Math.abs(Number(value) - gap - 0.75)
  const firsts = [...new Set(indexes.map(({ node }) => node.value))].sort((a, b) => distance(a) - distance(b))
  for (const first of firsts.slice(0, MOST_RENUMBERINGS)) {
    const above = indexes.filter(({ node }) => node.value >= first)
    const shifts = above.map((place) => set(place, place.node.value - (narrowed.get(place.node) ?? 0n)))
    yield editor.replay([...shifts, ...edits])
  }
}

/** Also removes the smallest part around each choice that no longer fits. */
function bypass(
  editor: ChoiceEditor,
  removed: readonly ReduciblePart[],
  first: Generation,
): Generation | undefined {
  const parts = [...removed]
  const all = partsOf(editor)
  let run: Generation | undefined = first
  for (let round = 0; run?.alignment?.mismatch && round < MOST_BYPASSES; round++) {
    const { at } = run.alignment.mismatch
    const mismatch = editor.places.find(({ node }) => node === at)
    const around = all.filter((part) => mismatch && mayHold(part, mismatch))
    run = undefined
    for (const part of around.reverse()) {
      if (parts.some(({ node }) => node === part.node)) continue
      run = editor.replay(removalEdits(editor, [...parts, part]))
      if (run && run.alignment?.mismatch?.at !== at) {
        parts.push(part)
        break
      }
      run = undefined
    }
  }
  return run?.alignment?.mismatch ? undefined : run
}

/** A selection's block is among the choices that follow it. */
function mayHold(part: ReduciblePart, inner: ChoiceSite): boolean {
  for (let step: Path = inner.path; step; step = step.parent) {
    if (part.list) {
      if (step === part.path) return true
    } else if (step.parent === part.path?.parent) return step.index >= (part.path?.index ?? 0)
  }
  return false
}
