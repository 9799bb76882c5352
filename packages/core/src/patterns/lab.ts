import type { Answer, Gate, Search } from '../gate.ts'
import type { Hole } from '../hole.ts'
import type { Node } from '../node.ts'
import type { Random } from '../random.ts'
import { isWellFormed, walk } from '../tree.ts'
import { borrow, examplesIn } from './examples.ts'
import { amountsOf, applyFills, type Fill, type Opening } from './opening.ts'

export type Outcome = Answer | 'malformed'

/** Sound code may work on a number for ever, if it is above this and far above the minimal input's. */
const SAFE_AMOUNT = 20_000

export function isRiskyAmount(numericValue = 0, minimal = 0): boolean {
  return Math.abs(numericValue) > Math.max(SAFE_AMOUNT, 100 * Math.abs(minimal))
}

export function isRisky({ opening, node }: Fill): boolean {
  return isRiskyAmount(node.numericValue, opening.sites[0].node.numericValue)
}

/** Runs experiments on the minimal input. */
export class Lab {
  readonly gate: Gate
  readonly random: Random
  readonly root: Node
  /** All nodes of `root`. */
  readonly parts: readonly Node[]
  /** Gaps of lists at which other children made the test pass. */
  readonly closed: Opening[] = []
  /** Openings whose telling members were all run. */
  readonly vetted = new Set<Opening>()
  private knownExamples: Node[] | undefined

  constructor(gate: Gate, random: Random) {
    this.gate = gate
    this.random = random
    this.root = gate.best
    this.parts = Array.from(walk(this.root), ({ node }) => node)
  }

  get examples(): readonly Node[] {
    this.knownExamples ??= examplesIn(this.gate.original, this.random)
    return this.knownExamples
  }

  open(sites: Opening['sites'], hole: Hole, rest?: Pick<Opening, 'gap' | 'fallbacks'>): Opening {
    const lab = this
    let borrowed: Node[] | undefined
    return {
      sites,
      hole,
      ...rest,
      // Most holes are refuted before anything is borrowed for them.
      get borrowed(): Node[] {
        borrowed ??= borrow(hole, lab.examples).filter(({ hash }) => hash !== sites[0].node.hash)
        return borrowed
      },
    }
  }

  *run(fills: readonly Fill[]): Search<Outcome> {
    const edited = applyFills(this.root, fills)
    const known = this.gate.verdictOn(edited.root)
    if (known && known !== 'unresolved') return known
    return isWellFormed(edited)
      ? yield* this.gate.probe(edited.root, 'generalize', {
          isRisky: fills.some(isRisky),
          holeValues: amountsOf(fills),
        })
      : 'malformed'
  }

  hasPassed(fills: readonly Fill[]): boolean {
    return this.gate.verdictOn(applyFills(this.root, fills).root) === 'passes'
  }
}

/** Whether `outcome` shows that a member of the opening's hole will not do. */
export function refutes(outcome: Outcome, { hole }: Opening): boolean {
  return outcome === 'passes' || outcome === 'stop' || (outcome === 'unresolved' && hole.isStrict === true)
}
