import type { Hole, Node } from '../node.ts'
import type { Random } from '../random.ts'
import { applyEdits, type Edit, isWellFormed, type Site, walk } from '../tree.ts'

export interface Opening extends Site {
  readonly hole: Hole
}

/** How often a sample is drawn again because it is not well formed. */
const REDRAWS = 20

/** A tree in which some nodes stand for any member of a hole. */
export class Pattern {
  readonly root: Node
  readonly openings: readonly Opening[]

  constructor(root: Node, openings: readonly Opening[]) {
    this.root = root
    this.openings = openings
  }

  /** The tree with the name of each hole in its place. */
  shown(): Node {
    const edits = this.openings.map(({ path, node, hole }) => ({ path, node: node.placeholder?.(hole.name) }))
    return applyEdits(this.root, edits).root
  }

  /** A well-formed way to fill the holes: one edit for each, in order. */
  draw(random: Random): Edit[] {
    for (let attempt = 0; attempt < REDRAWS; attempt++) {
      const edits = this.openings.map(({ path, hole }) => ({ path, node: hole.sample(random) }))
      if (isWellFormed(applyEdits(this.root, edits))) return edits
    }
    return this.openings.map(({ path, node }) => ({ path, node }))
  }

  sample(random: Random): Node {
    return applyEdits(this.root, this.draw(random)).root
  }

  /** Whether each input under `root` has its part of the pattern in it, perhaps among other things. */
  matches(root: Node): boolean {
    const holes = new Map(this.openings.map(({ node, hole }) => [node, hole]))
    return this.root.children.every((part, index) => {
      const input = root.children[index]
      return input !== undefined && occursIn(part, input, holes)
    })
  }
}

function contentOf(node: Node): Node[] {
  return node.children.filter((child) => !child.isLayout)
}

/** Nothing inside a text is of a kind with anything outside it, so texts are entered only by texts. */
function occursIn(part: Node, whole: Node, holes: ReadonlyMap<Node, Hole>): boolean {
  for (const { node } of walk(whole, (each) => !each.reread)) if (fits(part, node, holes)) return true
  return false
}

/** Skips the nodes above a text's content, since the text around a match may be anything. */
function unwrapped(text: Node, holes: ReadonlyMap<Node, Hole>): Node {
  let core = text
  for (;;) {
    const [only, other] = contentOf(core)
    if (!only || other || holes.has(core)) return core
    core = only
  }
}

// Recurses only as deep as the pattern, which is small.
function fits(part: Node, node: Node, holes: ReadonlyMap<Node, Hole>): boolean {
  const hole = holes.get(part)
  if (hole) return hole.matches(node)
  if (part.type !== node.type) return false
  if (part.hash === node.hash) return true
  const wanted = contentOf(part)
  if (wanted.length === 0) return false
  if (part.readAlike)
    return part.readAlike(node).children.some((text) => occursIn(unwrapped(part, holes), text, holes))
  const offered = contentOf(node)
  let next = 0
  return wanted.every((child) => {
    const index = offered.findIndex((other, at) => at >= next && fits(child, other, holes))
    if (!part.isUnordered) next = index + 1
    return index >= 0
  })
}
