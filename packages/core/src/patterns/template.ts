import type { Node } from '../node.ts'
import { walk } from '../tree.ts'
import { byNode, type Opening } from './opening.ts'

/** What the recogniser needs to know about the nodes of a pattern. */
export class Template {
  readonly root: Node
  readonly openings: ReadonlyMap<Node, Opening>
  /** The nodes with a shared or distinct hole in them, of which one way to match is not as good as another. */
  readonly entangled = new Set<Node>()
  /** Strings of free text that were not seen to allow any change. */
  readonly exact: ReadonlySet<Node>
  /** The hashes of the names that are no holes. */
  readonly fixedNames: ReadonlySet<number>
  private readonly outlines = new WeakMap<Node, readonly Node[]>()

  constructor(root: Node, openings: readonly Opening[]) {
    this.root = root
    this.openings = byNode(openings)
    const nodes = Array.from(
      walk(root, (node) => !this.openings.has(node)),
      ({ node }) => node,
    )
    const names = nodes.filter((node) => node.name !== undefined && !this.openings.has(node))
    this.fixedNames = new Set(names.map(({ hash }) => hash))

    const opened = new Set(openings.flatMap(({ sites }) => sites.map(({ node }) => node)))
    const isUnchanged = (text: Node): boolean => ![...walk(text)].some(({ node }) => opened.has(node))
    this.exact = new Set(nodes.filter((node) => node.reread && node.holes?.().length && isUnchanged(node)))

    const hasDistinct = openings.some(({ isDistinct }) => isDistinct)
    for (const node of nodes.toReversed()) {
      const opening = this.openings.get(node)
      const isTied = opening && (opening.sites.length > 1 || (hasDistinct && opening.hole.isName))
      if (isTied || node.children.some((child) => this.entangled.has(child))) this.entangled.add(node)
    }
  }

  /** Skips the nodes that only wrap another, such as those above a text's content. */
  coreOf(top: Node): Node {
    let core = top
    for (;;) {
      const [only, other] = this.outlineOf(core)
      if (!only || other || this.openings.has(core)) return core
      core = only
    }
  }

  /** Of any node, in the pattern or in an input. */
  outlineOf(node: Node): readonly Node[] {
    const outline =
      this.outlines.get(node) ?? node.outline?.() ?? node.children.filter(({ isLayout }) => !isLayout)
    this.outlines.set(node, outline)
    return outline
  }
}
