// ANTLR compiles a grammar into a network of states, the ATN. This turns it back into rules.
import type { ATN, ATNState, IInterpreterData, Transition } from 'antlr4ng'
import type { Alternative, CharacterSet, Rule, Term } from '../rules.ts'
import { antlr } from './peers.ts'

const LAST_CODE_POINT = 0x10ffff

type Ranges = CharacterSet['ranges']

export interface AtnRules {
  /** By token type. */
  readonly tokens: readonly Rule[]
  /** By rule index. */
  readonly parserRules: readonly Rule[]
}

export function rulesOf(lexer: IInterpreterData, parser: IInterpreterData): AtnRules {
  const lexerRules = rulesIn(lexer.atn, [], [0, LAST_CODE_POINT], (ranges) => ({ ranges }))
  const tokens = Array.from({ length: parser.atn.maxTokenType + 1 }, (_, type) => ({
    name: parser.vocabulary.getSymbolicName(type) ?? `token ${type}`,
    isToken: true,
    alternatives: lexerRules
      .filter((_, index) => lexer.atn.ruleToTokenType[index] === type)
      .map((rule) => [rule]),
  }))
  const parserRules = rulesIn(parser.atn, parser.ruleNames, [1, tokens.length - 1], (ranges) => ({
    alternatives: ranges.flatMap(([first, last]) => tokens.slice(first, last + 1)).map((token) => [token]),
  }))
  return { tokens, parserRules }
}

/** Each state with a choice becomes a rule without a name, for all that can follow it in its own rule. */
function rulesIn(
  atn: ATN,
  names: readonly string[],
  [least, most]: Ranges[number],
  terminal: (ranges: Ranges) => Term,
): Rule[] {
  const { IntervalSet, NotSetTransition, RuleStopState, RuleTransition } = antlr()
  const rules = new Map<ATNState, Rule>()
  const tops = atn.ruleToStartState.map((state, index) => ruleAt(state as ATNState, names[index]))

  function ruleAt(state: ATNState, name?: string): Rule {
    const rule = rules.get(state) ?? { name, alternatives: [] }
    rules.set(state, rule)
    return rule
  }

  /** The end of the input is no text, so a transition on that alone gives no term. */
  function matched(transition: Transition): Term[] {
    if (transition.isEpsilon) return []
    const { label } = transition
    const all = IntervalSet.of(least, most)
    const set = !label ? all : transition instanceof NotSetTransition ? all.subtract(label) : all.and(label)
    const ranges = [...set].map(({ start, stop }) => [start, stop] as const)
    return ranges.length > 0 ? [terminal(ranges)] : []
  }

  function upToNextChoice(first: Transition): Alternative {
    const terms: Term[] = []
    for (let transition = first; ; ) {
      const call = transition instanceof RuleTransition ? transition : undefined
      terms.push(...(call ? [ruleAt(call.target)] : matched(transition)))
      const next = call?.followState ?? transition.target
      if (next instanceof RuleStopState) return terms
      if (next.transitions.length !== 1) return [...terms, ruleAt(next)]
      transition = next.transitions[0] as Transition
    }
  }

  for (const [state, rule] of rules) rule.alternatives.push(...state.transitions.map(upToNextChoice))
  return tops
}
