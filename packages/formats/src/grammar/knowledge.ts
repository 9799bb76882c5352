import { lazy } from '../lazy.ts'
import type { Span, TextHole } from '../text/language.ts'
import { hasOneText, type Producer } from './producer.ts'
import type { Derivation, Rule } from './rules.ts'

const MOST_TELLING = 12
const MOST_BORROWED = 3
const LONGEST_BORROWED = 200
/** Grammars are laxer than real parsers, so this share of samples comes from the input itself. */
const BORROWED_SHARE = 0.2

/** What a grammar says about every node of one rule. */
export type Knowledge = Pick<Span, 'sort' | 'admits' | 'simpler' | 'holes'>

export function knowledgeOf(
  producer: Producer,
  original: string,
  tree: Derivation,
): (rule: Rule) => Knowledge {
  const examples = lazy(() => textsByRule(original, tree))
  const known = new Map<Rule, Knowledge>()

  function holeFor(rule: Rule, name: string): TextHole {
    const borrowed = lazy(() => [...(examples().get(rule) ?? [])])
    const telling = lazy(() => {
      const own = spread(producer.shortestOfEach(rule), MOST_TELLING)
      return [...new Set([producer.shortest([rule]), ...own, ...spread(borrowed(), MOST_BORROWED)])]
    })
    return {
      name: name.startsWith('<') ? name : `<${name}>`,
      get telling(): readonly string[] {
        return telling()
      },
      sample: (random) =>
        borrowed().length > 0 && random.float() < BORROWED_SHARE
          ? random.pick(borrowed())
          : producer.sample(rule, random),
      matches: ({ type }) => type === name,
    }
  }

  function learn(rule: Rule): Knowledge {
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
    const knowledge = known.get(rule) ?? learn(rule)
    known.set(rule, knowledge)
    return knowledge
  }
}

function textsByRule(text: string, tree: Derivation): Map<Rule, Set<string>> {
  const texts = new Map<Rule, Set<string>>()
  const pending = [tree]
  for (const { rule, start, end, children } of pending) {
    if (rule && end - start <= LONGEST_BORROWED) {
      texts.set(rule, (texts.get(rule) ?? new Set<string>()).add(text.slice(start, end)))
    }
    for (const child of children()) pending.push(child)
  }
  return texts
}

/** At most `count` items, evenly spaced. */
function spread<T>(items: readonly T[], count: number): T[] {
  const stride = Math.ceil(items.length / count)
  return items.filter((_, index) => index % stride === 0)
}
