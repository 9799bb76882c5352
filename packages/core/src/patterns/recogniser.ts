// Finds a pattern in an input. It recurses only as deep as the pattern, which is small.
import type { Node } from '../node.ts'
import { walk } from '../tree.ts'
import { applyFills, byNode, namesIn, type Opening } from './opening.ts'

export interface Match {
  /** For each input, the node at which its part of the pattern was found. */
  readonly found: readonly Node[]
  /** The pattern with what its holes matched in them, and so the input without all that surrounds that. */
  readonly instance: Node
}

/** What each opening has matched so far. */
type Bound = ReadonlyMap<Opening, Node>

/** Comparisons for one input, after which it is taken not to match. Only backtracking gets near it. */
const MOST_STEPS = 5_000_000

export class Recogniser {
  private readonly root: Node
  private readonly openings: Map<Node, Opening>
  private readonly closed: readonly Opening[] | undefined
  /** The nodes with a shared or distinct hole in them, of which one way to match is not as good as another. */
  private readonly entangled = new Set<Node>()
  /** Strings of free text that were not seen to allow any change. */
  private readonly exact: Set<Node>
  private readonly fixedNames: Set<number>
  private readonly outlines = new WeakMap<Node, readonly Node[]>()
  /** The node that each top of the pattern was last matched with. */
  private readonly anchors = new Map<Node, Node>()
  private steps = 0

  /** With no list of `closed` gaps, anything may stand around any part. */
  constructor(root: Node, openings: readonly Opening[], closed?: readonly Opening[]) {
    this.root = root
    this.openings = byNode(openings)
    this.closed = closed
    const concrete = [...walk(root, (node) => !this.openings.has(node))].map(({ node }) => node)
    this.fixedNames = new Set(
      namesIn(root).flatMap((node) => (concrete.includes(node) && !this.openings.has(node) ? node.hash : [])),
    )
    const opened = new Set(openings.flatMap(({ sites }) => sites.map(({ node }) => node)))
    this.exact = new Set(
      concrete.filter(
        (text) =>
          text.reread && text.holes?.().length && ![...walk(text)].some(({ node }) => opened.has(node)),
      ),
    )
    const hasDistinct = openings.some(({ isDistinct }) => isDistinct)
    for (const node of concrete.reverse()) {
      const opening = this.openings.get(node)
      const isTied = opening && (opening.sites.length > 1 || (hasDistinct && opening.hole.isName))
      if (isTied || node.children.some((child) => this.entangled.has(child))) this.entangled.add(node)
    }
  }

  find(root: Node): Match | undefined {
    this.steps = 0
    for (const bound of this.inputsFrom(0, root, new Map())) {
      const fills = [...bound].map(([opening, node]) => ({
        opening,
        node: opening.hole.adopt?.(node) ?? node,
      }))
      const found = this.root.children.map((part) => this.anchors.get(part) as Node)
      return { found, instance: applyFills(this.root, fills).root }
    }
    return undefined
  }

  private *inputsFrom(index: number, root: Node, bound: Bound): Generator<Bound> {
    const [part, input] = [this.root.children[index], root.children[index]]
    if (!part) return yield bound
    if (!input) return
    for (const next of this.enough(part, this.within(part, input, bound))) {
      // In a text, the place of its content says more than that of the whole.
      const anchor = this.anchors.get(this.coreOf(part))
      if (anchor && part.readAlike && !this.openings.has(part)) this.anchors.set(part, anchor)
      yield* this.inputsFrom(index + 1, root, next)
    }
  }

  /** Nothing inside a text is of a kind with anything outside it, so texts are entered only by texts. */
  private *within(part: Node, whole: Node, bound: Bound): Generator<Bound> {
    for (const { node } of walk(whole, (each) => !each.reread)) {
      for (const next of this.fits(part, node, bound)) {
        this.anchors.set(part, node)
        yield next
      }
    }
  }

  private *fits(part: Node, node: Node, bound: Bound): Generator<Bound> {
    if (this.steps++ > MOST_STEPS) return
    const opening = this.openings.get(part)
    if (opening) return yield* this.bind(opening, node, bound)
    if (part.type !== node.type) return
    if (this.outlineOf(part).length === 0 || (this.closed && this.exact.has(part))) {
      // An empty list that may hold more would have become a hole.
      if (part.hash === node.hash) yield bound
    } else if (part.readAlike) {
      if (!node.reread) return
      for (const text of part.readAlike(node).children) yield* this.within(this.coreOf(part), text, bound)
    } else if (part.isUnordered)
      yield* this.inAnyOrder(part, this.outlineOf(part), this.outlineOf(node), bound)
    else yield* this.inOrder(part, 0, this.outlineOf(node), 0, bound)
  }

  private *bind(opening: Opening, node: Node, bound: Bound): Generator<Bound> {
    const earlier = bound.get(opening)
    if (earlier) return earlier.hash === node.hash ? yield bound : undefined
    if (!opening.hole.matches(node) || (opening.isDistinct && this.fixedNames.has(node.hash))) return
    for (const [other, { hash }] of bound) {
      const mustDiffer =
        (opening.isDistinct && other.hole.isName) || (other.isDistinct && opening.hole.isName)
      if (mustDiffer && hash === node.hash) return
    }
    yield new Map(bound).set(opening, node)
  }

  /** Children that the pattern lacks are passed over if they are optional, and the gap is not closed. */
  private *inOrder(
    part: Node,
    index: number,
    offered: readonly Node[],
    from: number,
    bound: Bound,
  ): Generator<Bound> {
    const wanted = this.outlineOf(part)
    const child = wanted[index]
    const maySkip = (node: Node): boolean => node.optional && !this.isClosed(part, index)
    if (!child) return offered.slice(from).every(maySkip) ? yield bound : undefined
    // A later optional child would only leave less for the rest to match.
    const isFirstBest = !this.entangled.has(child) && !this.isClosed(part, index + 1)
    let hasFitted = false
    for (let at = from, node = offered[at]; node; node = offered[++at]) {
      if (!(hasFitted && isFirstBest && node.optional)) {
        for (const next of this.enough(child, this.fits(child, node, bound))) {
          hasFitted ||= node.optional
          yield* this.inOrder(part, index + 1, offered, at + 1, next)
        }
      }
      if (!maySkip(node)) return
    }
  }

  private *inAnyOrder(
    part: Node,
    wanted: readonly Node[],
    offered: readonly Node[],
    bound: Bound,
  ): Generator<Bound> {
    const [child, ...rest] = wanted
    if (!child)
      return offered.length === 0 || !this.isClosed(part, part.children.length) ? yield bound : undefined
    for (const [at, node] of offered.entries()) {
      for (const next of this.enough(child, this.fits(child, node, bound))) {
        this.steps += offered.length
        yield* this.inAnyOrder(part, rest, offered.toSpliced(at, 1), next)
      }
    }
  }

  private *enough(part: Node, ways: Iterable<Bound>): Generator<Bound> {
    for (const way of ways) {
      yield way
      if (!this.entangled.has(part)) return
    }
  }

  private isClosed(list: Node, at: number): boolean {
    return this.closed?.some(({ sites, gap }) => sites[0].node === list && gap === at) ?? false
  }

  /** Skips the nodes above a text's content, since the text around a match may be anything. */
  private coreOf(text: Node): Node {
    let core = text
    for (;;) {
      const [only, other] = this.outlineOf(core)
      if (!only || other || this.openings.has(core)) return core
      core = only
    }
  }

  private outlineOf(node: Node): readonly Node[] {
    const outline =
      this.outlines.get(node) ?? node.outline?.() ?? node.children.filter(({ isLayout }) => !isLayout)
    this.outlines.set(node, outline)
    return outline
  }
}
