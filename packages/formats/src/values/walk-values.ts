import { fold, withChangedChildren } from '@boildown/core'
import { Composite, contentOf } from './composite.ts'
import type { ValueNode } from './value-node.ts'

/** All values in it, parents first. `enter` says whether to look inside one. */
export function valuesIn(root: ValueNode, enter = (_: Composite) => true): ValueNode[] {
  const values = [root]
  for (const value of values) {
    if (value instanceof Composite && enter(value))
      for (const child of value.children) values.push(contentOf(child))
  }
  return values
}

/** Changes each node after its children. */
export function mapValues(root: ValueNode, change: (node: ValueNode) => ValueNode): ValueNode {
  return fold<ValueNode, ValueNode>(
    root,
    (node) => (node instanceof Composite ? node.children : []),
    (node, children) => change(withChangedChildren(node, children) as ValueNode),
  )
}

/** With `other` wherever `part` has come to stand. */
export function replaced(root: ValueNode, part: ValueNode, other: ValueNode): ValueNode {
  return mapValues(root, (node) =>
    node.origin === part.origin ? other.movedTo(node.place, node.origin) : node,
  )
}
