import type { Gate, Proposals, Search, Try } from '@boildown/core'
import { ChoiceEditor, type Strategies } from './editor.ts'
import { explore } from './passes/explore.ts'
import { extrapolate } from './passes/extrapolate.ts'
import { lowerDraws, lowerEqualDraws, roundReals, scaleDraws, scanValues } from './passes/lower.ts'
import { shiftDraws, swapValues, tradeDraws, transferDraws } from './passes/pairs.ts'
import {
  foldItems,
  removeAndRenumber,
  removeColumns,
  removeDuplicates,
  removeMembers,
  removePairs,
  removeParts,
  removeWindows,
} from './passes/remove.ts'
import { clear, clearItems, hoist, moveItems, reorder, shorten, switchBranch } from './passes/restructure.ts'

type Stage = Readonly<Record<string, (editor: ChoiceEditor) => Proposals>>

/** The stages that gain most for a run come first. One that removes something ends the round. */
const STAGES: readonly Stage[] = [
  { clearItems, removeParts, hoist },
  { clear, shorten, switchBranch, removeColumns, removeAndRenumber, removeWindows },
  { removeMembers, removeDuplicates, foldItems, moveItems },
  { reorder, roundReals, lowerEqualDraws, shiftDraws, lowerDraws },
  { transferDraws, removePairs },
]

/** These seldom succeed, so each is tried only when nothing before it helps. */
const LAST_RESORTS: readonly Stage[] = [{ scaleDraws, scanValues }, { swapValues, tradeDraws }, { explore }]

/** The most rounds in a row that only lower numbers. Falling by one step a round would take for ever. */
const MOST_SLOW_ROUNDS = 40

/** How many choices may be replayed without a run of the test. See `drive`. */
const MOST_WORK_WITHOUT_RUN = 20_000

/** Reduces the `Generation` that is `gate.best`. */
export function* reduceChoices(gate: Gate, strategies: Strategies): Search<void> {
  const editor = new ChoiceEditor(gate, strategies)
  const stages = [...STAGES, ...LAST_RESORTS]
  for (let slowRounds = 0; slowRounds < MOST_SLOW_ROUNDS && !gate.stopped; ) {
    const { accepted, best } = gate
    const { draws } = editor
    editor.loopCounters.clear()
    for (const stage of stages) {
      if (gate.best.size < best.size || (gate.accepted > accepted && LAST_RESORTS.includes(stage))) break
      for (const [name, pass] of Object.entries(stage)) yield* drive(gate, editor, name, pass(editor))
    }
    if (gate.accepted === accepted) return
    slowRounds = gate.best.size < best.size ? 0 : slowRounds + 1
    if (slowRounds > 1) yield* gate.drive('extrapolate', extrapolate(editor, draws))
  }
}

/** Runs a pass. A driver can stop a search only at a question, so after long work it asks about the best again. */
function* drive(gate: Gate, editor: ChoiceEditor, name: string, pass: Proposals): Search<void> {
  for (let step = pass.next(); !step.done && !gate.stopped; ) {
    const { accepted, runs } = gate
    yield* gate.drive(name, only(step.value))
    if (gate.runs > runs) editor.work = 0
    else if (editor.work > MOST_WORK_WITHOUT_RUN) {
      editor.work = 0
      if ((yield { candidate: gate.best, purpose: 'reduce' }) === 'stop') gate.stop()
    }
    step = pass.next(gate.accepted > accepted)
  }
}

function* only(candidates: Try): Proposals {
  yield candidates
}
