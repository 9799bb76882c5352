import type { Choice } from '../choice.ts'
import type { CallSite } from './call-path.ts'

interface Entry {
  readonly draw: Choice
  readonly index: number
  /** Where the innermost iteration starts that is under way at this draw. */
  readonly iteration: number
}

/** Matches a running generator's draws with target choices, by the calls that lead to them. */
export class Aligner {
  readonly #entries = new Map<string, Entry[]>()
  #count = 0
  #cursor = 0

  constructor(target: Choice) {
    this.#add(target, '', [])
    for (const entries of this.#entries.values()) entries.reverse()
  }

  /**
   * The next target draw with that call path. Targets that the run does not ask for are skipped, but never
   * into the middle of a later iteration, whose draws are needed when the run gets there.
   */
  next(path: readonly CallSite[]): Choice | undefined {
    const entries = this.#entries.get(path.join('')) ?? []
    while ((entries.at(-1)?.index ?? Infinity) < this.#cursor) entries.pop()
    const entry = entries.at(-1)
    if (!entry || entry.iteration >= this.#cursor) return undefined
    this.#cursor = entry.index + 1
    return entry.draw
  }

  #add(choice: Choice, above: string, starts: readonly number[]): void {
    const path = above + choice.facts.label
    if (choice.type === 'draw' || choice.type === 'real') {
      const index = this.#count++
      const entry = { draw: choice, index, iteration: starts.findLast((start) => start < index) ?? -1 }
      if (!this.#entries.get(path)?.push(entry)) this.#entries.set(path, [entry])
    }
    for (const child of choice.children)
      this.#add(child, path, choice.type === 'list' ? [...starts, this.#count] : starts)
  }
}
