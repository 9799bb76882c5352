// BNF has no `?` or `*`. What is optional or repeated shows in how a rule's alternatives differ.
import type { Item } from './earley.ts'
import { type Alternative, type Derivation, isRule, type Rule } from './rules.ts'

/** A recursion with more links than this is shown as a flat list, which is cheaper to reduce. */
const LONGEST_CHAIN = 4

/** One term of a matched alternative. */
interface MatchedTerm {
  readonly rule: Rule | undefined
  readonly start: number
  readonly end: number
  readonly item: Item | undefined
}

/** The children of a match. */
export function derivationsIn(item: Item): Derivation[] {
  const chain = flattened(item, -1) ?? flattened(item, 0)
  if (chain) return chain
  const parts = partsOf(item)
  const [from, to] = optionalRun(item) ?? [0, 0]
  return [...named(parts.slice(0, from)), ...optional(parts.slice(from, to)), ...named(parts.slice(to))]
}

function partsOf(last: Item): MatchedTerm[] {
  const parts: MatchedTerm[] = []
  for (let item = last; item.previous; item = item.previous) {
    const term = item.terms[item.dot - 1]
    parts.push({
      rule: isRule(term) ? term : undefined,
      start: item.previous.end,
      end: item.end,
      item: item.child,
    })
  }
  return parts.reverse()
}

/** Literal text needs no node: it is whatever the children leave out. */
function named(parts: readonly MatchedTerm[]): Derivation[] {
  return parts
    .filter(({ rule }) => rule)
    .map(({ rule, start, end, item }) => ({
      rule,
      start,
      end,
      children: () => (item ? derivationsIn(item) : []),
    }))
}

function optional(parts: readonly MatchedTerm[]): Derivation[] {
  const [first] = parts
  const last = parts.at(-1)
  if (!first || !last) return []
  const children = named(parts)
  const [only] = first === last ? children : []
  return [{ ...(only ?? { start: first.start, end: last.end, children: () => children }), optional: true }]
}

/** `<list> ::= <item>,<list>` recurses at its last term, and `<list> ::= <list>,<item>` at its first. */
function flattened(top: Item, side: 0 | -1): Derivation[] | undefined {
  const links: Derivation[] = []
  let item = top
  for (let parts = partsOf(item); parts.length > 1; parts = partsOf(item)) {
    const [inner] = parts.splice(side, 1)
    if (inner?.rule !== top.rule) break
    links.push(...optional(parts))
    if (!inner.item) return listed(links, named([inner]), side)
    item = inner.item
  }
  return listed(links, named([{ ...item, item }]), side)
}

function listed(links: Derivation[], base: Derivation[], side: 0 | -1): Derivation[] | undefined {
  if (links.length <= LONGEST_CHAIN) return undefined
  // A base that is one bare item is shown as that item, so that it is seen to be like the others.
  const innermost = base.map((node) => {
    const [only, other] = node.children()
    return only?.rule && !other && only.start === node.start && only.end === node.end ? only : node
  })
  return side === 0 ? [...innermost, ...links.reverse()] : [...links, ...innermost]
}

/** The range of terms that can be left out of an alternative to give another alternative of its rule. */
function optionalRun({ rule, terms }: Item): [from: number, to: number] | undefined {
  const startsLike = (other: Alternative, from: number): boolean =>
    other.every((term, index) => term === terms[index < from ? index : index + terms.length - other.length])
  for (const other of rule.alternatives) {
    if (other.length === 0 || other.length >= terms.length) continue
    for (let from = other.length; from >= 0; from--) {
      if (startsLike(other, from)) return [from, from + terms.length - other.length]
    }
  }
  return undefined
}
