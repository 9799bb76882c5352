// How a set of the paper's reducible parts is taken out of a run: loop iterations and selections.
import type { Edit, Path } from '@boildown/core'
import type { Generation } from '../generation.ts'
import { itemsOf, type Place, put, set, type Workbench } from '../workbench.ts'
import { recount } from './counters.ts'

export interface Part extends Place {
  /** Absent for a selection, which is removed by deciding against it. */
  readonly list?: Place
}

const MOST_RENUMBERINGS = 3
const MOST_BYPASSES = 50

export const iterationsOf = (list: Place): Part[] => itemsOf(list).map((item) => ({ ...item, list }))

/** All reducible parts, in the order in which the generator began them. */
export function partsOf(bench: Workbench): Part[] {
  const owners = new Map<unknown, Place>()
  return bench.places.flatMap((place) => {
    if (place.node.type === 'list') for (const item of place.node.children) owners.set(item, place)
    const list = owners.get(place.node)
    return list ? [{ ...place, list }] : place.node.facts.isSelection ? [place] : []
  })
}

export function removalEdits(bench: Workbench, parts: readonly Part[]): Edit[] {
  const lost = new Map<unknown, { list: Place; count: number }>()
  for (const { list } of parts)
    if (list) lost.set(list.node, { list, count: (lost.get(list.node)?.count ?? 0) + 1 })
  return [
    ...[...lost.values()].flatMap(({ list, count }) => recount(bench, list, -count)),
    ...parts.map((part) => (part.list ? put(part, undefined) : set(part, 0n))),
  ]
}

/** The runs of the generator without these parts, under the chosen alignment strategy. */
export function* without(bench: Workbench, parts: readonly Part[]): Generator<Generation | undefined> {
  const { alignment } = bench.strategies
  let plain: Generation | undefined
  for (const run of renumbered(bench, removalEdits(bench, parts), parts[0]?.path?.index ?? 0)) {
    plain ??= run
    if (alignment === 're-align' || !run?.fit?.misfit) yield run
  }
  if (alignment === 'bypass' && plain?.fit?.misfit) yield bypass(bench, parts, plain)
}

/**
 * The run with these edits, and then its variants. Draws whose range got narrower are indexes into something
 * that lost items. Those above the gap must move down, and the likeliest places for the gap are tried.
 */
export function* renumbered(bench: Workbench, edits: Edit[], gap: number): Generator<Generation | undefined> {
  const run = bench.replay(edits)
  yield run
  const narrowed = run?.fit?.narrowed
  if (!narrowed?.size) return
  const indexes = bench.places.filter(({ node }) => narrowed.has(node) && node.value > node.facts.min)
  const distance = (value: bigint): number => Math.abs(Number(value) - gap - 0.75)
  const firsts = [...new Set(indexes.map(({ node }) => node.value))].sort((a, b) => distance(a) - distance(b))
  for (const first of firsts.slice(0, MOST_RENUMBERINGS)) {
    const above = indexes.filter(({ node }) => node.value >= first)
    const shifts = above.map((place) => set(place, place.node.value - (narrowed.get(place.node) ?? 0n)))
    yield bench.replay([...shifts, ...edits])
  }
}

/** Also removes the smallest part around each choice that no longer fits. */
function bypass(bench: Workbench, removed: readonly Part[], first: Generation): Generation | undefined {
  const parts = [...removed]
  const all = partsOf(bench)
  let run: Generation | undefined = first
  for (let round = 0; run?.fit?.misfit && round < MOST_BYPASSES; round++) {
    const { at } = run.fit.misfit
    const misfit = bench.places.find(({ node }) => node === at)
    const around = all.filter((part) => misfit && mayHold(part, misfit))
    run = undefined
    for (const part of around.reverse()) {
      if (parts.some(({ node }) => node === part.node)) continue
      run = bench.replay(removalEdits(bench, [...parts, part]))
      if (run && run.fit?.misfit?.at !== at) {
        parts.push(part)
        break
      }
      run = undefined
    }
  }
  return run?.fit?.misfit ? undefined : run
}

/** A selection's block is among the choices that follow it. */
function mayHold(part: Part, inner: Place): boolean {
  for (let step: Path = inner.path; step; step = step.parent) {
    if (part.list) {
      if (step === part.path) return true
    } else if (step.parent === part.path?.parent) return step.index >= (part.path?.index ?? 0)
  }
  return false
}
