import { type Node, nodesOf } from '@boildown/core'
import { Composite } from './composite.ts'
import { Reader } from './read.ts'
import { DATA } from './rules.ts'
import type { ValueNode } from './value-node.ts'

const LARGEST_PORTABLE = 300

/** A sample as a tree. Its objects belong to no realm yet. */
export function newNode(value: unknown): ValueNode {
  return new Reader({ isNew: true }).read({ value, format: 'text' }, DATA)
}

/** Whether a part of the original is small, plain data that means the same in any place. */
export function isPortable(root: Node): boolean {
  const isTied = (node: Node): boolean =>
    node instanceof Composite
      ? node.shape.id !== undefined
      : /^(?:reference|opaque|accessor)$/.test(node.type)
  return root.size <= LARGEST_PORTABLE && !nodesOf(root, (node) => node instanceof Composite).some(isTied)
}
