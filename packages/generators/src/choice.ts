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
  /** A true `bool()`, which may guard a block. */
  readonly isSelection?: boolean | undefined
  /** Under `noShrink`. */
  readonly isFrozen?: boolean | undefined
  /** In a guide: draw this part anew, from this seed. */
  readonly seed?: number | undefined
  /** On a guide's root: make up missing choices as high as they can be, where the simplest would mean more work. */
  readonly inventsHighest?: boolean | undefined
  /** What the generator made of it, and a test for what else it could have made. */
  output?: { readonly value: unknown; couldBe(other: unknown): boolean } | undefined
  readonly holes?: (() => readonly Hole[]) | undefined
  /** For a pattern: where its output stands in the value, and the name of the hole that it has become. */
  readonly place?: (() => Path) | undefined
  readonly shownAs?: string | undefined
}

export const NO_RANGE = { value: 0n, min: 0n, max: 0n }

/** A generator's random choices, as a node of the engine's tree. */
export class Choice implements Node {
  readonly facts: Facts
  readonly children: readonly Choice[]
  readonly size: number
  readonly hash: number
  readonly roughness = 0
  /** The generator makes up the simplest choice for any that is missing. */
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

  /** Nothing in it could be simpler. */
  get isBlank(): boolean {
    const isShortest = this.type !== 'list' || this.children.length <= this.facts.min
    return isShortest && this.value === this.simplest && this.children.every((child) => child.isBlank)
  }

  /** A draw that arithmetic makes sense on. */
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
