import type { Gate, Proposals, Search, Try } from '@boildown/core'
import { explore } from './passes/explore.ts'
import { extrapolate } from './passes/extrapolate.ts'
import { lowerDraws, lowerEqualDraws, roundReals, scaleDraws, scanValues } from './passes/lower.ts'
import { moveAmounts, shiftDraws, swapValues, tradeDraws } from './passes/pairs.ts'
import {
  foldItems,
  removeAndRenumber,
  removeColumns,
  removeMembers,
  removePairs,
  removeParts,
  removeTwins,
  removeWindows,
} from './passes/remove.ts'
import { clear, clearItems, hoist, moveItems, reorder, shorten, switchBranch } from './passes/restructure.ts'
import { type Strategies, Workbench } from './workbench.ts'

type Stage = Readonly<Record<string, (bench: Workbench) => Proposals>>

/** Those that gain most for a run come first. One that removes something ends the round. */
const STAGES: readonly Stage[] = [
  { clearItems, removeParts, hoist },
  { clear, shorten, switchBranch, removeColumns, removeAndRenumber, removeWindows },
  { removeMembers, removeTwins, foldItems, moveItems },
  { reorder, roundReals, lowerEqualDraws, shiftDraws, lowerDraws },
  { moveAmounts, removePairs },
]

/** These mostly fail, so each is tried only when nothing before it helps. */
const LAST_RESORTS: readonly Stage[] = [{ scaleDraws, scanValues }, { swapValues, tradeDraws }, { explore }]

/** Rounds in a row that may only lower numbers. Descents of a step a round would take for ever. */
const MOST_SLOW_ROUNDS = 40

/** In choices replayed. */
const LONGEST_SILENCE = 20_000

/** Reduces the `Generation` that is `gate.best`. `asPublished`, it is the paper's algorithm and no more. */
export function* reduceChoices(gate: Gate, strategies: Strategies, asPublished: boolean): Search<void> {
  const bench = new Workbench(gate, strategies)
  const stages = asPublished ? [{ removeParts }] : [...STAGES, ...LAST_RESORTS]
  for (let slowRounds = 0; slowRounds < MOST_SLOW_ROUNDS && !gate.stopped; ) {
    const { accepted, best } = gate
    const { draws } = bench
    bench.habits.clear()
    for (const stage of stages) {
      if (gate.best.size < best.size || (gate.accepted > accepted && LAST_RESORTS.includes(stage))) break
      for (const [name, pass] of Object.entries(stage)) yield* drive(gate, bench, name, pass(bench))
    }
    if (gate.accepted === accepted) return
    slowRounds = gate.best.size < best.size ? 0 : slowRounds + 1
    if (slowRounds > 1) yield* gate.drive('extrapolate', extrapolate(bench, draws))
  }
}

/** A driver can stop a search only at a question, so a pass that has long had none asks about the best again. */
function* drive(gate: Gate, bench: Workbench, name: string, pass: Proposals): Search<void> {
  for (let step = pass.next(); !step.done && !gate.stopped; ) {
    const { accepted, runs } = gate
    yield* gate.drive(name, only(step.value))
    if (gate.runs > runs) bench.work = 0
    else if (bench.work > LONGEST_SILENCE) {
      bench.work = 0
      gate.stopped = (yield { candidate: gate.best, purpose: 'reduce' }) === 'stop'
    }
    step = pass.next(gate.accepted > accepted)
  }
}

function* only(candidates: Try): Proposals {
  yield candidates
}
