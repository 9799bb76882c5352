// The orders in which passes visit a tree. Each returns false when it ran out of patience.
import { type Allowance, Focus, type Pass } from './focus.ts'
import type { Gate, Search } from './gate.ts'
import { Heap } from './heap.ts'
import type { Node } from './node.ts'
import { deleteSelf } from './passes/delete.ts'
import { type Site, walk } from './tree.ts'

export type Passes = Readonly<Record<string, Pass>>
export type Sweep = (gate: Gate, allowance: Allowance, passes: Passes) => Search<boolean>

const BIG_TWIN = 8

/** Every node, the biggest first. */
export const everyNode: Sweep = (gate, allowance, passes) =>
  descend(gate, new Focus(gate, allowance, [undefined], gate.best), passes)

/** The same, but for big nodes that have an equal. Those are quicker to edit together first. */
export const uniqueNodes: Sweep = (gate, allowance, passes) =>
  descend(gate, new Focus(gate, allowance, [undefined], gate.best), passes, true)

/** For passes that walk the tree themselves. */
export const rootOnly: Sweep = function* (gate, allowance, passes) {
  yield* visit(gate, new Focus(gate, allowance, [undefined], gate.best), passes)
  return true
}

/** Every set of equal subtrees, the biggest first, with each edit made in all of them. */
export const equalNodes: Sweep = function* (gate, allowance, passes) {
  const visited = new Set<number>()
  for (let isStale = true; isStale; ) {
    isStale = false
    for (const twins of findTwins(gate)) {
      const [{ node }] = twins
      if (visited.has(node.hash)) continue
      visited.add(node.hash)
      const { accepted } = gate
      const paths = twins.map(({ path }) => path)
      const focus = new Focus(gate, allowance, paths, node)
      yield* visit(gate, focus, { deleteSelf })
      if (gate.accepted === accepted && !(yield* descend(gate, focus, passes))) return false
      isStale = gate.accepted > accepted
      if (isStale) break
    }
  }
  return true
}

function* visit(gate: Gate, focus: Focus, passes: Passes): Search<void> {
  for (const [name, pass] of Object.entries(passes)) yield* gate.drive(name, pass(focus))
}

// A node is queued only when its parent is done with, so no edit moves a node that is waiting.
function* descend(gate: Gate, top: Focus, passes: Passes, skipsTwins = false): Search<boolean> {
  const queue = new Heap<Focus>()
  let twin: Node | undefined
  for (let focus: Focus | undefined = top; focus; focus = queue.pop()) {
    if (gate.stopped || gate.misses > top.allowance.patience) return false
    if (skipsTwins && areBigTwins(focus.node, queue.peek()?.node)) twin = focus.node
    if (areBigTwins(focus.node, twin)) continue
    yield* visit(gate, focus, passes)
    for (const child of focus.children()) queue.push(child, child.node.size)
  }
  return true
}

function areBigTwins(a: Node, b: Node | undefined): boolean {
  return a.size >= BIG_TWIN && a.size === b?.size && a.hash === b.hash
}

function findTwins(gate: Gate): [Site, ...Site[]][] {
  const groups = new Map<string, [Site, ...Site[]]>()
  for (const site of walk(gate.best)) {
    if (site.node.isLayout) continue
    // A string value and a string inside a JSON text can look alike, but no edit fits both.
    const key = `${site.node.constructor.name} ${site.node.type} ${site.node.hash}`
    const group = groups.get(key)
    if (group) group.push(site)
    else groups.set(key, [site])
  }
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .sort(([a], [b]) => b.node.size - a.node.size)
}
