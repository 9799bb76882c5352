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
    this.#lax = [...lax, { isDeep: true, fillsEmpties: true }].map(reading)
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

  /** The strictest reading that matches the original, and no input that passed. */
  get #whole(): Recogniser | undefined {
    const readings = this.#sound ? [this.#sound, ...this.#lax] : []
    this.#knownWhole ??= {
      recogniser: readings.find((each) => each.find(this.#original) && this.#isSound(each)),
    }
    return this.#knownWhole.recogniser
  }

  find(root: Node): Match | undefined {
    return this.#whole ? this.#whole.find(root) : this.findStrictly(root)
  }

  /** Without a look at the original, which may be large. */
  findStrictly(root: Node): Match | undefined {
    return (this.#sound ?? this.#strict[0]).find(root)
  }

  *falseMatches(): Generator<Match> {
    for (const input of this.#sound === this.#strict[0] ? [] : this.#passed) {
      const match = this.#strict[0].find(input)
      if (match) yield match
    }
  }

  #isSound(recogniser: Recogniser): boolean {
    return recogniser === this.#sound || !this.#passed.some((input) => recogniser.find(input))
  }
}
