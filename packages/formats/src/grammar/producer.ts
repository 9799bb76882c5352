import type { Random } from '@boildown/core'
import { type Alternative, type CharacterSet, isRule, type Rule, reachable, type Term } from './rules.ts'

/** How many rules a sample may expand freely before it is closed as briefly as possible. */
const BUDGETS = [3, 10, 30, 100]
const TOKEN_BUDGET = 40
const PLAINEST = [...'a0bcdefghijklmnopqrstuvwxyzA _']
const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))

/** Makes texts from a grammar's rules. */
export class Producer {
  readonly #cheapest = new Map<Rule, { length: number; alternative: Alternative }>()
  readonly #join: (tokens: readonly string[]) => string

  /** Minimal strings are a fixed point: each round shortens some rule's, until none changes. */
  constructor(rules: Iterable<Rule>, join = (tokens: readonly string[]): string => tokens.join('')) {
    this.#join = join
    const usedFirst = [...reachable(rules)].reverse()
    for (let changed = true; changed; ) {
      changed = false
      for (const rule of usedFirst) {
        for (const alternative of rule.alternatives) {
          const length = this.leastLength(alternative)
          if (length >= this.leastLength([rule])) continue
          this.#cheapest.set(rule, { length, alternative })
          changed = true
        }
      }
    }
  }

  /** Infinite for terms that derive no text at all. */
  leastLength(terms: Alternative): number {
    let sum = 0
    for (const term of terms) {
      if (isRule(term)) sum += this.#cheapest.get(term)?.length ?? Infinity
      else sum += typeof term === 'string' ? term.length : 1
    }
    return sum
  }

  /** The minimal string. */
  shortest(terms: Alternative, isInToken = false): string {
    return this.#derive(terms, (rule) => this.#briefly(rule), plainestOf, isInToken)
  }

  /** The minimal string of each way that the rule can begin. */
  shortestOfEach(rule: Rule): string[] {
    let alternatives = this.#productive(rule)
    let isInToken = rule.isToken
    for (let [only, other] = alternatives; !other && only?.length === 1; [only, other] = alternatives) {
      if (!isRule(only[0])) break
      isInToken ||= only[0].isToken
      alternatives = this.#productive(only[0])
    }
    return alternatives.map((alternative) => this.shortest(alternative, isInToken))
  }

  sample(top: Rule, random: Random): string {
    let budget = random.pick(BUDGETS)
    let tokenBudget = TOKEN_BUDGET
    const choose = (rule: Rule, isInToken: boolean): Alternative => {
      if (rule.isToken) tokenBudget = TOKEN_BUDGET
      const choices = this.#productive(rule)
      if (choices.length < 2) return this.#briefly(rule)
      // A choice that cannot make the text grow is free, or every sample would end in the same letter.
      if ((isInToken ? tokenBudget-- : budget--) > 0 || !choices.flat().some(isRule))
        return random.pick(choices)
      return this.#briefly(rule)
    }
    return this.#derive([top], choose, (set) => anyOf(set, random))
  }

  /** The rules that `top` can derive with nothing around them, and which can therefore replace it. */
  subsumed(top: Rule): Set<Rule> {
    return reachable([top], (rule) =>
      rule.isToken
        ? []
        : rule.alternatives.flatMap((terms) =>
            terms.filter((_, index) => this.leastLength(terms.toSpliced(index, 1)) === 0),
          ),
    )
  }

  #productive(rule: Rule): Alternative[] {
    return rule.alternatives.filter((alternative) => this.leastLength(alternative) < Infinity)
  }

  #briefly(rule: Rule): Alternative {
    return this.#cheapest.get(rule)?.alternative ?? []
  }

  /** Breadth first, so that a budget is spread over the whole text and not spent on its left end. */
  #derive(
    terms: Alternative,
    choose: (rule: Rule, isInToken: boolean) => Alternative,
    pick: (set: CharacterSet) => string,
    startsInToken = false,
  ): string {
    const expand = (tops: Alternative, isInToken: boolean): string[] => {
      const spell = (term: Term): Term => {
        if (!isRule(term)) return typeof term === 'string' ? term : pick(term)
        return term.isToken && !isInToken ? expand([term], true).join('') : term
      }
      let form = tops.map(spell)
      while (form.some(isRule)) {
        form = form.flatMap((term) => (isRule(term) ? choose(term, isInToken).map(spell) : term))
      }
      return form as string[]
    }
    return startsInToken ? expand(terms, true).join('') : this.#join(expand(terms, false))
  }
}

/** Whether a rule derives only one text, ignoring case, as a keyword does. */
export function hasOneText(top: Rule): boolean {
  const isFixed = (term: Term): boolean => typeof term === 'string' || isRule(term) || isOneLetter(term)
  const hasChoice = ({ alternatives }: Rule): boolean =>
    alternatives.length > 1 || !alternatives.flat().every(isFixed)
  return ![...reachable([top], (rule) => (hasChoice(rule) ? [] : rule.alternatives.flat()))].some(hasChoice)
}

function isOneLetter({ ranges }: CharacterSet): boolean {
  const letters = ranges.flat().map((code) => String.fromCodePoint(code).toLowerCase())
  return ranges.every(([first, last]) => first === last) && new Set(letters).size === 1
}

function within({ ranges }: CharacterSet, characters: readonly string[]): string[] {
  return characters.filter((character) => {
    const code = character.charCodeAt(0)
    return ranges.some(([first, last]) => first <= code && code <= last)
  })
}

function plainestOf(set: CharacterSet): string {
  return (
    within(set, PLAINEST)[0] ?? within(set, PRINTABLE)[0] ?? String.fromCodePoint(set.ranges[0]?.[0] ?? 0)
  )
}

/** Mostly printable ASCII, and never half of a surrogate pair. */
function anyOf(set: CharacterSet, random: Random): string {
  const printable = within(set, PRINTABLE)
  if (printable.length > 0 && random.float() < 0.9) return random.pick(printable)
  const [first, last] = random.pick(set.ranges)
  const code = random.int(first, Math.min(last, first + 0x500))
  return code >= 0xd800 && code <= 0xdfff ? plainestOf(set) : String.fromCodePoint(code)
}
