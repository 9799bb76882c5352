// The orders in which passes visit a tree. Each returns false if it ended at the stall limit.
import { Cursor, type Pass, type PassLimits } from './cursor.ts'
import type { Gate, Search } from './gate.ts'
import { Heap } from './heap.ts'
import type { Node } from './node.ts'
import { deleteSelf } from './passes/delete.ts'
import { type Site, walk } from './tree.ts'

export type Passes = Readonly<Record<string, Pass>>
export type Sweep = (gate: Gate, limits: PassLimits, passes: Passes) => Search<boolean>

const BIG_NODE = 8

const atRoot = (gate: Gate, limits: PassLimits): Cursor => new Cursor(gate, limits, [undefined], gate.best)

/** Every node, the biggest first. */
export const everyNode: Sweep = (gate, limits, passes) => descend(gate, atRoot(gate, limits), passes)

/** Like `everyNode`, but skips big nodes that occur twice. Those are quicker to edit together first. */
export const uniqueNodes: Sweep = (gate, limits, passes) => descend(gate, atRoot(gate, limits), passes, true)

/** For passes that walk the tree themselves. */
export const rootOnly: Sweep = function* (gate, limits, passes) {
  yield* visit(gate, atRoot(gate, limits), passes)
  return true
}

/** Every set of equal subtrees, the biggest first, with each edit made in all of them. */
export const equalNodes: Sweep = function* (gate, limits, passes) {
  const visited = new Set<number>()
  for (let isStale = true; isStale; ) {
    isStale = false
    for (const equals of findEquals(gate)) {
      const [{ node }] = equals
      if (visited.has(node.hash)) continue
      visited.add(node.hash)
      const { accepted } = gate
      const paths = equals.map(({ path }) => path)
      const cursor = new Cursor(gate, limits, paths, node)
      yield* visit(gate, cursor, { deleteSelf })
      if (gate.accepted === accepted && !(yield* descend(gate, cursor, passes))) return false
      isStale = gate.accepted > accepted
      if (isStale) break
    }
  }
  return true
}

function* visit(gate: Gate, cursor: Cursor, passes: Passes): Search<void> {
  for (const [name, pass] of Object.entries(passes)) yield* gate.drive(name, pass(cursor))
}

// A node is queued only when its parent is done with, so no edit moves a node that is waiting.
function* descend(gate: Gate, top: Cursor, passes: Passes, skipsEquals = false): Search<boolean> {
  const queue = new Heap<Cursor>()
  let equal: Node | undefined
  for (let cursor: Cursor | undefined = top; cursor; cursor = queue.pop()) {
    if (gate.stopped || gate.misses > top.limits.maxStall) return false
    if (skipsEquals && areBigAndEqual(cursor.node, queue.peek()?.node)) equal = cursor.node
    if (areBigAndEqual(cursor.node, equal)) continue
    yield* visit(gate, cursor, passes)
    for (const child of cursor.children()) queue.push(child, child.node.size)
  }
  return true
}

function areBigAndEqual(a: Node, b: Node | undefined): boolean {
  return a.size >= BIG_NODE && a.size === b?.size && a.hash === b.hash
}

function findEquals(gate: Gate): [Site, ...Site[]][] {
  const groups = new Map<string, [Site, ...Site[]]>()
  for (const site of walk(gate.best, ({ isBulk }) => !isBulk)) {
    if (site.node.isLayout) continue
    // A string value and a string inside a JSON text can look alike, but no edit fits both.
    const key = `${site.node.family} ${site.node.type} ${site.node.hash}`
    const group = groups.get(key)
    if (group) group.push(site)
    else groups.set(key, [site])
  }
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .sort(([a], [b]) => b.node.size - a.node.size)
}
