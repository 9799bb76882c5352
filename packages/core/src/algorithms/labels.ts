// Presents the engine's tree as the labelled tree that GTR works on.
import type { Node } from '../node.ts'

export function labelOf(node: Node): string {
  return node.label ?? node.type
}

/** The children, without the keywords and punctuation between them. */
export function partsOf(node: Node): readonly Node[] {
  return node.isSpliced ? node.children.filter((child) => child.isSpliced) : node.children
}
