import { type Change, changeBetween, mayBeKeyword, removedBy, type Spelling, spell } from './change.ts'
import type { Node } from './node.ts'

/** Spelling out every candidate of a larger tree would cost more than it saves. */
const LARGEST_SIZE = 2000

/**
 * How much a stage makes of earlier refusals. One that `retries` makes an edit again once something
 * else has gone. One that `remembers` does not. One that `infers` also leaves out edits that a refusal
 * makes unlikely.
 */
export type Trust = 'retries' | 'remembers' | 'infers'

interface Refusal extends Change {
  /** The test passed, so the failure needed what was changed. Otherwise the test could not use the candidate. */
  readonly passed: boolean
  /** Nothing but names and layout has changed since. */
  readonly isFresh: boolean
}

/**
 * The edits that were refused, by their place in the best tree. A cache by content forgets them all
 * with each gain, however far away that was.
 */
export class Refusals {
  private readonly best: Node
  private readonly known: readonly Refusal[]
  private spelling: Spelling | undefined

  constructor(best: Node, known: readonly Refusal[] = [], spelling?: Spelling) {
    this.best = best
    this.known = known
    this.spelling = spelling
  }

  private get spelt(): Spelling {
    this.spelling ??= spell(this.best)
    return this.spelling
  }

  changeTo(candidate: Node): Change | undefined {
    return this.best.size > LARGEST_SIZE ? undefined : changeBetween(this.spelt, spell(candidate))
  }

  rulesOut(change: Change, trust: Trust): boolean {
    const earlier = this.known.find((refusal) => isSame(refusal, change))
    if (earlier) return earlier.isFresh || trust !== 'retries'
    if (trust !== 'infers') return false
    const removed = removedBy(change, this.spelt)
    return this.known.some((refusal) => takesNeeded(removed, refusal)) || this.respellsKeyword(change)
  }

  with(change: Change, passed: boolean): Refusals {
    const others = this.known.filter((refusal) => !isSame(refusal, change))
    return new Refusals(this.best, [...others, { ...change, passed, isFresh: true }], this.spelling)
  }

  /** Carries over to a new best tree those that its `change` did not touch. */
  after(best: Node, change: Change | undefined, isCosmetic: boolean): Refusals {
    if (!change) return new Refusals(best, this.known)
    const shift = change.inserted.length - (change.end - change.start)
    if (isCosmetic && shift === 0) return this.renamed(best)
    const moved = this.known.flatMap((refusal): Refusal | [] => {
      const { start, end } = refusal
      if (end <= change.start) return { ...refusal, isFresh: false }
      if (start >= change.end) return { ...refusal, isFresh: false, start: start + shift, end: end + shift }
      const surrounds = start <= change.start && end >= change.end && end + shift > start
      return surrounds ? { ...refusal, isFresh: false, end: end + shift } : []
    })
    return new Refusals(best, moved)
  }

  private renamed(best: Node): Refusals {
    const spelling = spell(best)
    const names = new Map(this.spelt.tokens.map((token, index) => [token, spelling.tokens[index]]))
    const known = this.known.map((refusal) => ({
      ...refusal,
      inserted: refusal.inserted.map((token) => names.get(token) ?? token),
    }))
    return new Refusals(best, known, spelling)
  }

  /** Where several words cannot be swapped without making the candidate unusable, they are keywords. */
  private respellsKeyword(change: Change): boolean {
    const swapsWord = ({ start, end, inserted }: Change): boolean =>
      end === start + 1 && inserted.length === 1 && mayBeKeyword(this.spelt, start)
    const keywords = new Set(
      this.known.filter((each) => !each.passed && swapsWord(each)).map(({ start }) => start),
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

/** Whether a part without which the test passed goes, along with more. */
function takesNeeded(
  removed: readonly [number, number][],
  { start, end, inserted, passed }: Refusal,
): boolean {
  if (!passed || inserted.length > 0) return false
  return removed.some(([from, to]) => from <= start && end <= to && to - from > end - start)
}
