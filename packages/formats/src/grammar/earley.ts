import type { Lookahead } from './lookahead.ts'
import { type Alternative, isRule, type Rejection, type Rule } from './rules.ts'

/** An alternative, matched up to `dot`. It remembers only the first way that it got there. */
export interface Item {
  readonly rule: Rule
  readonly terms: Alternative
  readonly dot: number
  readonly start: number
  readonly end: number
  readonly previous?: Item
  /** What the term before the dot matched, if it is a rule and matched some text. */
  readonly child?: Item | undefined
}

/**
 * Earley's parser, for any context-free grammar. One character of lookahead keeps right-recursive
 * lists linear, and a nullable rule is stepped over where it is predicted.
 */
export function earley(top: Rule, lookahead: Lookahead, text: string): Item | Rejection {
  const waitingAt: Map<Rule, Item[]>[] = []
  let items: Item[] = [{ rule: { alternatives: [] }, terms: [top], dot: 0, start: 0, end: 0 }]
  const goal = items[0]?.terms

  for (let position = 0; ; position++) {
    const character = text.charAt(position)
    const waiting = new Map<Rule, Item[]>()
    waitingAt.push(waiting)
    const scanned: Item[] = []
    const seen = new Map<Alternative, Set<number>>()
    const stepOver = (item: Item, child?: Item): void => {
      const keys = seen.get(item.terms) ?? new Set<number>()
      const key = item.start * item.terms.length + item.dot
      if (keys.has(key)) return
      seen.set(item.terms, keys.add(key))
      items.push(advanced(item, position, child))
    }

    for (const item of items) {
      const term = item.terms[item.dot]
      if (isRule(term)) {
        const others = waiting.get(term)
        if (others) others.push(item)
        else {
          waiting.set(term, [item])
          for (const terms of lookahead.opening(term, character)) {
            items.push({ rule: term, terms, dot: 0, start: position, end: position })
          }
        }
        if (lookahead.isNullable(term)) stepOver(item)
      } else if (term !== undefined) {
        if (term === character) scanned.push(advanced(item, position + 1))
      } else if (item.terms === goal) {
        if (position === text.length) return item
      } else if (item.start < position && lookahead.canFollow(item.rule, character)) {
        for (const parent of waitingAt[item.start]?.get(item.rule) ?? []) stepOver(parent, item)
      }
    }
    if (scanned.length === 0) return { rejectedAt: position }
    items = scanned
  }
}

function advanced(previous: Item, end: number, child?: Item): Item {
  const { rule, terms, dot, start } = previous
  return { rule, terms, dot: dot + 1, start, end, previous, child }
}
