// A pattern's openings as plain JSON. Holes are functions, so each is found again by its name.
import type { Hole } from '../hole.ts'
import type { Node } from '../node.ts'
import { nodeAt, type Path, type Site, stepsOf } from '../tree.ts'
import type { Opening } from './opening.ts'

export interface StoredHoleSite {
  readonly paths: readonly (readonly number[])[]
  readonly name: string
  readonly gap?: number | undefined
  readonly isDistinct?: boolean | undefined
  /** For a hole that an inquiry found: the answers that lead to it. */
  readonly answers?: readonly boolean[]
}

export function sketchOf({ sites, hole, gap, isDistinct }: Opening): StoredHoleSite {
  const sketch = { paths: sites.map(({ path }) => stepsOf(path)), name: hole.name, gap, isDistinct }
  const [{ node }] = sites
  if (offered(node, sketch)) return sketch
  const answers: boolean[] = []
  inquire(node, (member) => {
    answers.push(hole.matches(member))
    return hole.matches(member)
  })
  return { ...sketch, answers }
}

/** Absent when `root` has no such place, or the place no such hole. */
export function restore(root: Node, sketch: StoredHoleSite): Opening | undefined {
  const [first, ...others] = sketch.paths.flatMap((steps): Site | [] => {
    const path = steps.reduce<Path>((parent, index) => ({ parent, index }), undefined)
    const node = nodeAt(root, path)
    return node ? { path, node } : []
  })
  if (!first || others.length + 1 < sketch.paths.length) return undefined
  const { name, gap, isDistinct = false } = sketch
  const answers = sketch.answers?.values()
  const hole = answers
    ? inquire(first.node, () => answers.next().value === true)
    : offered(first.node, sketch)
  if (hole?.name !== name) return undefined
  return { sites: [first, ...others], hole, borrowed: [], isDistinct, ...(gap !== undefined && { gap }) }
}

function offered(node: Node, { name, gap }: StoredHoleSite): Hole | undefined {
  if (gap === undefined) return node.holes?.().find((hole) => hole.name === name)
  return node.surroundings?.().find((each) => each.gap === gap)
}

function inquire(node: Node, fails: (member: Node) => boolean): Hole | undefined {
  const inquiry = node.inquire?.([])
  let step = inquiry?.next()
  while (step && !step.done) step = inquiry?.next(fails(step.value))
  return step?.value
}
