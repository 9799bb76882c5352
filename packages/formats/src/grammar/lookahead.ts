import { type Alternative, isRule, type Rule, reachable } from './rules.ts'

/** What follows the last character of a text. */
const END = ''

/** The FIRST and FOLLOW sets of a grammar whose terminals are single UTF-16 units. */
export class Lookahead {
  readonly isNullable: (rule: Rule) => boolean
  readonly #first = new Map<Rule, Set<string>>()
  readonly #follow = new Map<Rule, Set<string>>()
  readonly #openers = new Map<Rule, Map<string, Alternative[]>>()

  constructor(start: Rule, isNullable: (rule: Rule) => boolean) {
    this.isNullable = isNullable
    const rules = reachable([start])
    let changed = true
    const add = (sets: Map<Rule, Set<string>>, rule: Rule, characters: readonly string[]): void => {
      const before = sets.get(rule) ?? new Set()
      const { size } = before
      for (const character of characters) before.add(character)
      sets.set(rule, before)
      changed ||= before.size > size
    }
    add(this.#follow, start, [END])
    while (changed) {
      changed = false
      for (const rule of rules) {
        for (const terms of rule.alternatives) {
          add(this.#first, rule, this.#firstOf(terms))
          terms.forEach((term, index) => {
            if (isRule(term))
              add(this.#follow, term, this.#firstOf(terms.slice(index + 1), this.#follow.get(rule)))
          })
        }
      }
    }
  }

  canFollow(rule: Rule, character: string): boolean {
    return this.#follow.get(rule)?.has(character) ?? false
  }

  /** The alternatives that can begin with a character. */
  opening(rule: Rule, character: string): readonly Alternative[] {
    const known = this.#openers.get(rule) ?? new Map<string, Alternative[]>()
    const found =
      known.get(character) ?? rule.alternatives.filter((terms) => this.#firstOf(terms).includes(character))
    this.#openers.set(rule, known.set(character, found))
    return found
  }

  #firstOf(terms: Alternative, after: Iterable<string> = []): string[] {
    const found: string[] = []
    for (const term of terms) {
      if (!isRule(term)) return [...found, term as string]
      found.push(...(this.#first.get(term) ?? []))
      if (!this.isNullable(term)) return found
    }
    return [...found, ...after]
  }
}
