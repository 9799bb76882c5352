// A second way to fail: what is left of the original beside the pattern, or the original's own form of the bug.
import { Gate, type Search } from '../gate.ts'
import type { Node } from '../node.ts'
import { deleteWholeParts, reduce } from '../reducer.ts'
import type { GeneralizerContext } from './context.ts'
import type { Pattern } from './pattern.ts'
import type { Sampling } from './sampling.ts'
import { failingRest } from './surroundings.ts'

/** Runs `work` on a gate of its own, with the verdicts and within the runs of the `outer` one. */
export function* through<Result>(
  outer: Gate,
  lastRun: number,
  work: Search<Result>,
  isRuledOut: (candidate: Node) => boolean = () => false,
): Search<Result> {
  let step = work.next()
  while (!step.done) {
    const { candidate, purpose, ...risk } = step.value
    if (outer.runs >= lastRun) step = work.next('stop')
    else
      step = work.next(
        isRuledOut(candidate) ? 'unresolved' : yield* outer.probe(candidate, 'generalize', risk),
      )
  }
  return step.value
}

/** A gate whose best has the original's own form of the bug, from which any edit but a deletion may lead away. */
export function* ownForm(
  outer: Gate,
  sampling: Sampling,
  hint: string | undefined,
): Search<Gate | undefined> {
  const gate = new Gate(outer.original)
  yield* through(outer, outer.runs + sampling.conditions / 2, deleteWholeParts(gate, hint))
  return finished(gate, outer)
}

/** A gate whose best fails and does not match, if the original's other items hold such an input. */
export function* otherCulprit(context: GeneralizerContext, pattern: Pattern): Search<Gate | undefined> {
  const { gate: outer, sampling } = context
  const matches = (root: Node): boolean => pattern.seemsToMatch(root)
  const rest = yield* failingRest(context, matches)
  if (!rest) return undefined
  const gate = new Gate(rest)
  yield* through(outer, outer.runs + sampling.conditions / 2, reduce(gate, false), matches)
  return finished(gate, outer)
}

function finished(gate: Gate, outer: Gate): Gate | undefined {
  gate.reparse('syntax')
  gate.notePassed(outer.passed)
  return gate.stopped || gate.best.hash === outer.best.hash ? undefined : gate
}
