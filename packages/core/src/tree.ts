// Walking and editing trees. Nothing here recurses, since an input may be very deep.
import type { Node } from './node.ts'

/** The way down to a node, last step first. The root's path is `undefined`. */
export type Path = { readonly parent: Path; readonly index: number } | undefined

export interface Site {
  readonly path: Path
  readonly node: Node
}

/** Puts `node` at `path`. With no `node`, it deletes what is there, if that is optional. */
export interface Edit {
  readonly path: Path
  readonly node: Node | undefined
}

export function stepsOf(path: Path): number[] {
  const steps: number[] = []
  for (let step = path; step; step = step.parent) steps.push(step.index)
  return steps.reverse()
}

export function nodeAt(root: Node, path: Path): Node | undefined {
  return stepsOf(path).reduce<Node | undefined>((node, index) => node?.children[index], root)
}

export function childSites({ path, node }: Site): Site[] {
  return node.children.map((child, index) => ({ path: { parent: path, index }, node: child }))
}

/** Parents before children, left to right. `enter` is asked after a site was yielded. */
export function* walk(root: Node, enter: (node: Node) => boolean = () => true, path?: Path): Generator<Site> {
  const pending: Site[] = [{ path, node: root }]
  for (let site = pending.pop(); site; site = pending.pop()) {
    yield site
    if (enter(site.node)) for (const child of childSites(site).reverse()) pending.push(child)
  }
}

/** The nodes that `walk` visits. */
export function nodesOf(root: Node, enter?: (node: Node) => boolean): Node[] {
  return Array.from(walk(root, enter), ({ node }) => node)
}

export interface Edited {
  readonly root: Node
  /** The replacements and all their ancestors. */
  readonly rebuilt: readonly Node[]
}

interface Branch {
  readonly node: Node
  readonly below: Map<number, Branch>
  edit?: Edit
  result?: Node | undefined
}

/** Applies all edits at once. One that lies inside another, or leads nowhere, is dropped. */
export function applyEdits(root: Node, edits: readonly Edit[]): Edited {
  const trunk: Branch = { node: root, below: new Map() }
  const branches = [trunk]
  const descend = (parent: Branch | undefined, index: number): Branch | undefined => {
    const node = parent?.node.children[index]
    if (!parent || !node) return undefined
    const known = parent.below.get(index)
    if (known) return known
    const branch: Branch = { node, below: new Map() }
    parent.below.set(index, branch)
    branches.push(branch)
    return branch
  }
  for (const edit of edits) {
    const branch = stepsOf(edit.path).reduce(descend, trunk)
    if (branch) branch.edit = edit
  }
  for (const branch of branches.reverse()) branch.result = rebuild(branch)
  return { root: trunk.result ?? root, rebuilt: branches.flatMap(({ result }) => result ?? []) }
}

function rebuild({ node, below, edit }: Branch): Node | undefined {
  if (edit?.node) return node.replacedBy(edit.node)
  if (edit) return node.optional ? undefined : node
  if (below.size === 0) return node
  const children: (Node | undefined)[] = [...node.children]
  for (const [index, { result }] of below) children[index] = result
  return node.withChildren(children.filter((child) => child !== undefined))
}

export function isWellFormed({ rebuilt }: Edited): boolean {
  return rebuilt.every((node) => node.isWellFormed?.() ?? true)
}

/** Computes a result for each node from those of the children that `childrenOf` gives it. */
export function fold<N, R>(
  root: N,
  childrenOf: (node: N) => readonly N[],
  combine: (node: N, results: R[]) => R,
): R {
  const ancestors: { node: N; children: readonly N[]; results: R[] }[] = []
  let frame = { node: root, children: childrenOf(root), results: [] as R[] }
  for (;;) {
    if (frame.results.length < frame.children.length) {
      const node = frame.children[frame.results.length] as N
      ancestors.push(frame)
      frame = { node, children: childrenOf(node), results: [] }
      continue
    }
    const result = combine(frame.node, frame.results)
    const parent = ancestors.pop()
    if (!parent) return result
    parent.results.push(result)
    frame = parent
  }
}

/** Keeps the node itself when no child changed, so that untouched subtrees stay shared. */
export function withChangedChildren(node: Node, children: readonly Node[]): Node {
  return children.every((child, index) => child === node.children[index]) ? node : node.withChildren(children)
}
