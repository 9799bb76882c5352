// Finds a pattern in an input. It recurses only as deep as the pattern, which is small.
import { admits, type Node } from '../node.ts'
import { walk } from '../tree.ts'
import { applyFills, type Opening } from './opening.ts'
import type { Template } from './template.ts'

export interface Match {
  /** For each input, the node at which its part of the pattern was found. */
  readonly found: readonly Node[]
  /** The pattern with what its holes matched in them, and so the input without all that surrounds that. */
  readonly instance: Node
}

/** What an input may have in it beyond the pattern. */
export interface Leeway {
  /** The gaps at which nothing else may stand. Without the list, strings too may have more in them. */
  readonly closed?: readonly Opening[]
  /** A part may lie deeper than in the pattern, inside something whose place it could take. */
  readonly isDeep?: boolean
}

/** What each opening has matched so far. */
type Bound = ReadonlyMap<Opening, Node>
type Ways = Generator<Bound>

/** Comparisons for one input, after which it is taken not to match. Only backtracking gets near it. */
const MOST_STEPS = 3_000_000

export class Recogniser {
  private readonly template: Template
  private readonly leeway: Leeway
  /** The node that each top of the pattern was last matched with. */
  private readonly anchors = new Map<Node, Node>()
  private steps = 0

  constructor(template: Template, leeway: Leeway) {
    this.template = template
    this.leeway = leeway
  }

  find(input: Node): Match | undefined {
    const { root } = this.template
    this.steps = 0
    const [bound] = this.inputsFrom(0, input, new Map())
    const found = root.children.map((part) => this.placeOf(part))
    this.anchors.clear()
    if (!bound) return undefined
    const fills = [...bound].map(([opening, node]) => ({ opening, node: opening.hole.adopt?.(node) ?? node }))
    return { found: found as Node[], instance: applyFills(root, fills).root }
  }

  /** In a text, the place of its content says more than that of the whole. */
  private placeOf(part: Node): Node | undefined {
    return (part.readAlike && this.anchors.get(this.template.coreOf(part))) ?? this.anchors.get(part)
  }

  private *inputsFrom(index: number, root: Node, bound: Bound): Ways {
    const [part, input] = [this.template.root.children[index], root.children[index]]
    if (!part) return yield bound
    if (!input) return
    for (const next of this.enough(part, this.within(part, input, bound)))
      yield* this.inputsFrom(index + 1, root, next)
  }

  /** Nothing inside a text is of a kind with anything outside it, so texts are entered only by texts. */
  private *within(part: Node, whole: Node, bound: Bound): Ways {
    for (const { node } of walk(whole, (each) => !each.reread)) {
      for (const next of this.fits(part, node, bound)) {
        this.anchors.set(part, node)
        yield next
      }
    }
  }

  private *fits(part: Node, node: Node, bound: Bound): Ways {
    const { template, leeway } = this
    if (this.steps++ > MOST_STEPS) return
    const opening = template.openings.get(part)
    if (opening) return yield* this.bind(opening, node, bound)
    // What is a whole text in the pattern may be any stretch of the input.
    if (part.type !== node.type && !(leeway.isDeep && part.type === 'text' && !node.reread)) return
    const wanted = template.outlineOf(part)
    // An empty list that may hold more would have become a hole.
    if (wanted.length === 0 || (leeway.closed && template.exact.has(part))) {
      if (part.hash === node.hash) yield bound
    } else if (part.readAlike) {
      const texts = node.reread ? part.readAlike(node).children : []
      for (const text of texts) yield* this.within(template.coreOf(part), text, bound)
    } else if (part.isUnordered) yield* this.inAnyOrder(part, wanted, template.outlineOf(node), bound)
    else yield* this.inOrder(part, 0, template.outlineOf(node), 0, bound)
  }

  private *fitsPlaceOf(part: Node, place: Node, bound: Bound): Ways {
    yield* this.fits(part, place, bound)
    if (!this.leeway.isDeep || part.sort === undefined || part.reread) return
    const core = part.outline ? this.template.coreOf(part) : part
    for (const { node } of walk(place, (each) => !each.reread)) {
      if (this.steps++ > MOST_STEPS) return
      if (node !== place && admits(place, node))
        yield* this.fits(node.type === part.type ? part : core, node, bound)
    }
  }

  private *bind(opening: Opening, node: Node, bound: Bound): Ways {
    const earlier = bound.get(opening)
    if (earlier) return earlier.hash === node.hash ? yield bound : undefined
    if (!opening.hole.matches(node) || (opening.isDistinct && this.template.fixedNames.has(node.hash))) return
    for (const [other, { hash }] of bound) {
      const mustDiffer =
        (opening.isDistinct && other.hole.isName) || (other.isDistinct && opening.hole.isName)
      if (mustDiffer && hash === node.hash) return
    }
    yield new Map(bound).set(opening, node)
  }

  /** Children that the pattern lacks are passed over if they are optional, and the gap is not closed. */
  private *inOrder(part: Node, index: number, offered: readonly Node[], from: number, bound: Bound): Ways {
    const child = this.template.outlineOf(part)[index]
    const isOpen = !this.isClosed(part, index)
    if (!child)
      return offered.slice(from).every(({ optional }) => optional && isOpen) ? yield bound : undefined
    // A later optional child would only leave less for the rest to match.
    const isFirstBest = !this.template.entangled.has(child) && !this.isClosed(part, index + 1)
    let hasFitted = false
    for (let at = from, node = offered[at]; node && this.steps <= MOST_STEPS; node = offered[++at]) {
      if (!(hasFitted && isFirstBest && node.optional)) {
        for (const next of this.enough(child, this.fitsPlaceOf(child, node, bound))) {
          hasFitted ||= node.optional
          yield* this.inOrder(part, index + 1, offered, at + 1, next)
        }
      }
      if (!node.optional || !isOpen) return
    }
  }

  private *inAnyOrder(part: Node, wanted: readonly Node[], offered: readonly Node[], bound: Bound): Ways {
    const [child, ...rest] = wanted
    if (!child) return offered.length === 0 || !this.isClosed(part) ? yield bound : undefined
    for (const [at, node] of offered.entries()) {
      for (const next of this.enough(child, this.fits(child, node, bound))) {
        this.steps += offered.length
        yield* this.inAnyOrder(part, rest, offered.toSpliced(at, 1), next)
      }
    }
  }

  private *enough(part: Node, ways: Ways): Ways {
    for (const way of ways) {
      yield way
      if (!this.template.entangled.has(part)) return
    }
  }

  /** With no index, at any gap. */
  private isClosed(list: Node, at?: number): boolean {
    return (
      this.leeway.closed?.some(({ sites, gap }) => sites[0].node === list && gap === (at ?? gap)) ?? false
    )
  }
}
