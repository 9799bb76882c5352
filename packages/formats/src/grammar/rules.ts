import { usageError } from '@boildown/core'

// What every grammar becomes, whether it was written as BNF or for ANTLR.

export interface Rule {
  /** The name in the grammar. Undefined for a rule that stands for a part of another. */
  readonly name?: string | undefined
  readonly isToken?: boolean
  readonly alternatives: Alternative[]
}

/** Any one code point of these ranges, both ends included. */
export interface CharacterSet {
  readonly ranges: readonly (readonly [first: number, last: number])[]
}

export type Term = string | CharacterSet | Rule
export type Alternative = readonly Term[]

export function isRule(term: Term | undefined): term is Rule {
  return typeof term === 'object' && 'alternatives' in term
}

/** `tops` and all rules that `next` leads to from them, the nearest first. */
export function reachable(
  tops: Iterable<Rule>,
  next = (rule: Rule): readonly Term[] => rule.alternatives.flat(),
): Set<Rule> {
  const found = new Set(tops)
  for (const rule of found) for (const term of next(rule)) if (isRule(term)) found.add(term)
  return found
}

/** A node of a parse tree. One with no rule is a group of its parent's parts. */
export interface Derivation {
  readonly rule?: Rule | undefined
  readonly start: number
  readonly end: number
  /** The grammar allows the parent without this node. */
  readonly optional?: boolean
  children(): readonly Derivation[]
}

/** Where a parser could go no further. */
export interface Rejection {
  readonly rejectedAt: number
}

/** A mistake in a grammar, or an input outside it. */
export const grammarError = (reason: string): Error => usageError(reason, Error)
