import type { Node } from '../node.ts'
import { walk } from '../tree.ts'
import { labelOf, partsOf } from './labels.ts'

/** What example trees show about a language. A label that occurs in no example is never filtered. */
export class Corpus {
  /** For each label, the edges that every node with it has. */
  readonly #mandatory = new Map<string, readonly string[]>()
  /** For each label, the places in which it was seen. */
  readonly #contexts = new Map<string, Set<string>>()

  constructor(examples: Iterable<Node>) {
    for (const example of examples) for (const { node } of walk(example)) this.#learn(node)
  }

  /** Whether `parent` needs `node`. Of several children on one edge, as in a list, none is mandatory. */
  isMandatory(node: Node, parent: Node): boolean {
    const edge = edgeTo(node)
    if (!this.#mandatory.get(labelOf(parent))?.includes(edge)) return false
    return !partsOf(parent).some((sibling) => sibling !== node && edgeTo(sibling) === edge)
  }

  /** Whether a node with the label of `child` occurred in the examples in the position of `place`. */
  allows(child: Node, place: Node, parent: Node): boolean {
    if (!this.#mandatory.has(labelOf(parent))) return true
    return this.#contexts.get(labelOf(child))?.has(contextOf(place, parent)) ?? true
  }

  #learn(node: Node): void {
    const parts = partsOf(node)
    const edges = new Set(parts.map(edgeTo))
    const before = this.#mandatory.get(labelOf(node)) ?? [...edges]
    this.#mandatory.set(
      labelOf(node),
      before.filter((edge) => edges.has(edge)),
    )
    for (const part of parts) {
      const known = this.#contexts.get(labelOf(part)) ?? new Set()
      this.#contexts.set(labelOf(part), known.add(contextOf(part, node)))
    }
  }
}

/** Where a format does not name its edges, a child is known by its own label. */
function edgeTo(node: Node): string {
  return node.field ?? labelOf(node)
}

function contextOf(node: Node, parent: Node): string {
  return `${labelOf(parent)} ${node.field ?? ''}`
}
