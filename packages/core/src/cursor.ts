import type { Gate, Proposals, Try } from './gate.ts'
import type { Node } from './node.ts'
import { nodeAt, type Path } from './tree.ts'

/** A pass that works on one node. */
export type Pass = (cursor: Cursor) => Proposals

export interface PassLimits {
  /** How many runs in a row may bring no gain before the stage ends. */
  readonly maxStall: number
  /** The same limit for one list. It is lower, so that the nodes inside the list are visited too. */
  readonly maxListStall: number
  readonly deleteOnly: boolean
  readonly keepsItemsWhole?: boolean
  /** The failure's message, which may name the culprit. */
  readonly hint?: string | undefined
}

/** The most runs in a row that the children of a bulk node may take without gain. */
const BULK_STALL = 40

/** A place in the best tree, or several places with equal content that are edited together. */
export class Cursor {
  readonly limits: PassLimits
  readonly #gate: Gate
  readonly #paths: readonly Path[]
  #lastSeen: Node
  #seenAt: number

  constructor(gate: Gate, limits: PassLimits, paths: readonly Path[], node: Node) {
    this.#gate = gate
    this.limits = limits
    this.#paths = paths
    this.#lastSeen = node
    this.#seenAt = gate.accepted
  }

  /** The node that stands at the cursor in the current best tree. */
  get node(): Node {
    if (this.#seenAt !== this.#gate.accepted) {
      this.#lastSeen = nodeAt(this.#gate.best, this.#paths[0]) ?? this.#lastSeen
      this.#seenAt = this.#gate.accepted
    }
    return this.#lastSeen
  }

  /** See `Gate.misses`. */
  get misses(): number {
    return this.#gate.misses
  }

  /** Returns a function that tells whether more than `maxStall` runs in a row have brought no gain since now. */
  watchStall(maxStall = this.limits.maxListStall): () => boolean {
    const gate = this.#gate
    const { accepted, misses } = gate
    const most = this.node.isBulk ? Math.min(maxStall, BULK_STALL) : maxStall
    return () => gate.misses - (gate.accepted === accepted ? misses : 0) > most
  }

  children(): Cursor[] {
    if (this.node.isBulk) return []
    return this.node.children.map((child, index) => {
      const paths = this.#paths.map((parent) => ({ parent, index }))
      return new Cursor(this.#gate, this.limits, paths, child)
    })
  }

  /** A try of each replacement in turn. `undefined` removes the node. */
  *offer(replacements: Iterable<Node | undefined>): Try {
    for (const node of replacements) yield this.#paths.map((path) => ({ path, node }))
  }
}
