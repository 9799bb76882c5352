import { findCulprit } from './culprit.ts'
import type { PassLimits } from './cursor.ts'
import type { Gate, Search, StagePolicy } from './gate.ts'
import type { Granularity } from './node.ts'
import { deleteChildren, deleteColumns } from './passes/delete.ts'
import { followHint } from './passes/follow-hint.ts'
import { hoistDeep, hoistNearest } from './passes/hoist.ts'
import { lowerNumber, shiftNumbers } from './passes/numbers.ts'
import { reletter, rename } from './passes/rename.ts'
import { restructure } from './passes/restructure.ts'
import { deleteSegments } from './passes/segments.ts'
import { rewrite, simplify, simplifyChildren } from './passes/simplify.ts'
import { deleteCharacters, deleteTokens, fill, fillLong } from './passes/text.ts'
import { equalNodes, everyNode, type Passes, rootOnly, type Sweep, uniqueNodes } from './sweeps.ts'

type Stage = readonly [granularity: Granularity, sweep: Sweep, policy: StagePolicy, passes: Passes]

const EAGER: StagePolicy = { retryPolicy: 'remembers' }
/** A stage with this policy is repeated until it has tried everything on the final tree. */
const THOROUGH: StagePolicy = { retryPolicy: 'retries' }
/** A gain of such a stage makes new nodes, so the round starts again from the first stage. */
const RESHAPING: StagePolicy = { retryPolicy: 'remembers' }
const COSMETIC: StagePolicy = { retryPolicy: 'infers', isCosmetic: true }
/** If the first few candidates are unresolved, the test is strict about syntax, and the stage ends early. */
const BLIND: StagePolicy = { retryPolicy: 'infers', unresolvedCost: 4 }

const STRUCTURAL = { deleteChildren, deleteColumns, hoistNearest, simplifyChildren }

/** The stages that gain most for a run come first. */
const STAGES: readonly Stage[] = [
  ['syntax', uniqueNodes, EAGER, { deleteSegments, ...STRUCTURAL }],
  ['syntax', equalNodes, EAGER, { simplify, deleteChildren, hoistNearest, lowerNumber }],
  ['syntax', rootOnly, COSMETIC, { rename }],
  ['characters', everyNode, BLIND, { fillLong }],
  ['syntax', everyNode, BLIND, { hoistDeep }],
  ['syntax', everyNode, RESHAPING, { rewrite, simplify }],
  ['syntax', rootOnly, THOROUGH, { shiftNumbers }],
  ['syntax', everyNode, THOROUGH, { lowerNumber }],
  ['syntax', everyNode, THOROUGH, STRUCTURAL],
  ['syntax', rootOnly, RESHAPING, { restructure }],
  ['layout', everyNode, COSMETIC, { simplifyChildren, simplify }],
  ['lines', everyNode, BLIND, { deleteChildren }],
  ['tokens', everyNode, BLIND, { deleteTokens }],
  ['characters', everyNode, BLIND, { deleteCharacters, fill }],
  ['syntax', rootOnly, COSMETIC, { reletter }],
]

const DELETING = new Set([
  deleteChildren,
  deleteColumns,
  deleteTokens,
  deleteCharacters,
  hoistNearest,
  hoistDeep,
])

const MAX_STALL = 40

/** If a stage leaves less than this share of the size, the round starts again from the first stage. */
const RESTART_SHARE = 0.5

/** What the original's failure says. */
export interface FailureText {
  /** Its message, which may name the culprit. */
  readonly hint?: string | undefined
  /** The same, if the code refused its input on purpose and nothing says what it should accept. */
  readonly refusal?: string | undefined
}

/** After the culprit is found among items, a hint is worth its runs only in an input of this size. */
const LEAST_HINTED = 200

/** The default reducer: repeats the stages until none of them helps. The result is `gate.best`. */
export function* reduce(gate: Gate, deleteOnly: boolean, { hint, refusal }: FailureText = {}): Search<void> {
  const limitsFor = (maxStall: number): PassLimits => ({
    maxStall,
    maxListStall: maxStall / 2,
    deleteOnly,
    hint,
  })
  const { size } = gate.best
  if (!deleteOnly) yield* findCulprit(gate, limitsFor(MAX_STALL), refusal)
  if (gate.best.size >= Math.min(size, LEAST_HINTED)) {
    yield* gate.step(rootOnly(gate, limitsFor(MAX_STALL), { followHint }))
  }

  // How many candidates had been accepted when each stage last had nothing more to offer.
  const doneAt = new Map<Stage, number>()
  const isDue = (stage: Stage): boolean => !gate.stopped && doneAt.get(stage) !== gate.accepted
  for (let stallFactor = 1; STAGES.some(isDue); ) {
    const atStart = gate.accepted
    for (const stage of STAGES) {
      if (!isDue(stage)) continue
      const [, , policy] = stage
      const { best, accepted } = gate
      const isThorough = policy === THOROUGH
      const finished = yield* runStage(
        gate,
        stage,
        limitsFor(isThorough ? MAX_STALL * stallFactor : MAX_STALL),
      )
      if (finished || !isThorough) doneAt.set(stage, accepted)
      if (gate.best.size < best.size * RESTART_SHARE || (policy === RESHAPING && gate.accepted > accepted))
        break
    }
    if (gate.accepted === atStart) stallFactor *= 4
  }
  gate.setPolicy(undefined)
}

/** Reduces only by deleting and hoisting nodes of the syntax, and white space, so that the result has the original's form. */
export function* deleteWholeParts(gate: Gate, hint: string | undefined): Search<void> {
  const limits = { maxStall: MAX_STALL, maxListStall: MAX_STALL / 2, deleteOnly: true, hint }
  yield* rootOnly(gate, limits, { followHint })
  for (const stage of STAGES) {
    const [granularity] = stage
    if (granularity === 'syntax' || granularity === 'layout')
      yield* runStage(gate, stage, { ...limits, deleteOnly: granularity === 'syntax' })
  }
  gate.setPolicy(undefined)
}

/** Runs one stage. False if it may have ended at a stall limit, with edits left to try. */
function* runStage(
  gate: Gate,
  [granularity, sweep, policy, passes]: Stage,
  limits: PassLimits,
): Search<boolean> {
  const allowed = Object.entries(passes).filter(([, pass]) => !limits.deleteOnly || DELETING.has(pass))
  const { runs } = gate
  gate.reparse(granularity)
  gate.setPolicy(policy)
  const finished = yield* gate.step(sweep(gate, limits, Object.fromEntries(allowed)))
  return finished && gate.runs - runs <= limits.maxListStall
}
