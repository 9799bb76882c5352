// Chooses how loosely a pattern is read: as loosely as the original needs, and no input that passed forbids.
import type { Node } from '../node.ts'
import type { HoleSite } from './hole-site.ts'
import type { PatternIndex } from './pattern-index.ts'
import { type Match, type MatchOptions, Recogniser } from './recogniser.ts'

export interface Evidence {
  /** Gaps at which other children made the test pass. */
  readonly closed: readonly HoleSite[]
  readonly original: Node
  readonly passed: readonly Node[]
}

/** In characters. To look through a larger original would take much of the time limit. */
const LARGEST_SEARCHED = 1_000_000
/** Free text is slower to look through, and has more lax readings. */
const LARGEST_LAX_TEXT = 300_000
/** Comparisons for one input, after which it is taken not to match. Only backtracking gets near them. */
export const STEPS = { forUser: 5_000_000, inOriginal: 400_000, inOthers: 30_000 }

export class Matcher {
  readonly #original: Node
  readonly #passed: readonly Node[]
  /** The pattern as it is written, and then ever stricter. */
  readonly #strict: readonly [Recogniser, ...Recogniser[]]
  readonly #lax: readonly Recogniser[]
  /** The first strict one that matches no input that passed. */
  readonly #sound: Recogniser | undefined
  #knownWhole: { recogniser: Recogniser | undefined } | undefined

  constructor(index: PatternIndex, { closed, original, passed }: Evidence) {
    const reading = (options: MatchOptions): Recogniser => new Recogniser(index, options)
    // Any object that lies deeper lacks the key too.
    const isAtTop = [...index.holeSites.values()].some(({ hole }) => hole.mayBeAbsent)
    this.#strict = [
      reading({ closed, isAtTop, ...(index.hasFreeText && { tokens: 'adjacent' }) }),
      reading({ closed, isAtTop, exactly: 'in texts' }),
      reading({ closed, isAtTop: true }),
      reading({ closed, isAtTop: true, exactly: 'everywhere' }),
      reading({ closed, isAtTop: true, exactly: 'to the letter' }),
    ]
    const lax: MatchOptions[] = index.hasFreeText
      ? [{ tokens: 'adjacent' }, { closed, tokens: 'spread' }, { tokens: 'spread' }, {}, { isDeep: true }]
      : [...(isAtTop ? [{ closed }] : []), {}, { isDeep: true }, { tokens: 'adjacent' }]
    const isTooLarge = index.hasFreeText && original.size > LARGEST_LAX_TEXT
    this.#lax = isTooLarge ? [] : [...lax, { isDeep: true, fillsEmpties: true }].map(reading)
    this.#original = original
    this.#passed = passed
    this.#sound = this.#strict.find((each) => this.#isSound(each))
  }

  get isRefuted(): boolean {
    return this.#sound === undefined
  }

  get isPartial(): boolean {
    return this.#original.size <= LARGEST_SEARCHED && this.#whole === undefined
  }

  /** The strictest reading that matches the original, or may, and matches no input that passed. */
  get #whole(): Recogniser | undefined {
    const readings = this.#sound ? [this.#sound, ...this.#lax] : []
    const matchesOriginal = (each: Recogniser): boolean =>
      each.find(this.#original, STEPS.inOriginal) !== undefined || (each === this.#sound && each.hasGivenUp)
    this.#knownWhole ??= { recogniser: readings.find((each) => matchesOriginal(each) && this.#isSound(each)) }
    return this.#knownWhole.recogniser
  }

  find(root: Node, steps: number): Match | undefined {
    return (this.#whole ?? this.#sound ?? this.#strict[0]).find(root, steps)
  }

  /** Without a look at the original, which may be large. */
  findStrictly(root: Node): Match | undefined {
    return (this.#sound ?? this.#strict[0]).find(root, STEPS.inOthers)
  }

  *falseMatches(): Generator<Match> {
    for (const input of this.#sound === this.#strict[0] ? [] : this.#passed) {
      const match = this.#strict[0].find(input, STEPS.inOthers)
      if (match) yield match
    }
  }

  #isSound(recogniser: Recogniser): boolean {
    // A lax reading is taken only for what it finds in the original, so it gets as long for the others.
    const steps = this.#lax.includes(recogniser) ? STEPS.inOriginal : STEPS.inOthers
    return recogniser === this.#sound || !this.#passed.some((input) => recogniser.find(input, steps))
  }
}
