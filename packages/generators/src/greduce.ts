// GReduce as published: ddmin or HDD on the reducible parts of one recorded run, with no renumbering.

import { ddmin, Gate, type Path, type Search } from '@boildown/core'
import { ChoiceEditor, type Strategies } from './editor.ts'
import { aligned, partsOf, type ReduciblePart } from './passes/removal.ts'

/** Makes one round on the `Generation` that is `gate.best`. */
export function* greduce(gate: Gate, strategies: Strategies): Search<void> {
  // All removals refer to the run that the round started from.
  const editor = new ChoiceEditor(new Gate(gate.best), strategies)
  function* attempt(parts: readonly ReduciblePart[]): Search<boolean> {
    const run = aligned(editor, parts)
    return run?.isWellFormed() === true && (yield* gate.offer(run))
  }
  const all = partsOf(editor)
  const iterations = new Map<Path, ReduciblePart>(
    all.flatMap((part) => (part.list ? [[part.path, part]] : [])),
  )
  const children = new Map<ReduciblePart | undefined, ReduciblePart[]>()
  for (const part of all) {
    let step = strategies.trace === 'tree' ? part.path?.parent : undefined
    while (step && !iterations.has(step)) step = step.parent
    const parent = iterations.get(step)
    children.get(parent)?.push(part) ?? children.set(parent, [part])
  }
  let removed: ReduciblePart[] = []
  for (let level = children.get(undefined) ?? []; level.length > 0 && !gate.stopped; ) {
    const kept = yield* ddmin(level, (parts) => attempt([...removed, ...parts]))
    removed = [...removed, ...level.filter((part) => !kept.has(part))]
    level = [...kept].flatMap((part) => children.get(part) ?? [])
  }
}
