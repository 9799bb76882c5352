import { combineHashes, type Hole, hashText, type Node, type Path } from '@boildown/core'
import { abs, clamp } from './integers.ts'
import { isFraction } from './reals.ts'

/**
 * A `draw` is one random number, and a `real` one that stands for a floating-point number. A `branch`
 * is a draw that decides what its one child is. A `list` holds a loop's iterations. A `group` only
 * keeps its children together.
 */
export type Kind = 'draw' | 'real' | 'branch' | 'list' | 'group'

export interface Facts {
  readonly kind: Kind
  /** Where in the generator it was made, or by what. */
  readonly label: string
  readonly value: bigint
  /** The range of a draw or a branch, or of a list's length. */
  readonly min: bigint
  readonly max: bigint
  /** Choices of one sort can stand in for one another. */
  readonly sort?: string | undefined
  /** Names a hand-written loop. */
  readonly loop?: string | undefined
  /** What a pick chose, so that it can follow its item to another index. */
  readonly item?: string | undefined
  /** The choice is a `bool()` that came out true, which may guard a block. */
  readonly isSelection?: boolean | undefined
  /** The choice was made under `fc.noShrink`. */
  readonly isFrozen?: boolean | undefined
  /** In target choices: draw this part at random, from this seed. */
  readonly seed?: number | undefined
  /** On the root of target choices: fill missing ones with their highest value, where the simplest would recurse. */
  readonly fillsHighest?: boolean | undefined
  /** The value that the generator made of this choice, and a test for the others that it could have made. */
  output?: { readonly value: unknown; couldBe(other: unknown): boolean } | undefined
  readonly holes?: (() => readonly Hole[]) | undefined
  /** For a pattern: where its output stands in the value, and the name of the hole that it has become. */
  readonly place?: (() => Path) | undefined
  readonly shownAs?: string | undefined
}

export const NO_RANGE = { value: 0n, min: 0n, max: 0n }

/** A generator's random choices, as a node of the engine's tree. */
export class Choice implements Node {
  readonly family = 'choice'
  readonly facts: Facts
  readonly children: readonly Choice[]
  readonly size: number
  readonly hash: number
  readonly complexity = 0
  /** Any choice can be deleted, since a replay fills a missing one with the simplest value. */
  readonly optional = true

  constructor(facts: Facts, children: readonly Choice[] = []) {
    this.facts = facts
    this.children = children
    let size = facts.kind === 'group' ? 0 : 1
    let hash = hashText(facts.kind + facts.value)
    for (const child of children) {
      size += child.size
      hash = combineHashes(hash, child.hash)
    }
    this.size = size
    this.hash = hash
  }

  get type(): Kind {
    return this.facts.kind
  }

  get sort(): string | undefined {
    return this.facts.sort
  }

  get value(): bigint {
    return this.facts.value
  }

  get simplest(): bigint {
    return clamp(0n, this.facts.min, this.facts.max)
  }

  /** The choice and all its descendants are as simple as they can be. */
  get isBlank(): boolean {
    const isShortest = this.type !== 'list' || this.children.length <= this.facts.min
    return isShortest && this.value === this.simplest && this.children.every((child) => child.isBlank)
  }

  /** The choice is a whole number, so passes may do arithmetic on it. */
  get isWhole(): boolean {
    return this.type === 'draw' || (this.type === 'real' && !isFraction(this.value))
  }

  /** Its place in the order 0, 1, -1, 2, -2, counted from the simplest value. */
  get rank(): bigint {
    if (this.type === 'list') return BigInt(this.children.length)
    const offset = this.value - this.simplest
    return 2n * abs(offset) - (offset > 0n ? 1n : 0n)
  }

  get numericValue(): number | undefined {
    return this.isWhole ? Number(this.value) : undefined
  }

  withNumericValue(numericValue: number): Choice {
    return this.withValue(BigInt(numericValue))
  }

  withValue(value: bigint): Choice {
    return new Choice({ ...this.facts, value, item: undefined }, this.children)
  }

  withChildren(children: readonly Node[]): Choice {
    return new Choice(this.facts, children as readonly Choice[])
  }

  replacedBy(other: Node): Choice {
    const { facts, children } = other as Choice
    return new Choice({ ...facts, label: this.facts.label }, children)
  }

  placeholder(shownAs: string): Choice {
    return new Choice({ ...this.facts, shownAs }, this.children)
  }

  holes(): readonly Hole[] {
    return this.facts.holes?.() ?? []
  }
}

/** Negative when `a` is the simpler: it has fewer choices, or else the first that differs is simpler. */
export function compareChoices(a: Choice, b: Choice): number {
  if (a.size !== b.size) return a.size - b.size
  const [left, right] = [ranksOf(a), ranksOf(b)]
  const index = left.findIndex((rank, at) => rank !== right[at])
  return index < 0 ? 0 : Number((left[index] ?? 0n) - (right[index] ?? 0n))
}

const knownRanks = new WeakMap<Choice, bigint[]>()

function ranksOf(root: Choice): bigint[] {
  const known = knownRanks.get(root)
  if (known) return known
  const ranks: bigint[] = []
  const pending = [root]
  for (let choice = pending.pop(); choice; choice = pending.pop()) {
    if (choice.type !== 'group') ranks.push(choice.rank)
    for (const child of choice.children.toReversed()) pending.push(child)
  }
  knownRanks.set(root, ranks)
  return ranks
}
