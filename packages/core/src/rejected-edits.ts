import { type Change, changeBetween, mayBeKeyword, removedBy, type TokenList, tokenize } from './change.ts'
import type { Node } from './node.ts'

/** Tokenising every candidate of a larger tree would cost more than it saves. */
const LARGEST_SIZE = 2000

/**
 * How a stage treats edits that were rejected before. `retries` tries one again once something else was
 * accepted. `remembers` never does. `infers` also skips edits that a rejection makes unlikely to succeed.
 */
export type RetryPolicy = 'retries' | 'remembers' | 'infers'

interface RejectedEdit extends Change {
  /** The test passed, so the failure needs what was changed. Otherwise the candidate was unresolved. */
  readonly passed: boolean
  /** Only names and layout have changed since the rejection. */
  readonly isFresh: boolean
}

/**
 * The edits that were rejected, by their position in the best tree. The cache by content cannot recognise an
 * edit again once any other part of the input has changed.
 */
export class RejectedEdits {
  readonly #best: Node
  readonly #known: readonly RejectedEdit[]
  #tokenList: TokenList | undefined

  constructor(best: Node, known: readonly RejectedEdit[] = [], tokenList?: TokenList) {
    this.#best = best
    this.#known = known
    this.#tokenList = tokenList
  }

  get #bestTokens(): TokenList {
    this.#tokenList ??= tokenize(this.#best)
    return this.#tokenList
  }

  changeTo(candidate: Node): Change | undefined {
    return this.#best.size > LARGEST_SIZE ? undefined : changeBetween(this.#bestTokens, tokenize(candidate))
  }

  rulesOut(change: Change, retryPolicy: RetryPolicy): boolean {
    const earlier = this.#known.find((rejected) => isSame(rejected, change))
    if (earlier) return earlier.isFresh || retryPolicy !== 'retries'
    if (retryPolicy !== 'infers') return false
    const removed = removedBy(change, this.#bestTokens)
    return this.#known.some((rejected) => takesNeeded(removed, rejected)) || this.#changesKeyword(change)
  }

  with(change: Change, passed: boolean): RejectedEdits {
    const others = this.#known.filter((rejected) => !isSame(rejected, change))
    return new RejectedEdits(this.#best, [...others, { ...change, passed, isFresh: true }], this.#tokenList)
  }

  /** The rejected edits that still apply to a new best tree, moved to their new positions. */
  after(best: Node, change: Change | undefined, isCosmetic: boolean): RejectedEdits {
    if (!change) return new RejectedEdits(best, this.#known)
    const shift = change.inserted.length - (change.end - change.start)
    if (isCosmetic && shift === 0) return this.#renamed(best)
    const moved = this.#known.flatMap((rejected): RejectedEdit | [] => {
      const { start, end } = rejected
      if (end <= change.start) return { ...rejected, isFresh: false }
      if (start >= change.end) return { ...rejected, isFresh: false, start: start + shift, end: end + shift }
      const surrounds = start <= change.start && end >= change.end && end + shift > start
      return surrounds ? { ...rejected, isFresh: false, end: end + shift } : []
    })
    return new RejectedEdits(best, moved)
  }

  #renamed(best: Node): RejectedEdits {
    const tokenList = tokenize(best)
    const names = new Map(this.#bestTokens.tokens.map((token, index) => [token, tokenList.tokens[index]]))
    const known = this.#known.map((rejected) => ({
      ...rejected,
      inserted: rejected.inserted.map((token) => names.get(token) ?? token),
    }))
    return new RejectedEdits(best, known, tokenList)
  }

  /** If replacing each of several words made the candidate unresolved, those words are taken to be keywords. */
  #changesKeyword(change: Change): boolean {
    const swapsWord = ({ start, end, inserted }: Change): boolean =>
      end === start + 1 && inserted.length === 1 && mayBeKeyword(this.#bestTokens, start)
    const keywords = new Set(
      this.#known.filter((each) => !each.passed && swapsWord(each)).map(({ start }) => start),
    )
    return swapsWord(change) && keywords.size > 1 && keywords.has(change.start)
  }
}

function isSame(a: Change, b: Change): boolean {
  return (
    a.start === b.start &&
    a.end === b.end &&
    a.takesBlanks === b.takesBlanks &&
    a.inserted.length === b.inserted.length &&
    a.inserted.every((token, index) => token === b.inserted[index])
  )
}

/** Whether `removed` takes more than, and includes, a part whose deletion made the test pass. */
function takesNeeded(
  removed: readonly [number, number][],
  { start, end, inserted, passed }: RejectedEdit,
): boolean {
  if (!passed || inserted.length > 0) return false
  return removed.some(([from, to]) => from <= start && end <= to && to - from > end - start)
}
