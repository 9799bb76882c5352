import type { Hole, Node } from '../node.ts'
import type { Random } from '../random.ts'
import { applyEdits, type Edit, type Edited, nodeAt, nodesOf, type Site, stepsOf, walk } from '../tree.ts'

/** A place in a pattern where any member of a hole may stand. */
export interface HoleSite {
  /** More than one site when several parts must stay equal. */
  readonly sites: readonly [Site, ...Site[]]
  readonly hole: Hole
  /** Members of the hole from the original input. */
  readonly fromOriginal: readonly Node[]
  /** Set when the site is a list that stays, and other children are added before this index. */
  readonly gap?: number
  /** The narrower holes to try if this one is refuted. Undefined if the site has no more to offer. */
  readonly fallbacks?: readonly Hole[] | undefined
  /** The name in this hole must differ from the other names of the pattern. */
  readonly isDistinct?: boolean
}

export interface Fill {
  readonly holeSite: HoleSite
  readonly node: Node
}

const FROM_ORIGINAL_SHARE = 0.15
/** How often a name is drawn again because it is taken. */
const REDRAWS = 10

export function sampleOf({ hole, fromOriginal }: HoleSite, random: Random): Node {
  return fromOriginal.length > 0 && random.float() < FROM_ORIGINAL_SHARE
    ? random.pick(fromOriginal)
    : hole.sample(random)
}

/** A random member for each hole site, with all names distinct. A gap is left empty half of the time. */
export function draw(root: Node, holeSites: readonly HoleSite[], random: Random): Fill[] {
  const names = new Set(namesIn(root).map(({ hash }) => hash))
  const hasHoles = holeSites.some(replaces)
  return holeSites.flatMap((holeSite) => {
    if (hasHoles && !replaces(holeSite) && random.bool()) return []
    let node = sampleOf(holeSite, random)
    if (!holeSite.hole.isName) return { holeSite, node }
    const isTaken = ({ hash }: Node): boolean => names.has(hash) && hash !== holeSite.sites[0].node.hash
    for (let count = 0; count < REDRAWS && isTaken(node); count++) node = sampleOf(holeSite, random)
    names.add(node.hash)
    return { holeSite, node }
  })
}

export function holeValuesOf(fills: readonly Fill[]): { hole: Node; numericValue: number }[] {
  return fills.map(({ holeSite, node }) => ({
    hole: holeSite.sites[0].node,
    numericValue: node.numericValue ?? 0,
  }))
}

export function countShown(holeSites: readonly HoleSite[]): number {
  return holeSites.filter((holeSite) => replaces(holeSite) && !holeSite.hole.isInvisible).length
}

export function namesIn(root: Node): Node[] {
  return nodesOf(root).filter(({ name }) => name !== undefined)
}

/** The hole site that replaces each node. */
export function byNode(holeSites: readonly HoleSite[]): Map<Node, HoleSite> {
  return new Map(
    holeSites.filter(replaces).flatMap((holeSite) => holeSite.sites.map(({ node }) => [node, holeSite])),
  )
}

/** Whether the hole replaces its sites. Otherwise it inserts children at a gap. */
export function replaces({ gap }: HoleSite): boolean {
  return gap === undefined
}

/** Of two fills for one site, the later counts. */
export function applyFills(root: Node, fills: readonly Fill[], others: readonly Edit[] = []): Edited {
  const edits = fills
    .filter(({ holeSite }) => replaces(holeSite))
    .flatMap(({ holeSite, node }) => holeSite.sites.map(({ path }) => ({ path, node })))
  // Adding to a list moves what comes after, so the deepest and last gaps are filled first.
  const additions = fills
    .flatMap(({ holeSite: { sites, gap }, node }) => (gap === undefined ? [] : [{ ...sites[0], gap, node }]))
    .sort((a, b) => stepsOf(b.path).length - stepsOf(a.path).length || b.gap - a.gap)
  let edited = applyEdits(root, [...edits, ...others])
  for (const { path, gap, node } of additions) {
    const list = nodeAt(edited.root, path) as Node
    const next = applyEdits(edited.root, [
      { path, node: list.withChildren(list.children.toSpliced(gap, 0, ...node.children)) },
    ])
    edited = { root: next.root, rebuilt: [...edited.rebuilt, ...next.rebuilt] }
  }
  if (!fills.some(({ node }) => node.isAbsent)) return edited
  const absent = [...walk(edited.root, (node) => !node.isText)].filter(({ node }) => node.isAbsent)
  const deletions = absent.map(({ path }) => ({ path: path?.parent, node: undefined }))
  return { ...edited, root: applyEdits(edited.root, deletions).root }
}

/** A fill that puts `node` at the site, as if a hole had no other member. */
export function only(site: Site, node: Node): Fill {
  const hole = {
    name: '',
    edgeCases: [node],
    sample: () => node,
    matches: ({ hash }: Node) => hash === node.hash,
  }
  return { holeSite: { sites: [site], hole, fromOriginal: [] }, node }
}
