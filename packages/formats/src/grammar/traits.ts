import { lazy } from '../lazy.ts'
import { fewOf } from '../text/holes.ts'
import type { Span, TextHole } from '../text/language.ts'
import { hasOneText, type Producer } from './producer.ts'
import type { Rule } from './rules.ts'

const MOST_EDGE_CASES = 12

/** What a grammar says about every node of one rule. */
export type RuleTraits = Pick<Span, 'sort' | 'admits' | 'simpler' | 'holes'>

export function traitsOf(producer: Producer): (rule: Rule) => RuleTraits {
  const known = new Map<Rule, RuleTraits>()

  function holeFor(rule: Rule, name: string): TextHole {
    const edgeCases = lazy(() => [
      ...new Set([producer.shortest([rule]), ...spread(producer.shortestOfEach(rule), MOST_EDGE_CASES)]),
    ])
    return {
      name: name.startsWith('<') ? name : `<${name}>`,
      isRule: true,
      get edgeCases(): readonly string[] {
        return edgeCases()
      },
      sample: (random) => producer.sample(rule, random),
      matches: ({ type }) => type === name,
      // Each alternative is literal text, so they are all the members there are.
      ...(rule.alternatives.every((terms) => terms.every((term) => typeof term === 'string')) && {
        searchHole: fewOf(producer.shortestOfEach(rule)),
      }),
    }
  }

  function learn(rule: Rule): RuleTraits {
    const { name = '' } = rule
    if (hasOneText(rule) || producer.leastLength([rule]) === Infinity) return { sort: name }
    return {
      sort: name,
      admits: [...producer.subsumed(rule)].flatMap((each) => each.name ?? []),
      simpler: [producer.shortest([rule])],
      holes: [holeFor(rule, name)],
    }
  }

  return (rule) => {
    const traits = known.get(rule) ?? learn(rule)
    known.set(rule, traits)
    return traits
  }
}

/** At most `count` items, evenly spaced. */
function spread<T>(items: readonly T[], count: number): T[] {
  const stride = Math.ceil(items.length / count)
  return items.filter((_, index) => index % stride === 0)
}
