import { type Node, walk } from '@boildown/core'
import { Composite } from './composite.ts'
import { Reader } from './read.ts'
import { DATA } from './rules.ts'
import type { ValueNode } from './value-node.ts'

const LARGEST_LENT = 300

/** A sample as a tree. Its objects belong to no realm yet. */
export function newNode(value: unknown): ValueNode {
  return new Reader({ isNew: true }).read({ value, format: 'text' }, DATA)
}

/** Whether a part of the original is small, plain data that means the same in any place. */
export function isLendable(root: Node): boolean {
  if (root.size > LARGEST_LENT) return false
  for (const { node } of walk(root, (each) => each instanceof Composite)) {
    if (
      node instanceof Composite
        ? node.shape.id !== undefined
        : /^(?:reference|opaque|accessor)$/.test(node.type)
    )
      return false
  }
  return true
}
