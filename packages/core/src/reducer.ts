import type { Gate, Search } from './gate.ts'
import type { Grain } from './node.ts'
import { deleteChildren, deleteColumns, deleteNeighbours } from './passes/delete.ts'
import { hoistDeep, hoistNearest } from './passes/hoist.ts'
import { lowerNumber, shiftNumbers } from './passes/numbers.ts'
import { rename } from './passes/rename.ts'
import { fill, rewrite, simplify, simplifyChildren } from './passes/simplify.ts'
import { equalNodes, everyNode, type Passes, rootOnly, type Sweep } from './sweeps.ts'

interface Stage {
  readonly grain: Grain
  readonly sweep: Sweep
  readonly passes: Passes
}

/** Those that gain most for a run come first. */
const STAGES: readonly Stage[] = [
  {
    grain: 'syntax',
    sweep: everyNode,
    passes: { deleteChildren, deleteColumns, hoistNearest, simplifyChildren },
  },
  { grain: 'syntax', sweep: equalNodes, passes: { simplify, deleteChildren, hoistNearest, lowerNumber } },
  { grain: 'syntax', sweep: rootOnly, passes: { rename } },
  { grain: 'syntax', sweep: everyNode, passes: { hoistDeep, simplify, rewrite } },
  { grain: 'syntax', sweep: rootOnly, passes: { shiftNumbers } },
  { grain: 'syntax', sweep: everyNode, passes: { lowerNumber } },
  { grain: 'layout', sweep: everyNode, passes: { simplifyChildren, simplify } },
  { grain: 'lines', sweep: everyNode, passes: { deleteChildren } },
  { grain: 'tokens', sweep: everyNode, passes: { deleteChildren, deleteNeighbours } },
  { grain: 'characters', sweep: everyNode, passes: { deleteChildren, fill } },
]

const DELETING = new Set([deleteChildren, deleteColumns, deleteNeighbours, hoistNearest, hoistDeep])

const FIRST_PATIENCE = 60

/** A stage that leaves less than this share has changed so much that the first is due again. */
const RESTART_SHARE = 0.5

/** The default reducer: repeats the stages until none of them helps. The result is `gate.best`. */
export function* reduce(gate: Gate, deleteOnly: boolean): Search<void> {
  let patience = FIRST_PATIENCE
  while (!gate.stopped) {
    const { accepted } = gate
    const allowance = { patience, listPatience: patience / 3, deleteOnly }
    let wasThorough = true
    for (const { grain, sweep, passes } of STAGES) {
      const { size } = gate.best
      const allowed = Object.entries(passes).filter(([, pass]) => !deleteOnly || DELETING.has(pass))
      gate.reread(grain)
      gate.misses = 0
      const { runs } = gate
      const finished = yield* gate.step(sweep(gate, allowance, Object.fromEntries(allowed)))
      // With that many runs, a list may have been left unfinished.
      if (!finished || gate.runs - runs > allowance.listPatience) wasThorough = false
      if (gate.stopped || gate.best.size < size * RESTART_SHARE) break
    }
    if (gate.accepted > accepted) continue
    if (wasThorough) return
    patience *= 4
  }
}
