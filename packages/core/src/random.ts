import { combineHashes, hashText } from './hash.ts'

/** A seeded source of choices. */
export class Random {
  /** Set where samples are to be shown: the user's own words, of which they are then made. */
  readonly familiarWords: readonly string[] | undefined
  readonly #stream: number
  #draws = 0

  constructor(seed: number | string, familiarWords?: readonly string[]) {
    this.familiarWords = familiarWords
    this.#stream = hashText(String(seed))
  }

  /** At least 0, and less than 1. */
  float(): number {
    return combineHashes(this.#stream, this.#draws++) / 2 ** 53
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.float() * (max - min + 1))
  }

  bool(): boolean {
    return this.float() < 0.5
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T
  }

  list<T>(min: number, max: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(min, max) }, (_, index) => make(index))
  }
}
