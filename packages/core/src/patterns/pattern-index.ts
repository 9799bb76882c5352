import type { Node } from '../node.ts'
import { nodesOf } from '../tree.ts'
import type { Condition } from './condition.ts'
import { byNode, type HoleSite } from './hole-site.ts'

/** The patterns of one search are all looked for in the same inputs. */
const OUTLINES = new WeakMap<Node, readonly Node[]>()

/** What the recogniser needs to know about the nodes of a pattern. */
export class PatternIndex {
  readonly root: Node
  readonly condition: Condition | undefined
  readonly holeSites: ReadonlyMap<Node, HoleSite>
  /** The nodes that contain a shared or distinct hole, or a variable. How one of them matches affects the rest of the match. */
  readonly needsBacktracking = new Set<Node>()
  /** Strings of free text in which no hole held, and which must therefore match exactly. */
  readonly exact: ReadonlySet<Node>
  /** It has a string in no language with a syntax of its own. */
  readonly hasFreeText: boolean
  /** The hashes of the names that are no holes. */
  readonly fixedNames: ReadonlySet<number>
  readonly #spelledOut = new Map<Node, string[]>()

  constructor(root: Node, holeSites: readonly HoleSite[], condition?: Condition) {
    this.root = root
    this.condition = condition
    this.holeSites = byNode(holeSites)
    const nodes = nodesOf(root, (node) => !this.holeSites.has(node))
    const names = nodes.filter((node) => node.name !== undefined && !this.holeSites.has(node))
    this.fixedNames = new Set(names.map(({ hash }) => hash))

    this.hasFreeText = nodes.some(
      (node) => node.isFreeText && node.children.length > 0 && !this.holeSites.has(node),
    )
    const opened = new Set(holeSites.flatMap(({ sites }) => sites.map(({ node }) => node)))
    const isUnchanged = (text: Node): boolean => !nodesOf(text).some((node) => opened.has(node))
    this.exact = new Set(nodes.filter((node) => node.isText && node.holes?.().length && isUnchanged(node)))

    const hasDistinct = holeSites.some(({ isDistinct }) => isDistinct)
    for (const node of nodes.toReversed()) {
      const holeSite = this.holeSites.get(node)
      const isTied = holeSite && (holeSite.sites.length > 1 || (hasDistinct && holeSite.hole.isName))
      const isInCondition = holeSite && condition?.holeSites.includes(holeSite)
      if (isTied || isInCondition || node.children.some((child) => this.needsBacktracking.has(child)))
        this.needsBacktracking.add(node)
    }
  }

  /** Whether `entry` holds a variable whose key may be missing. */
  mayLack(entry: Node): boolean {
    return entry.children.some((child) => this.holeSites.get(child)?.hole.mayBeAbsent)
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

  /** False if `node` is a text that lacks a token which `part` spells out. That saves most of a search. */
  mayHold(node: Node, part: Node): boolean {
    if (node.text === undefined || part.text === undefined || node.isText !== part.isText) return true
    const tokens = this.#spelledOut.get(part) ?? this.#tokensOf(part).sort((a, b) => b.length - a.length)
    this.#spelledOut.set(part, tokens)
    return tokens.every((token) => node.text?.includes(token))
  }

  #tokensOf(part: Node): string[] {
    if (this.holeSites.has(part)) return []
    const outline = this.outlineOf(part)
    if (outline.length > 0) return outline.flatMap((child) => this.#tokensOf(child))
    return part.text?.match(/^[\p{L}\p{N}&][^\s]*$/u) ?? []
  }

  /** The cached outline of any node, in the pattern or in an input. */
  outlineOf(node: Node): readonly Node[] {
    const outline =
      OUTLINES.get(node) ?? node.outline?.() ?? node.children.filter(({ isLayout }) => !isLayout)
    OUTLINES.set(node, outline)
    return outline
  }
}
