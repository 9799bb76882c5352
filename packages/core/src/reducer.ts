import type { Allowance } from './focus.ts'
import type { Gate, Policy, Search } from './gate.ts'
import type { Granularity } from './node.ts'
import { deleteChildren, deleteColumns } from './passes/delete.ts'
import { hoistDeep, hoistNearest } from './passes/hoist.ts'
import { lowerNumber, shiftNumbers } from './passes/numbers.ts'
import { pursue } from './passes/pursue.ts'
import { reletter, rename } from './passes/rename.ts'
import { rewrite, simplify, simplifyChildren } from './passes/simplify.ts'
import { deleteCharacters, deleteTokens, fill, fillLong } from './passes/text.ts'
import { equalNodes, everyNode, type Passes, rootOnly, type Sweep, uniqueNodes } from './sweeps.ts'

type Stage = readonly [grain: Granularity, sweep: Sweep, policy: Policy, passes: Passes]

const EAGER: Policy = { trust: 'remembers' }
/** Goes on until it has tried everything on the tree as it ends up. */
const THOROUGH: Policy = { trust: 'retries' }
/** Its gains make new nodes, for which the first stage is due again. */
const RESHAPING: Policy = { trust: 'remembers' }
const COSMETIC: Policy = { trust: 'infers', isCosmetic: true }
/** A test that cannot use its first few candidates is strict about syntax, and will not use the rest. */
const BLIND: Policy = { trust: 'infers', unresolvedCost: 4 }

const STRUCTURAL = { deleteChildren, deleteColumns, hoistNearest, simplifyChildren }

/** Those that gain most for a run come first. */
const STAGES: readonly Stage[] = [
  ['syntax', uniqueNodes, EAGER, STRUCTURAL],
  ['syntax', equalNodes, EAGER, { simplify, deleteChildren, hoistNearest, lowerNumber }],
  ['syntax', rootOnly, COSMETIC, { rename }],
  ['characters', everyNode, BLIND, { fillLong }],
  ['syntax', everyNode, BLIND, { hoistDeep }],
  ['syntax', everyNode, RESHAPING, { rewrite, simplify }],
  ['syntax', rootOnly, THOROUGH, { shiftNumbers }],
  ['syntax', everyNode, THOROUGH, { lowerNumber }],
  ['syntax', everyNode, THOROUGH, STRUCTURAL],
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

const PATIENCE = 40

/** A stage that leaves less than this share has changed so much that the first is due again. */
const RESTART_SHARE = 0.5

/** The default reducer: repeats the stages until none of them helps. The result is `gate.best`. */
export function* reduce(gate: Gate, deleteOnly: boolean, hint?: string): Search<void> {
  const allow = (patience: number): Allowance => ({ patience, listPatience: patience / 2, deleteOnly, hint })
  yield* gate.step(rootOnly(gate, allow(PATIENCE), { pursue }))

  // How many candidates had been accepted when each stage last had nothing more to offer.
  const doneAt = new Map<Stage, number>()
  const isDue = (stage: Stage): boolean => !gate.stopped && doneAt.get(stage) !== gate.accepted
  for (let stretch = 1; STAGES.some(isDue); ) {
    const atStart = gate.accepted
    for (const stage of STAGES) {
      if (!isDue(stage)) continue
      const [, , policy] = stage
      const { best, accepted } = gate
      const isThorough = policy === THOROUGH
      const finished = yield* runStage(gate, stage, allow(isThorough ? PATIENCE * stretch : PATIENCE))
      if (finished || !isThorough) doneAt.set(stage, accepted)
      if (gate.best.size < best.size * RESTART_SHARE || (policy === RESHAPING && gate.accepted > accepted))
        break
    }
    if (gate.accepted === atStart) stretch *= 4
  }
  gate.policy = undefined
}

/** False if it may have run out of patience. */
function* runStage(gate: Gate, [grain, sweep, policy, passes]: Stage, allowance: Allowance): Search<boolean> {
  const allowed = Object.entries(passes).filter(([, pass]) => !allowance.deleteOnly || DELETING.has(pass))
  const { runs } = gate
  gate.reread(grain)
  gate.misses = 0
  gate.policy = policy
  const finished = yield* gate.step(sweep(gate, allowance, Object.fromEntries(allowed)))
  return finished && gate.runs - runs <= allowance.listPatience
}
