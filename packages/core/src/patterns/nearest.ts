import type { Gate, Search } from '../gate.ts'
import type { Granularity, Node } from '../node.ts'
import { admits } from '../node.ts'
import { applyEdits, type Edit, isWellFormed, nodeAt, type Site, walk } from '../tree.ts'

interface Neighbour {
  readonly root: Node
  readonly edit: Edit
  /** Roughly the number of characters that a reader sees change. */
  readonly cost: number
}

/** How many nodes are looked at, at each granularity. */
const REACH = 300
/** A number's neighbour shows a boundary, which says more than any other change. */
const STEP_COST = 0.5
const EXTENSION_COST = 5
const LEAF_COST = 1.25
/** Changing a key or a name costs more, since it is no surprise that the test then passes. */
const NAME_COST = 3.25
/** A deleted part is easier to see than a mangled one, so finer granularities cost more. */
const EXTRA_COSTS: readonly [Granularity, number][] = [
  ['syntax', 0],
  ['layout', 0],
  ['tokens', 1.5],
  ['characters', 4],
]

/**
 * The smallest change to `gate.best` that makes the test pass. A finished reduction has run most
 * of the candidates. Up to `mostRuns` others are run.
 */
export function* nearestPassing(gate: Gate, mostRuns: number): Search<Node | undefined> {
  const hasText = sitesOf(gate.best).some(({ node }) => node.isText)
  const changes = EXTRA_COSTS.slice(0, hasText ? undefined : 1).flatMap(([granularity, extraCost]) => {
    gate.reparse(granularity)
    const root = gate.best
    return sitesOf(root)
      .flatMap(changesAt)
      .map(({ edit, cost }): Neighbour => ({ root, edit, cost: cost + extraCost }))
  })
  const lastRun = gate.runs + mostRuns
  for (const { root, edit, cost } of changes.sort((a, b) => a.cost - b.cost)) {
    const edited = applyEdits(root, [edit])
    // A text with nothing of the minimal one in it says nothing about what fails.
    if (hasText && edited.root.size <= 1 && root.size > 2) continue
    let verdict: string | undefined = gate.verdictOn(edited.root)
    if (!verdict && gate.runs < lastRun && isWellFormed(edited))
      verdict = yield* gate.probe(edited.root, 'generalize')
    if (verdict === 'passes') return edited.root
    const isStep = mostRuns > 0 && verdict === 'fails' && cost === STEP_COST
    const beyond = isStep && (yield* acrossBoundary(gate, root, edit))
    if (beyond) return beyond
  }
  return undefined
}

/** Bisects to a number's boundary. Reduction may stop short of it, since in a text 70000 is simpler than 65536. */
function* acrossBoundary(gate: Gate, root: Node, { path, node }: Edit): Search<Node | undefined> {
  const holding = (numericValue: number): Node =>
    applyEdits(root, [{ path, node: node?.withNumericValue?.(numericValue) ?? node }]).root
  let [passing, other] = [0, node?.numericValue ?? 0]
  const isTowardsZero = Math.abs(other) < Math.abs(nodeAt(root, path)?.numericValue ?? 0)
  if (!isTowardsZero || !Number.isSafeInteger(other) || gate.verdictOn(holding(0)) !== 'passes')
    return undefined
  while (Math.abs(other - passing) > 1) {
    const middle = passing + Math.trunc((other - passing) / 2)
    if ((yield* gate.probe(holding(middle), 'generalize')) === 'passes') passing = middle
    else other = middle
  }
  return holding(passing)
}

/** The first sites of the tree in reverse, since the culprit is more often a value than its key. */
function sitesOf(root: Node): Site[] {
  const sites: Site[] = []
  for (const site of walk(root)) if (sites.push(site) >= REACH) break
  return sites.reverse()
}

function changesAt({ path, node }: Site): Omit<Neighbour, 'root'>[] {
  const change = (other: Node | undefined, cost: number): Omit<Neighbour, 'root'> => ({
    edit: { path, node: other },
    cost,
  })
  const isLeaf = node.children.length === 0
  const leafCost = node.name === undefined ? LEAF_COST : NAME_COST
  const replacements = [
    ...(node.simpler?.() ?? []),
    ...(isLeaf ? (node.holes?.().at(-1)?.edgeCases.slice(0, 2) ?? []) : []),
  ]
  return [
    ...neighboursOf(node).map((other) => change(other, STEP_COST)),
    ...replacements.map((other) => change(other, isLeaf ? leafCost : node.size)),
    ...extensionsOf(node).map((other) => change(other, other.size - node.size + EXTENSION_COST)),
    ...(node.optional ? [change(undefined, node.size + 0.5)] : []),
    ...node.children
      .filter((child) => admits(node, child))
      .map((child) => change(child, node.size - child.size)),
  ]
}

/** The edge cases of a string's holes that are the string with one more character. */
function extensionsOf(node: Node): Node[] {
  const { text, size } = node
  const edgeCases = node.isText && text ? (node.holes?.() ?? []).flatMap((hole) => hole.edgeCases) : []
  return edgeCases.filter((other) => other.size === size + 1 && other.text?.includes(text as string))
}

/** The numbers next to a node's. The one towards zero is first, since reduction met the boundary there. */
function neighboursOf(node: Node): Node[] {
  const { numericValue } = node
  if (numericValue === undefined) return []
  const step = numericValue < 0 ? -1 : 1
  const values = Number.isInteger(numericValue)
    ? [numericValue - step, numericValue + step]
    : [Math.trunc(numericValue)]
  return (numericValue === 0 ? values.reverse() : values).flatMap(
    (each) => node.withNumericValue?.(each) ?? [],
  )
}
