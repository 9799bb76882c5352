// An object that occurs twice is in the tree once, where it first occurs, and is referred to after that.
import { fold, walk, withChangedChildren } from '@boildown/core'
import { Atom, reference } from './atom.ts'
import { Composite } from './composite.ts'
import type { ValueNode } from './value-node.ts'

export function referredId(node: unknown): number | undefined {
  return node instanceof Atom && node.type === 'reference' ? node.content.id : undefined
}

export function sharedObjects(root: ValueNode): Map<number, Composite> {
  const objects = new Map<number, Composite>()
  for (const { node } of walk(root, (each) => each instanceof Composite)) {
    if (node instanceof Composite && node.shape.id !== undefined) objects.set(node.shape.id, node)
  }
  return objects
}

/** Restores that rule after an edit. An object that went with the edit is taken from `spare`. */
export function relinked(root: ValueNode, spare: ReadonlyMap<number, Composite>): ValueNode {
  const present = sharedObjects(root)
  const seen = new Set<number>()
  const resolve = (node: ValueNode): ValueNode => {
    const id = node instanceof Composite ? node.shape.id : referredId(node)
    if (id === undefined) return node
    if (seen.has(id))
      return node instanceof Composite ? new Atom(reference(id), node.place, node.origin) : node
    seen.add(id)
    return node instanceof Composite
      ? node
      : ((present.get(id) ?? spare.get(id))?.movedTo(node.place) ?? node)
  }
  return fold<{ node: ValueNode }, ValueNode>(
    { node: root },
    (visit) => {
      visit.node = resolve(visit.node)
      return visit.node instanceof Composite ? visit.node.children.map((node) => ({ node })) : []
    },
    ({ node }, children) => withChangedChildren(node, children) as ValueNode,
  )
}

/** Computes all hashes again, since an object is only known to be shared at its second occurrence. */
export function rehashed(root: ValueNode): ValueNode {
  return fold<ValueNode, ValueNode>(
    root,
    (node) => (node instanceof Composite ? node.children : []),
    (node, children) => (node instanceof Composite ? node.withChildren(children) : node),
  )
}
