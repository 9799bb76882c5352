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
      if (!input) return false
      if (holes.has(part)) return fits(part, input, holes)
      const core = unwrapped(part, holes)
      for (const { node } of walk(input)) if (fits(core, node, holes)) return true
      return false
    })
  }
}

function contentOf(node: Node): Node[] {
  return node.children.filter((child) => !child.isLayout)
}

/** Skips the nodes above a text's content, since the text around a match may be anything. */
function unwrapped(part: Node, holes: ReadonlyMap<Node, Hole>): Node {
  if (!part.reread) return part
  let core = part
  for (
    let [only, other] = contentOf(core);
    only && !other && !holes.has(only);
    [only, other] = contentOf(core)
  ) {
    core = only
  }
  return core
}

// Recurses only as deep as the pattern, which is small.
function fits(part: Node, node: Node, holes: ReadonlyMap<Node, Hole>): boolean {
  const hole = holes.get(part)
  if (hole) return hole.matches(node)
  if (part.type !== node.type) return false
  if (part.hash === node.hash) return true
  const wanted = contentOf(part)
  const isLeaf = wanted.length === 0 || (part.reread && ![...walk(part)].some((site) => holes.has(site.node)))
  if (isLeaf) return false
  const offered = contentOf(node)
  let next = 0
  return wanted.every((child) => {
    const index = offered.findIndex((other, at) => at >= next && fits(child, other, holes))
    if (!part.isUnordered) next = index + 1
    return index >= 0
  })
}
