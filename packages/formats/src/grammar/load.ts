import { antlrGrammar } from './antlr/grammar.ts'
import { type Bnf, bnfGrammar } from './bnf.ts'
import type { Grammar } from './language.ts'
import { grammarError } from './rules.ts'

const QUOTED_LENGTH = 20

/** `source` is BNF, or the absolute path of an ANTLR grammar. `cache` gives the folder for its compiled form. */
export function loadGrammar(source: Bnf | string, cache: () => string): Grammar {
  return rememberingLastParse(typeof source === 'string' ? antlrGrammar(source, cache) : bnfGrammar(source))
}

/** Throws if the grammar accepts none of the string inputs. It may be meant for only one of them. */
export function requireMatch(grammar: Grammar, inputs: readonly { name: string; value: unknown }[]): void {
  let furthest: { name: string; text: string; offset: number } | undefined
  for (const { name, value: text } of inputs) {
    if (typeof text !== 'string') continue
    const parsed = grammar.parse(text)
    if (!('rejectedAt' in parsed)) return
    if (!furthest || parsed.rejectedAt > furthest.offset) furthest = { name, text, offset: parsed.rejectedAt }
  }
  if (!furthest) return
  const { name, text, offset } = furthest
  const lines = text.slice(0, offset).split('\n')
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
  const found =
    offset < text.length ? JSON.stringify(text.slice(offset, offset + QUOTED_LENGTH)) : 'end of input'
  const rejection = `the grammar rejects ${name} at ${place}: unexpected ${found}.`
  if (!grammar.isIncomplete)
    throw grammarError(`${rejection} Correct the grammar, or leave out the 'grammar' option.`)
  process.emitWarning(
    `boildown: ${rejection} It relies on predicates or a base class, which are not run, so the input is reduced without it.`,
  )
}

/** Caches the last parse, since a text that was just accepted is the one that is read next. */
function rememberingLastParse(grammar: Grammar): Grammar {
  let latest: { text: string; parsed: ReturnType<Grammar['parse']> } | undefined
  return {
    ...grammar,
    parse(text) {
      if (latest?.text !== text) latest = { text, parsed: grammar.parse(text) }
      return latest.parsed
    },
  }
}
