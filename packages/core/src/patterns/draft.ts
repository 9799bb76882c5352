// A pattern in the making. DDSET finds its holes, around the variables of a condition if it has one.
import type { Search } from '../gate.ts'
import type { Hole, Node } from '../node.ts'
import { childSites } from '../tree.ts'
import { findHoles, LARGEST_PATTERN, MOST_HOLES } from './abstraction.ts'
import { check, type Samples } from './check.ts'
import type { GeneralizerContext } from './context.ts'
import { byNode, countShown, type Fill, type HoleSite } from './hole-site.ts'
import { isolate, type Refutation, revise } from './isolation.ts'
import { Pattern } from './pattern.ts'
import { markDistinctNames, shareEqualParts } from './relations.ts'
import { findOpenGaps } from './surroundings.ts'

const MOST_CHECKS = 6
const MOST_FALSE_MATCHES = 3

export interface Checked {
  readonly pattern: Pattern
  readonly samples: Samples
  readonly context: GeneralizerContext
}

export class Draft {
  readonly context: GeneralizerContext
  #holeSites: HoleSite[] = []
  readonly #triedGroups = new Set<string>()
  #hasSurroundings = false

  constructor(context: GeneralizerContext) {
    this.context = context
  }

  get holes(): Map<Node, Hole> {
    return new Map([...byNode(this.#holeSites)].map(([node, { hole }]) => [node, hole]))
  }

  pattern(holeSites = this.#holeSites): Pattern {
    const { root, gate, closed, condition } = this.context
    const { passed, original } = gate
    return new Pattern(root, holeSites, { closed, original, passed }, condition)
  }

  get isReadable(): boolean {
    return countShown(this.#holeSites) <= MOST_HOLES && this.pattern().shown().size <= LARGEST_PATTERN
  }

  *findHoles(): Search<void> {
    const { context } = this
    this.#holeSites = yield* findHoles(context, childSites({ path: undefined, node: context.root }), [])
    yield* this.#isolate()
  }

  *findSurroundings(): Search<void> {
    if (this.#hasSurroundings || !this.isReadable) return
    this.#hasSurroundings = true
    const gaps = yield* findOpenGaps(this.context, this.#holeSites)
    this.#holeSites = yield* isolate(this.context, [...this.#holeSites, ...gaps], [])
  }

  /** Narrows the holes until fresh samples fail. Gives a refutation if it is the condition that is wrong. */
  *check(): Search<Checked | Refutation | undefined> {
    const { context } = this
    yield* this.findSurroundings()
    for (let round = 0; round < MOST_CHECKS && !context.gate.stopped && this.isReadable; round++) {
      if (!context.condition && this.#holeSites.every(({ hole }) => hole.isInvisible)) break
      if (this.#restsOnAbsence) break
      const pattern = this.pattern(yield* markDistinctNames(context, this.#holeSites))
      const result =
        (yield* this.#refutationBy(pattern)) ??
        (pattern.isRefuted ? undefined : yield* check(context, pattern))
      if (!result) break
      if ('run' in result) return { pattern, samples: result, context }

      const own = this.#ownFills(result.fills)
      const variables = result.fills.filter(({ holeSite }) => context.condition?.holeSites.includes(holeSite))
      if (variables.length > 0 && (yield* context.run(variables)) !== 'fails')
        return { ...result, fills: variables }
      this.#holeSites = yield* revise(context, this.#holeSites, { ...result, fills: own }, variables)
      yield* this.#isolate()
    }
    return undefined
  }

  /** An empty list fails and nothing was seen to pass, so the list may lack an item that no sample has either. */
  get #restsOnAbsence(): boolean {
    const isEmptyList = ({ type, children }: Node): boolean => type === 'array' && children.length === 0
    return this.context.gate.passed.length === 0 && [...this.holes.keys()].some(isEmptyList)
  }

  /** The fills of holes, by this draft's own hole sites, of which a pattern has marked copies. */
  #ownFills(fills: readonly Fill[]): Fill[] {
    return fills.flatMap((fill) => {
      const holeSite = this.#holeSites.find(
        ({ sites, gap }) => sites === fill.holeSite.sites && gap === fill.holeSite.gap,
      )
      return holeSite ? { ...fill, holeSite } : []
    })
  }

  /** Where an input that passed matches, its parts in the holes may show which hole is wrong. */
  *#refutationBy(pattern: Pattern): Search<Refutation | undefined> {
    let left = MOST_FALSE_MATCHES
    for (const { fills } of pattern.falseMatches()) {
      if (fills.length > 0 && (yield* this.context.run(fills)) === 'passes')
        return { fills, result: 'passes' }
      if (--left === 0) break
    }
    return undefined
  }

  *#isolate(): Search<void> {
    // When a shared hole is refuted, smaller groups of its parts may hold, so repeat until none is new.
    for (let shared: HoleSite[] | undefined; shared?.length !== 0 && this.isReadable; ) {
      this.#holeSites = yield* isolate(this.context, [...this.#holeSites, ...(shared ?? [])], [])
      shared = yield* shareEqualParts(this.context, this.#holeSites, this.#triedGroups)
    }
  }
}
