import { applyEdits, type Edit, type Gate, nodeAt, type Path, type Try, walk } from '@boildown/core'
import { Choice } from './choice.ts'
import type { Generation } from './generation.ts'

export interface Place {
  readonly path: Path
  readonly node: Choice
}

/** The paper's strategies: how removals are searched, and what is done when one does not fit. */
export interface Strategies {
  readonly trace: 'tree' | 'sequence'
  readonly alignment: 'halt' | 'bypass' | 're-align'
}

export const set = ({ path, node }: Place, value: bigint): Edit => ({ path, node: node.withValue(value) })

export const put = ({ path }: Place, node: Choice | undefined): Edit => ({ path, node })

export const itemsOf = ({ path, node }: Place): Place[] =>
  node.children.map((child, index) => ({ path: { parent: path, index }, node: child }))

/** Every choice under `root` that may be changed, in the order in which they were made. */
export function placesIn(root: Choice): Place[] {
  const isOpen = (node: unknown): boolean => !(node as Choice).facts.isFrozen
  return [...walk(root, isOpen)].filter(({ node }) => isOpen(node)) as Place[]
}

/** What the passes work with. Running the generator is free: only what is offered costs a run of the test. */
export class Workbench {
  readonly strategies: Strategies
  /** For each hand-written loop: where its count is drawn, and by how much that exceeds its length. */
  readonly habits = new Map<string, { label?: string; excess?: bigint; misses: number }>()
  /** How many choices have been replayed. */
  work = 0
  readonly #gate: Gate
  readonly #frozen: number[]
  #listed: { of: Choice; places: Place[]; draws: Place[] } | undefined

  constructor(gate: Gate, strategies: Strategies) {
    this.#gate = gate
    this.strategies = strategies
    this.#frozen = frozenIn(this.best.choices)
  }

  get best(): Generation {
    return this.#gate.best as Generation
  }

  get places(): Place[] {
    return this.#list().places
  }

  /** The draws that have more than one whole number to choose from. */
  get draws(): Place[] {
    return this.#list().draws
  }

  /** Goes on from the same position when an accepted candidate has changed the tree. */
  *each(isWanted: (node: Choice) => boolean): Generator<Place> {
    for (let index = 0; index < this.places.length; index++) {
      const place = this.places[index]
      if (place && isWanted(place.node)) yield place
    }
  }

  /** What stands in that place now, if it is still of the same kind. */
  refresh({ path, node: before }: Place): Place | undefined {
    const node = nodeAt(this.best.choices, path) as Choice | undefined
    return node?.type === before.type ? { path, node } : undefined
  }

  /** Runs the generator on the best choices with these edits. Undefined if it makes no value. */
  replay(edits: readonly Edit[], inventsHighest = false): Generation | undefined {
    const { facts, children } = applyEdits(this.best.choices, edits).root as Choice
    const generation = this.best.withChildren([new Choice({ ...facts, inventsHighest }, children)])
    this.work += this.best.choices.size
    return generation.isWellFormed() && this.#keepsFrozen(generation) ? generation : undefined
  }

  *offer(...candidates: (readonly Edit[])[]): Try {
    for (const edits of candidates) yield* this.offerReplayed([this.replay(edits)])
  }

  *offerReplayed(generations: Iterable<Generation | undefined>): Try {
    for (const node of generations) if (node) yield [{ path: undefined, node }]
  }

  #list(): { places: Place[]; draws: Place[] } {
    const { choices } = this.best
    if (this.#listed?.of === choices) return this.#listed
    const places = placesIn(choices)
    const draws = places.filter(({ node }) => node.isWhole && node.facts.min < node.facts.max)
    this.#listed = { of: choices, places, draws }
    return this.#listed
  }

  /** A frozen part may go with what holds it, but never changes or swaps places. */
  #keepsFrozen({ choices }: Generation): boolean {
    if (this.#frozen.length === 0) return true
    let next = 0
    return frozenIn(choices).every((hash) => {
      next = this.#frozen.indexOf(hash, next) + 1
      return next > 0
    })
  }
}

function frozenIn(root: Choice): number[] {
  return [...walk(root)].filter(({ node }) => (node as Choice).facts.isFrozen).map(({ node }) => node.hash)
}
