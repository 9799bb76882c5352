import {
  applyEdits,
  childSites,
  type Edit,
  type Gate,
  nodeAt,
  type Path,
  type Try,
  walk,
} from '@boildown/core'
import { Choice } from './choice.ts'
import type { Generation } from './generation.ts'

export interface ChoiceSite {
  readonly path: Path
  readonly node: Choice
}

/** GReduce's strategies: how removals are searched, and what is done when a removal causes a mismatch. */
export interface Strategies {
  readonly trace: 'tree' | 'sequence'
  readonly alignment: 'halt' | 'bypass' | 're-align'
}

export const set = ({ path, node }: ChoiceSite, value: bigint): Edit => ({
  path,
  node: node.withValue(value),
})

export const put = ({ path }: ChoiceSite, node: Choice | undefined): Edit => ({ path, node })

export const itemsOf = (site: ChoiceSite): ChoiceSite[] => childSites(site) as ChoiceSite[]

/** Every choice under `root` that may be changed, in the order in which they were made. */
export function placesIn(root: Choice): ChoiceSite[] {
  const isOpen = (node: unknown): boolean => !(node as Choice).facts.isFrozen
  return [...walk(root, isOpen)].filter(({ node }) => isOpen(node)) as ChoiceSite[]
}

/** Edits and replays the best choices for the passes. Only what is offered costs a run of the test. */
export class ChoiceEditor {
  readonly strategies: Strategies
  /** For each hand-written loop: where its count is drawn, and by how much that exceeds its length. */
  readonly loopCounters = new Map<string, { label?: string; excess?: bigint; misses: number }>()
  /** How many choices have been replayed. */
  work = 0
  readonly #gate: Gate
  readonly #frozen: number[]
  #listed: { of: Choice; places: ChoiceSite[]; draws: ChoiceSite[] } | undefined

  constructor(gate: Gate, strategies: Strategies) {
    this.#gate = gate
    this.strategies = strategies
    this.#frozen = frozenIn(this.best.choices)
  }

  get best(): Generation {
    return this.#gate.best as Generation
  }

  get places(): ChoiceSite[] {
    return this.#list().places
  }

  /** The draws that have more than one whole number to choose from. */
  get draws(): ChoiceSite[] {
    return this.#list().draws
  }

  /** The wanted sites in order. After an accepted candidate, it goes on from the same index in the new tree. */
  *each(isWanted: (node: Choice) => boolean): Generator<ChoiceSite> {
    for (let index = 0; index < this.places.length; index++) {
      const place = this.places[index]
      if (place && isWanted(place.node)) yield place
    }
  }

  /** What stands in that place now, if it is still of the same kind. */
  refresh({ path, node: before }: ChoiceSite): ChoiceSite | undefined {
    const node = nodeAt(this.best.choices, path) as Choice | undefined
    return node?.type === before.type ? { path, node } : undefined
  }

  /** Runs the generator on the best choices with these edits. Undefined if it makes no value. */
  replay(edits: readonly Edit[], fillsHighest = false): Generation | undefined {
    const { facts, children } = applyEdits(this.best.choices, edits).root as Choice
    const generation = this.best.withChildren([new Choice({ ...facts, fillsHighest }, children)])
    this.work += this.best.choices.size
    return generation.isWellFormed() && this.#keepsFrozen(generation) ? generation : undefined
  }

  *offer(...candidates: (readonly Edit[])[]): Try {
    for (const edits of candidates) yield* this.offerReplayed([this.replay(edits)])
  }

  *offerReplayed(generations: Iterable<Generation | undefined>): Try {
    for (const node of generations) if (node) yield [{ path: undefined, node }]
  }

  #list(): { places: ChoiceSite[]; draws: ChoiceSite[] } {
    const { choices } = this.best
    if (this.#listed?.of === choices) return this.#listed
    const places = placesIn(choices)
    const draws = places.filter(({ node }) => node.isWhole && node.facts.min < node.facts.max)
    this.#listed = { of: choices, places, draws }
    return this.#listed
  }

  /** A frozen part may be deleted with its parent, but is never changed or reordered. */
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
