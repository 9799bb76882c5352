// Perses, as Sun, Li, Zhang, Gu and Su give it in "Perses: Syntax-Guided Program Reduction" (ICSE 2018).
import type { Gate, Search } from '../gate.ts'
import { Heap } from '../heap.ts'
import { admits, type Node } from '../node.ts'
import { childSites, nodeAt, type Path } from '../tree.ts'
import { ddmin } from './ddmin.ts'

/** The bound of the paper's breadth-first search for replacements. */
const DEEPEST = 4

/** Takes the largest node first: replaces it by a compatible one from inside it, or else runs ddmin on its list. */
export function* perses(gate: Gate): Search<void> {
  const queue = new Heap<{ path: Path }>()
  queue.push({ path: undefined }, 0)
  // A node is queued only when its parent is done with, so no edit moves a node that is waiting.
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { path } = next
    const node = nodeAt(gate.best, path) as Node
    if (yield* replace(gate, path, node)) {
      queue.push(next, node.size)
      continue
    }
    const items = childSites({ path, node }).filter((site) => site.node.optional)
    yield* ddmin(
      items.map((site) => ({ path: site.path, node: undefined })),
      gate.editing(),
    )
    for (const child of childSites({ path, node: nodeAt(gate.best, path) as Node }))
      queue.push(child, child.node.size)
  }
}

function* replace(gate: Gate, path: Path, node: Node): Search<boolean> {
  const attempt = gate.editing()
  const { accepted } = gate
  // The paper runs them all and keeps the smallest that fails, which is the first in this order.
  for (const other of nearestCompatible(node)) if (yield* attempt([{ path, node: other }])) break
  return gate.accepted > accepted
}

function nearestCompatible(top: Node): Node[] {
  const found: Node[] = []
  let level = top.sort === undefined ? [] : [top]
  for (let depth = 0; depth < DEEPEST; depth++) {
    const below = level.flatMap((node) => (node.isText ? [] : node.children))
    for (const node of below) if (admits(top, node)) found.push(node)
    level = below.filter((node) => !admits(top, node))
  }
  return found.sort((a, b) => a.size - b.size || a.complexity - b.complexity)
}
