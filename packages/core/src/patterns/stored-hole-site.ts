// A pattern's hole sites as plain JSON. A hole has functions, so it is stored by name and looked up again.
import type { Hole, Node } from '../node.ts'
import { nodeAt, type Path, type Site, stepsOf } from '../tree.ts'
import type { HoleSite } from './hole-site.ts'

export interface StoredHoleSite {
  readonly paths: readonly (readonly number[])[]
  readonly name: string
  readonly gap?: number | undefined
  readonly isDistinct?: boolean | undefined
  /** For a hole that `searchHole` found: the answers that lead that search to it again. */
  readonly answers?: readonly boolean[]
}

export function toStored({ sites, hole, gap, isDistinct }: HoleSite): StoredHoleSite {
  const stored = { paths: sites.map(({ path }) => stepsOf(path)), name: hole.name, gap, isDistinct }
  const [{ node }] = sites
  if (offered(node, stored)) return stored
  const answers: boolean[] = []
  searchHole(node, (member) => {
    answers.push(hole.matches(member))
    return hole.matches(member)
  })
  return { ...stored, answers }
}

/** Undefined if `root` has no such site, or the site offers no such hole. */
export function restore(root: Node, stored: StoredHoleSite): HoleSite | undefined {
  const [first, ...others] = stored.paths.flatMap((steps): Site | [] => {
    const path = steps.reduce<Path>((parent, index) => ({ parent, index }), undefined)
    const node = nodeAt(root, path)
    return node ? { path, node } : []
  })
  if (!first || others.length + 1 < stored.paths.length) return undefined
  const { name, gap, isDistinct = false } = stored
  const answers = stored.answers?.values()
  const hole = answers
    ? searchHole(first.node, () => answers.next().value === true)
    : offered(first.node, stored)
  if (hole?.name !== name) return undefined
  return { sites: [first, ...others], hole, fromOriginal: [], isDistinct, ...(gap !== undefined && { gap }) }
}

function offered(node: Node, { name, gap }: StoredHoleSite): Hole | undefined {
  if (gap === undefined) return node.holes?.().find((hole) => hole.name === name)
  return node.surroundings?.().find((each) => each.gap === gap)
}

function searchHole(node: Node, fails: (member: Node) => boolean): Hole | undefined {
  const search = node.searchHole?.([])
  let step = search?.next()
  while (step && !step.done) step = search?.next(fails(step.value))
  return step?.value
}
