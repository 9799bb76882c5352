interface Entry<T> {
  readonly item: T
  readonly weight: number
  readonly arrival: number
}

function precedes<T>(a: Entry<T>, b: Entry<T>): boolean {
  return a.weight === b.weight ? a.arrival > b.arrival : a.weight > b.weight
}

/** A queue that gives the heaviest item first, and of equal ones the latest. */
export class Heap<T> {
  readonly #entries: Entry<T>[] = []
  #arrivals = 0

  push(item: T, weight: number): void {
    const entry = { item, weight, arrival: this.#arrivals++ }
    let index = this.#entries.length
    while (index > 0) {
      const parent = this.#entries[(index - 1) >> 1]
      if (!parent || precedes(parent, entry)) break
      this.#entries[index] = parent
      index = (index - 1) >> 1
    }
    this.#entries[index] = entry
  }

  peek(): T | undefined {
    return this.#entries[0]?.item
  }

  pop(): T | undefined {
    const [top] = this.#entries
    const last = this.#entries.pop()
    if (!last || last === top) return top?.item
    let index = 0
    for (;;) {
      const left = this.#entries[2 * index + 1]
      const right = this.#entries[2 * index + 2]
      const child = left && right && precedes(right, left) ? right : left
      if (!child || precedes(last, child)) break
      this.#entries[index] = child
      index = 2 * index + (child === left ? 1 : 2)
    }
    this.#entries[index] = last
    return top?.item
  }
}
