import type { Answer, Gate, Search } from '../gate.ts'
import type { Hole, Node } from '../node.ts'
import type { Random } from '../random.ts'
import { type Edit, type Edited, isWellFormed, nodesOf } from '../tree.ts'
import type { Condition } from './condition.ts'
import { examplesIn, membersAmong } from './examples.ts'
import { applyFills, type Fill, type HoleSite, holeValuesOf } from './hole-site.ts'
import type { Sampling } from './sampling.ts'

export type SampleResult = Answer | 'malformed'

/** Even correct code may loop for ever on a number that is above this and far above the minimal input's. */
const SAFE_NUMBER = 20_000

export function isRiskyNumber(numericValue = 0, minimal = 0): boolean {
  return Math.abs(numericValue) > Math.max(SAFE_NUMBER, 100 * Math.abs(minimal))
}

export function isRisky({ holeSite, node }: Fill): boolean {
  return isRiskyNumber(node.numericValue, holeSite.sites[0].node.numericValue)
}

/** The state of one search for a pattern, and a way to run the minimal input with some holes filled. */
export class GeneralizerContext {
  readonly gate: Gate
  readonly random: Random
  readonly sampling: Sampling
  /** The minimal input, or the template of the condition. */
  readonly root: Node
  readonly condition: Condition | undefined
  /** All nodes of `root`. */
  readonly parts: readonly Node[]
  /** What the controls have in place of the culprit. A hole that takes one of these in is likely to be wrong. */
  readonly soundParts: readonly Node[]
  /** Gaps of lists at which other children made the test pass. */
  readonly closed: HoleSite[] = []
  /** Hole sites whose edge cases have all been run. */
  readonly edgeCasesRun = new Set<HoleSite>()
  #knownExamples: Node[] | undefined

  constructor(gate: Gate, random: Random, sampling: Sampling, condition?: Condition) {
    this.sampling = sampling
    this.gate = gate
    this.random = random
    this.condition = condition
    this.root = condition?.root ?? gate.best
    this.parts = nodesOf(this.root)
    const own = new Set(this.parts.map(({ hash }) => hash))
    const controls = gate.passingControls.flatMap((control) => nodesOf(control, (node) => !node.isText))
    this.soundParts = controls.filter(({ hash }) => !own.has(hash)).reverse()
  }

  get examples(): readonly Node[] {
    this.#knownExamples ??= examplesIn(this.gate.original, this.random)
    return this.#knownExamples
  }

  open(sites: HoleSite['sites'], hole: Hole, rest?: Pick<HoleSite, 'gap' | 'fallbacks'>): HoleSite {
    const context = this
    let fromOriginal: Node[] | undefined
    return {
      sites,
      hole,
      ...rest,
      // Computed lazily, since most holes are refuted before this is needed.
      get fromOriginal(): Node[] {
        fromOriginal ??= membersAmong(hole, context.examples).filter(
          ({ hash }) => hash !== sites[0].node.hash,
        )
        return fromOriginal
      },
    }
  }

  isVariable(node: Node): boolean {
    return this.condition?.holeSites.some(({ sites }) => sites[0].node === node) ?? false
  }

  holdsVariable(node: Node): boolean {
    return this.condition !== undefined && nodesOf(node).some((part) => this.isVariable(part))
  }

  /** The condition's variables keep values that fail, unless `fills` gives them others. */
  filled(fills: readonly Fill[], others?: readonly Edit[]): Edited {
    return applyFills(this.root, [...(this.condition?.seed ?? []), ...fills], others)
  }

  *run(fills: readonly Fill[], others?: readonly Edit[]): Search<SampleResult> {
    const edited = this.filled(fills, others)
    const known = this.gate.verdictOn(edited.root)
    if (known && known !== 'unresolved') return known
    return isWellFormed(edited)
      ? yield* this.gate.probe(edited.root, 'generalize', {
          isRisky: fills.some(isRisky),
          holeValues: holeValuesOf(fills),
        })
      : 'malformed'
  }

  hasPassed(fills: readonly Fill[]): boolean {
    return this.gate.verdictOn(this.filled(fills).root) === 'passes'
  }
}

/** Whether `result`, for a member of the hole, shows that the hole does not hold. */
export function refutes(result: SampleResult, { hole }: HoleSite): boolean {
  return result === 'passes' || result === 'stop' || (result === 'unresolved' && hole.isStrict === true)
}
