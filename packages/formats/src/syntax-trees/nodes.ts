// Syntax trees that are given as values, in any of ESTree's and Babel's dialects.

// biome-ignore lint/suspicious/noExplicitAny: the fields of a node depend on its type and its dialect
export type TreeNode = { type: string; [field: string]: any }

export const isTreeNode = (value: unknown): value is TreeNode =>
  typeof value === 'object' && value !== null && typeof (value as TreeNode).type === 'string'

/** What a parser adds to a node that is not its syntax. */
export const ANNOTATIONS = new Set(
  `start end loc range raw extra tokens errors original parent
  comments leadingComments trailingComments innerComments`.split(/\s+/),
)

export function childrenOf(node: TreeNode): [key: string, index: number | undefined, child: TreeNode][] {
  return Object.entries(node).flatMap(([key, value]): ReturnType<typeof childrenOf> => {
    if (ANNOTATIONS.has(key)) return []
    if (!Array.isArray(value)) return isTreeNode(value) ? [[key, undefined, value]] : []
    return value.flatMap(
      (item, index): ReturnType<typeof childrenOf> => (isTreeNode(item) ? [[key, index, item]] : []),
    )
  })
}

/** Each once, parents first. */
export function nodesIn(root: TreeNode): Set<TreeNode> {
  const nodes = new Set([root])
  for (const node of nodes) for (const [, , child] of childrenOf(node)) nodes.add(child)
  return nodes
}
