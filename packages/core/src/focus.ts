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

  /** How many runs the search has made. */
  get runs(): number {
    return this.gate.runs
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
