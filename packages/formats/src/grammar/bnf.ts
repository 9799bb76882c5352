import { derivationsIn } from './bnf-tree.ts'
import { earley } from './earley.ts'
import type { Grammar } from './language.ts'
import { Lookahead } from './lookahead.ts'
import { Producer } from './producer.ts'
import { grammarError, type Rule, type Term } from './rules.ts'

/** Each rule's alternatives, in which `<name>` refers to a rule and all else is literal. */
export type Bnf = Readonly<Record<string, readonly string[]>>

const START = '<start>'
const REFERENCE = /(<[^<>\s]+>)/

export function bnfGrammar(bnf: Bnf): Grammar {
  const rules = readRules(bnf)
  const start = rules.get(START)
  if (!start) throw grammarError(`the grammar has no rule '${START}'.`)
  const producer = new Producer(rules.values())
  const endless = [...rules.values()].filter((rule) => producer.leastLength([rule]) === Infinity)
  if (endless.length > 0) {
    const names = endless.map(({ name }) => name).join(', ')
    throw grammarError(`the grammar derives no text from ${names}: every alternative recurses for ever.`)
  }
  const lookahead = new Lookahead(start, (rule) => producer.leastLength([rule]) === 0)
  return {
    producer,
    parse(text) {
      const goal = earley(start, lookahead, text)
      if ('rejectedAt' in goal) return goal
      return { start: 0, end: text.length, children: () => derivationsIn(goal) }
    },
  }
}

function readRules(bnf: Bnf): Map<string, Rule> {
  const rules = new Map(Object.keys(bnf).map((name): [string, Rule] => [name, { name, alternatives: [] }]))
  for (const [name, rule] of rules) {
    const alternatives: unknown = bnf[name]
    if (REFERENCE.exec(name)?.[0] !== name) {
      throw grammarError(`the grammar's rule '${name}' must be named like '<name>', with no spaces.`)
    }
    if (!Array.isArray(alternatives) || !alternatives.every((each) => typeof each === 'string')) {
      throw grammarError(`the grammar's rule ${name} must be a list of strings.`)
    }
    alternatives.forEach((alternative: string, index) => {
      const termsOf = (node: string, at: number): Term[] => {
        const terms = at % 2 === 0 ? node.split('') : rules.get(node)
        if (terms) return [terms].flat()
        throw grammarError(
          `the grammar has no rule ${node}, which ${name} uses in alternative ${index + 1}, column ${alternative.indexOf(node) + 1}. For literal text, give '<' a rule of its own.`,
        )
      }
      rule.alternatives.push(alternative.split(REFERENCE).flatMap(termsOf))
    })
  }
  return rules
}
