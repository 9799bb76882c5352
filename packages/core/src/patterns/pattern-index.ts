import type { Node } from '../node.ts'
import { nodesOf } from '../tree.ts'
import { byNode, type HoleSite } from './hole-site.ts'

/** What the recogniser needs to know about the nodes of a pattern. */
export class PatternIndex {
  readonly root: Node
  readonly holeSites: ReadonlyMap<Node, HoleSite>
  /** The nodes that contain a shared or distinct hole. How one of them matches affects the rest of the match. */
  readonly needsBacktracking = new Set<Node>()
  /** Strings of free text in which no hole held, and which must therefore match exactly. */
  readonly exact: ReadonlySet<Node>
  /** The hashes of the names that are no holes. */
  readonly fixedNames: ReadonlySet<number>
  readonly #outlines = new WeakMap<Node, readonly Node[]>()

  constructor(root: Node, holeSites: readonly HoleSite[]) {
    this.root = root
    this.holeSites = byNode(holeSites)
    const nodes = nodesOf(root, (node) => !this.holeSites.has(node))
    const names = nodes.filter((node) => node.name !== undefined && !this.holeSites.has(node))
    this.fixedNames = new Set(names.map(({ hash }) => hash))

    const opened = new Set(holeSites.flatMap(({ sites }) => sites.map(({ node }) => node)))
    const isUnchanged = (text: Node): boolean => !nodesOf(text).some((node) => opened.has(node))
    this.exact = new Set(nodes.filter((node) => node.isText && node.holes?.().length && isUnchanged(node)))

    const hasDistinct = holeSites.some(({ isDistinct }) => isDistinct)
    for (const node of nodes.toReversed()) {
      const holeSite = this.holeSites.get(node)
      const isTied = holeSite && (holeSite.sites.length > 1 || (hasDistinct && holeSite.hole.isName))
      if (isTied || node.children.some((child) => this.needsBacktracking.has(child)))
        this.needsBacktracking.add(node)
    }
  }

  /** Skips the nodes that only wrap another, such as those above a text's content. */
  coreOf(top: Node): Node {
    let core = top
    for (;;) {
      const [only, other] = this.outlineOf(core)
      if (!only || other || this.holeSites.has(core)) return core
      core = only
    }
  }

  /** The cached outline of any node, in the pattern or in an input. */
  outlineOf(node: Node): readonly Node[] {
    const outline =
      this.#outlines.get(node) ?? node.outline?.() ?? node.children.filter(({ isLayout }) => !isLayout)
    this.#outlines.set(node, outline)
    return outline
  }
}
