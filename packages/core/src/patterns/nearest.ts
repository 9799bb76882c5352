import type { Gate } from '../gate.ts'
import type { Node } from '../node.ts'
import { applyEdits, type Edit, walk } from '../tree.ts'

/** How many of the smallest nodes are looked at. */
const REACH = 200

/**
 * The smallest change to `gate.best` that is known to pass. It costs no run: a finished reduction
 * has tried them all.
 */
export function nearestPassing(gate: Gate): Node | undefined {
  for (const edit of smallChanges(gate.best)) {
    const { root } = applyEdits(gate.best, [edit])
    if (gate.verdictOn(root) === 'passes') return root
  }
  return undefined
}

/** A value one step away says more about a bug than a missing part does, so those come first. */
function* smallChanges(root: Node): Generator<Edit> {
  const sites = [...walk(root)]
    .reverse()
    .sort((a, b) => a.node.size - b.node.size)
    .slice(0, REACH)
  for (const { path, node } of sites) {
    if (node.amount && node.withAmount)
      yield { path, node: node.withAmount(node.amount - Math.sign(node.amount)) }
  }
  for (const { path, node } of sites) {
    const simpler = node.simpler?.() ?? []
    if (node.children.length === 0) for (const other of simpler) yield { path, node: other }
  }
  for (const { path, node } of sites) {
    if (node.optional) yield { path, node: undefined }
    for (const other of node.simpler?.() ?? []) yield { path, node: other }
  }
}
