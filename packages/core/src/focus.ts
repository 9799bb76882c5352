import type { Gate, Proposals, Try } from './gate.ts'
import type { Node } from './node.ts'
import { nodeAt, type Path } from './tree.ts'

/** A pass that works on one node. */
export type Pass = (focus: Focus) => Proposals

export interface Allowance {
  /** How many runs in a row may be in vain before other work gets its turn. */
  readonly patience: number
  /** The same for one list. It is less, so that the nodes in a list get a turn too. */
  readonly listPatience: number
  readonly deleteOnly: boolean
  /** What the failure said. */
  readonly hint?: string | undefined
}

/** A place in the best tree, or several places with equal content that are edited together. */
export class Focus {
  readonly allowance: Allowance
  private readonly gate: Gate
  private readonly paths: readonly Path[]
  private lastSeen: Node
  private seenAt: number

  constructor(gate: Gate, allowance: Allowance, paths: readonly Path[], node: Node) {
    this.gate = gate
    this.allowance = allowance
    this.paths = paths
    this.lastSeen = node
    this.seenAt = gate.accepted
  }

  /** What stands there now. */
  get node(): Node {
    if (this.seenAt !== this.gate.accepted) {
      this.lastSeen = nodeAt(this.gate.best, this.paths[0]) ?? this.lastSeen
      this.seenAt = this.gate.accepted
    }
    return this.lastSeen
  }

  /** What the runs since the last gain have cost. */
  get misses(): number {
    return this.gate.misses
  }

  /** Gives a function that tells whether too many runs in a row have been in vain, from now on. */
  startPatience(patience = this.allowance.listPatience): () => boolean {
    const { gate } = this
    const { accepted, misses } = gate
    return () => gate.misses - (gate.accepted === accepted ? misses : 0) > patience
  }

  children(): Focus[] {
    return this.node.children.map((child, index) => {
      const paths = this.paths.map((parent) => ({ parent, index }))
      return new Focus(this.gate, this.allowance, paths, child)
    })
  }

  /** A try of each replacement in turn. `undefined` removes the node. */
  *offer(replacements: Iterable<Node | undefined>): Try {
    for (const node of replacements) yield this.paths.map((path) => ({ path, node }))
  }
}
