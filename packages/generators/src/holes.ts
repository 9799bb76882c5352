// A hole is a part of the choices that is drawn anew. It is offered only where that changes one place in
// the value and nothing else, so that the pattern can be shown and says no more than was tried.
import { applyEdits, type Hole, type Node, nodeAt, type Path, type Random, walk } from '@boildown/core'
import { type Inputs, lazy } from '@boildown/formats'
import { Choice } from './choice.ts'
import { placesIn } from './editor.ts'
import type { Generation } from './generation.ts'
import { clamp } from './integers.ts'
import { inputsOf, readValues } from './show.ts'

/** How many samples it takes to see where a choice shows in the value. */
const PROBE_SAMPLES = 8
const MOST_SWITCHES = 24

/** Gives each choice of the generation its hole. */
export function offerHoles(generation: Generation): void {
  const { choices } = generation
  const read = (run: Generation): Inputs => readValues(run.replay().values, run.measure?.hash === undefined)
  const minimal = lazy(() => read(generation))
  const variantsOf = (path: Path, nodes: Choice[]): Generation[] =>
    nodes
      .map((node) => generation.withChildren([applyEdits(choices, [{ path, node }]).root]))
      .filter((run) => run.isWellFormed())
  const probeSamples = (node: Choice): Choice[] =>
    Array.from({ length: PROBE_SAMPLES }, (_, seed) => drawnFrom(node, seed))

  /** The draws that decide what else is drawn, as an `if` does, each with the part of the value that it decides. */
  const switches = lazy(() =>
    placesIn(choices)
      .filter(({ node }) => node.type === 'draw' || node.type === 'real')
      .slice(0, MOST_SWITCHES)
      .map(({ path, node }) => {
        const others = variantsOf(path, probeSamples(node)).filter(
          ({ alignment, choices: made }) => alignment?.filled || made.size !== choices.size,
        )
        return {
          node,
          decides: nodeAt(minimal(), wayToChange(minimal(), others.slice(0, 2).map(read)).at(-1)),
        }
      }),
  )

  function placeOf(node: Choice, path: Path): Path {
    const [made] = readValues([node.facts.output?.value], false).children
    const way = wayToChange(minimal(), variantsOf(path, probeSamples(node)).map(read))
    const place = way.find((step) => nodeAt(minimal(), step)?.hash === made?.hash)
    const inside = new Set(placesIn(node).map((each) => each.node))
    const isOneOfSeveral =
      place && switches().some((each) => each.decides === nodeAt(minimal(), place) && !inside.has(each.node))
    return isOneOfSeveral ? undefined : place
  }

  function opened(node: Choice, path: Path, parent?: Choice): Choice {
    if (node.facts.isFrozen) return node
    const { output } = node.facts
    // The child of a branch is no hole: it is only one of the alternatives that the generator can put there.
    const isWhole =
      parent && output && parent.type !== 'branch' && !Object.is(parent.facts.output?.value, output.value)
    const place = lazy(() => (isWhole ? placeOf(node, path) : undefined))
    const children = node.children.map((child, index) => opened(child, { parent: path, index }, node))
    return new Choice(
      { ...node.facts, place, holes: () => (place() ? [holeFor(node), ...boundedHoles(node)] : []) },
      children,
    )
  }

  generation.choices = opened(choices, undefined)
}

const drawnFrom = (node: Choice, seed: number): Choice => new Choice({ ...node.facts, seed })

function holeFor(node: Choice): Hole {
  const { min, max } = node.facts
  const ends = node.type === 'draw' ? [node.simplest, min, max].map((value) => node.withValue(value)) : []
  return {
    name: '<generated>',
    edgeCases: node.type === 'list' ? [node.withChildren([])] : ends,
    sample: (random) => drawnFrom(node, random.int(0, 2 ** 30)),
    matches: () => false,
  }
}

interface Bound {
  /** What follows `generated` in the hole's name. */
  readonly condition: string
  has(value: unknown): boolean
}

/** The boundary of a whole number or a list that reduction could not make the simplest. */
function boundOf({ type, facts, value, simplest, children }: Choice): Bound | undefined {
  const made = facts.output?.value
  if (type === 'draw' && made === Number(value) && value !== simplest) {
    const condition =
      value > simplest ? (made === 1 ? ' > 0' : ` ≥ ${made}`) : made === -1 ? ' < 0' : ` ≤ ${made}`
    return { condition, has: (other) => (value > simplest ? Number(other) >= made : Number(other) <= made) }
  }
  const lengthOf = (list: unknown): number =>
    Array.isArray(list) || typeof list === 'string' ? list.length : -1
  if (type !== 'list' || lengthOf(made) !== children.length || children.length <= facts.min) return undefined
  return { condition: `, length ≥ ${children.length}`, has: (other) => lengthOf(other) >= children.length }
}

function boundedHoles(node: Choice): Hole[] {
  const bound = boundOf(node)
  if (!bound) return []
  const { value, simplest, children, facts } = node
  const hole = { name: `<generated${bound.condition}>`, matches: () => false }
  if (node.type === 'list') {
    const sample = (random: Random): Choice => {
      const longest = Math.min(Number(facts.max), children.length + 5)
      const item = (): Choice => drawnFrom(random.pick(children), random.int(0, 2 ** 30))
      return node.withChildren(random.list(children.length, longest, item))
    }
    return [{ ...hole, edgeCases: [], sample }]
  }
  const end = value > simplest ? facts.max : facts.min
  const room = Number(end - value)
  const at = (distance: number): Choice =>
    node.withValue(clamp(value + BigInt(Math.trunc(distance)), facts.min, facts.max))
  // Near the boundary as often as far from it.
  const sample = (random: Random): Choice =>
    at(Math.sign(room) * (Math.abs(room) + 2) ** random.float() - Math.sign(room))
  return room === 0 ? [] : [{ ...hole, edgeCases: [at(Math.sign(room)), node.withValue(end)], sample }]
}

/** The paths from the root down to the deepest node that contains every difference from `others`. */
function wayToChange(root: Node, others: readonly Node[]): Path[] {
  const way: Path[] = []
  let [node, changed] = [root, others.filter(({ hash }) => hash !== root.hash)]
  while (
    changed.length > 0 &&
    !node.isText &&
    changed.every(({ children }) => children.length === node.children.length)
  ) {
    const differing = node.children.filter((child, index) =>
      changed.some(({ children }) => children[index]?.hash !== child.hash),
    )
    const [only] = differing
    if (!only || differing.length > 1) break
    const index = node.children.indexOf(only)
    way.push({ parent: way.at(-1), index })
    changed = changed.map(({ children }) => children[index] as Node)
    node = only
  }
  return way
}

/** A pattern of choices, seen in the value that they make. */
export class ValuePattern {
  readonly #minimal: Inputs
  readonly #holes: { path: Path; name: string; couldBe(value: unknown): boolean }[]

  /** `marked` is the minimal choices with a placeholder for each hole. */
  constructor(minimal: Inputs, marked: Choice) {
    this.#minimal = minimal
    this.#holes = [...walk(marked)].flatMap(({ node }) => {
      const { shownAs: name, place, output } = (node as Choice).facts
      if (!name || !output) return []
      const bound = boundOf(node as Choice)
      const isInBound = (value: unknown): boolean =>
        !bound || !name.includes(bound.condition) || bound.has(value)
      return { path: place?.(), name, couldBe: (value: unknown) => output.couldBe(value) && isInBound(value) }
    })
  }

  shown(): string[] {
    const edits = this.#holes.map(({ path, name }) => ({
      path,
      node: nodeAt(this.#minimal, path)?.placeholder?.(name),
    }))
    return inputsOf(applyEdits(this.#minimal, edits).root).shown()
  }

  matches(values: unknown[]): boolean {
    const input = readValues(values, true)
    const shared = new Map<string, number>()
    const fills = this.#holes.map(({ path, name, couldBe }) => {
      const node = nodeAt(input, path)
      if (!node || !couldBe(input.withChildren([node]).values(globalThis)[0])) return undefined
      if (name.startsWith('<$') && (shared.get(name) ?? node.hash) !== node.hash) return undefined
      shared.set(name, node.hash)
      return { path, node }
    })
    const found = fills.filter((fill) => fill !== undefined)
    return found.length === fills.length && applyEdits(this.#minimal, found).root.hash === input.hash
  }
}
