import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import { admits, type Node } from '../node.ts'
import { deleteChildren } from './delete.ts'

/** For one place, `REACH` descendants are looked at, and the next two constants say how many are tried. */
const REACH = 200
const NEAREST_TRIED = 4
const DEEP_TRIED = 12

/** For wrappers that do not matter: `if (a) { culprit }`, `{ data: { data: culprit } }`. */
export function* hoistNearest(cursor: Cursor): Proposals {
  const { sort } = cursor.node
  if (sort === undefined) return
  const place = cursor.node
  const fits = (node: Node): boolean => node.sort === sort && admits(place, node)
  const nearest = (node: Node): Node[] => descendants(node, fits, false).sort((a, b) => b.size - a.size)

  // The stride doubles while it succeeds, so a chain of n wrappers costs about log n runs.
  for (let stride = 1; ; ) {
    let candidates = nearest(cursor.node).slice(0, NEAREST_TRIED)
    for (let step = 1; step < stride && candidates[0]; step++) candidates = nearest(candidates[0]).slice(0, 1)
    if (yield cursor.offer(candidates)) {
      yield* deleteChildren(cursor)
      stride *= 2
    } else if (stride > 1) stride = 1
    else return
  }
}

/** For a culprit that fails only once all that lies between is gone, or that is of another sort. */
export function* hoistDeep(cursor: Cursor): Proposals {
  if (cursor.node.sort === undefined) return
  const candidates = (place: Node): Node[] =>
    descendants(place, (node) => admits(place, node), true)
      .sort((a, b) => b.size - a.size)
      .slice(0, DEEP_TRIED)
  while (yield cursor.offer(candidates(cursor.node)));
}

function descendants(top: Node, fits: (node: Node) => boolean, passThrough: boolean): Node[] {
  const found: Node[] = []
  // Nothing inside a text fits a place outside it, and looking would parse it.
  const inside = (node: Node, most: number): Node[] => (node.isText ? [] : node.children.slice(0, most))
  const queue = inside(top, REACH)
  for (const node of queue) {
    const isFit = fits(node)
    if (isFit) found.push(node)
    if (passThrough || !isFit) queue.push(...inside(node, REACH - queue.length))
  }
  return found
}
