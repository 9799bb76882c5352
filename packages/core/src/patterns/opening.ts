import type { Hole } from '../hole.ts'
import type { Node } from '../node.ts'
import type { Random } from '../random.ts'
import { applyEdits, depthOf, type Edited, nodeAt, type Site, walk } from '../tree.ts'

/** A place in a pattern where any member of a hole may stand. */
export interface Opening {
  /** Several for parts that must stay equal. */
  readonly sites: readonly [Site, ...Site[]]
  readonly hole: Hole
  /** Members of the hole from the original input. */
  readonly borrowed: readonly Node[]
  /** Set when the site is a list that stays, and other children are added before this index. */
  readonly gap?: number
  /** The narrower holes to try if this one is refuted. Absent when the site has no more to offer. */
  readonly fallbacks?: readonly Hole[] | undefined
  /** It must differ from the other names of the pattern. */
  readonly isDistinct?: boolean
}

export interface Fill {
  readonly opening: Opening
  readonly node: Node
}

const BORROWED_SHARE = 0.15
/** How often a name is drawn again because it is taken. */
const REDRAWS = 10

export function sampleOf({ hole, borrowed }: Opening, random: Random): Node {
  return borrowed.length > 0 && random.float() < BORROWED_SHARE ? random.pick(borrowed) : hole.sample(random)
}

/** A random member for each opening, with every name a new one. A gap is often left empty. */
export function draw(root: Node, openings: readonly Opening[], random: Random): Fill[] {
  const names = new Set(namesIn(root).map(({ hash }) => hash))
  const hasHoles = openings.some(replaces)
  return openings.flatMap((opening) => {
    if (hasHoles && !replaces(opening) && random.bool()) return []
    let node = sampleOf(opening, random)
    if (!opening.hole.isName) return { opening, node }
    const isTaken = ({ hash }: Node): boolean => names.has(hash) && hash !== opening.sites[0].node.hash
    for (let count = 0; count < REDRAWS && isTaken(node); count++) node = sampleOf(opening, random)
    names.add(node.hash)
    return { opening, node }
  })
}

export function amountsOf(fills: readonly Fill[]): { hole: Node; numericValue: number }[] {
  return fills.map(({ opening, node }) => ({
    hole: opening.sites[0].node,
    numericValue: node.numericValue ?? 0,
  }))
}

export function countShown(openings: readonly Opening[]): number {
  return openings.filter((opening) => replaces(opening) && !opening.hole.isInvisible).length
}

export function namesIn(root: Node): Node[] {
  return Array.from(walk(root), ({ node }) => node).filter(({ name }) => name !== undefined)
}

/** The opening that takes the place of each node. */
export function byNode(openings: readonly Opening[]): Map<Node, Opening> {
  return new Map(
    openings.filter(replaces).flatMap((opening) => opening.sites.map(({ node }) => [node, opening])),
  )
}

/** Whether the opening takes the place of its sites, and does not just add to them. */
export function replaces({ gap }: Opening): boolean {
  return gap === undefined
}

export function applyFills(root: Node, fills: readonly Fill[]): Edited {
  const edits = fills
    .filter(({ opening }) => replaces(opening))
    .flatMap(({ opening, node }) => opening.sites.map(({ path }) => ({ path, node })))
  // Adding to a list moves what comes after, so the deepest and last gaps are filled first.
  const additions = fills
    .flatMap(({ opening: { sites, gap }, node }) => (gap === undefined ? [] : [{ ...sites[0], gap, node }]))
    .sort((a, b) => depthOf(b.path) - depthOf(a.path) || b.gap - a.gap)
  let edited = applyEdits(root, edits)
  for (const { path, gap, node } of additions) {
    const list = nodeAt(edited.root, path) as Node
    const next = applyEdits(edited.root, [
      { path, node: list.withChildren(list.children.toSpliced(gap, 0, ...node.children)) },
    ])
    edited = { root: next.root, rebuilt: [...edited.rebuilt, ...next.rebuilt] }
  }
  return edited
}
