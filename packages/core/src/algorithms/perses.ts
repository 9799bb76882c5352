// Sun and others' Perses, as the DDSET paper gives it.
import type { Gate, Search } from '../gate.ts'
import { Heap } from '../heap.ts'
import { admits, type Node } from '../node.ts'
import { nodeAt, type Path, walk } from '../tree.ts'

/** A path that follows its node when an earlier sibling is removed. */
interface Place {
  readonly parent: Path
  index: number
  readonly siblings: readonly Place[]
}

/** Replaces each node, the smallest first, by nothing or by the smallest of its own kind inside it. */
export function* perses(gate: Gate): Search<void> {
  const queue = new Heap<Place>()
  function enqueueChildren(parent: Path, node: Node): void {
    const siblings: Place[] = []
    node.children.forEach((child, index) => {
      const place = { parent, index, siblings }
      siblings.push(place)
      queue.push(place, -child.size)
    })
  }

  enqueueChildren(undefined, gate.best)
  for (let path = queue.pop(); path; path = queue.pop()) {
    const node = nodeAt(gate.best, path)
    if (!node) continue
    const attempt = gate.editing()
    if (node.optional && (yield* attempt([{ path, node: undefined }]))) {
      const { index } = path
      for (const sibling of path.siblings) if (sibling.index > index) sibling.index--
      continue
    }
    const { accepted } = gate
    // The paper runs them all and keeps the smallest that fails, which is the first in this order.
    for (const other of compatibleInside(node)) if (yield* attempt([{ path, node: other }])) break
    if (gate.accepted === accepted) enqueueChildren(path, node)
    else queue.push(path, -node.size)
  }
}

function compatibleInside(top: Node): Node[] {
  if (top.sort === undefined) return []
  return [...walk(top, (node) => !node.isText)]
    .map(({ node }) => node)
    .filter((node) => node.size < top.size && node.sort === top.sort && admits(top, node))
    .sort((a, b) => a.size - b.size || a.complexity - b.complexity)
}
