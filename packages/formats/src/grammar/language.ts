import { readCode } from '../text/code.ts'
import { whole } from '../text/flat.ts'
import type { Language, Range, Span } from '../text/language.ts'
import { plainText } from '../text/plain.ts'
import { withHidden } from './hidden.ts'
import { type Listed, withFreeItems } from './lists.ts'
import type { Producer } from './producer.ts'
import type { Derivation, Rejection } from './rules.ts'
import { traitsOf } from './traits.ts'

/** The root of a derivation, which spans the whole text and has no rule. */
export interface ParseTree extends Derivation {
  /** The tokens, with comments and without spacing. Only a grammar with a lexer has them. */
  readonly tokens?: readonly Range[]
  /** The tokens that the parser never saw. */
  readonly hidden?: readonly Range[]
}

/** A user's grammar, ready for use. */
export interface Grammar {
  readonly producer: Producer
  parse(text: string): ParseTree | Rejection
  /** The grammar has code that is not run, so it may reject a text that its author meant it to accept. */
  readonly isIncomplete?: boolean
}

/** The grammar's language, if `original` is in it. */
export function grammarLanguage(grammar: Grammar, original: string, extension = 'txt'): Language | undefined {
  const tree = grammar.parse(original)
  if ('rejectedAt' in tree) return undefined
  const traits = traitsOf(grammar.producer)
  const plain = plainText()
  const hasLexer = tree.tokens !== undefined

  function spanOf(text: string, root: ParseTree, node: Listed): Span {
    const { rule, start, end, list } = node
    const known = rule && traits(rule)
    const word = rule?.isToken && known?.holes ? text.slice(start, end) : ''
    return {
      ...known,
      type: rule?.name ?? 'group',
      start,
      end,
      optional: node.optional || known?.simpler?.[0] === '',
      list,
      outerEnd: node.outerEnd,
      isName: /^[A-Za-z_]\w*$/.test(word),
      isNumber: /^\d+$/.test(word),
      children: () => childrenOf(text, root, node),
    }
  }

  function childrenOf(text: string, root: ParseTree, parent: Derivation): Span[] {
    const isSeparator = ({ rule }: Derivation): boolean => !rule || !traits(rule).holes
    const spans = withFreeItems(parent.children(), isSeparator).map((child) => spanOf(text, root, child))
    return root.hidden ? withHidden(text, root.hidden, parent, spans) : spans
  }

  return {
    extension,
    accepts: (text) => !('rejectedAt' in grammar.parse(text)),
    read(text, granularity) {
      const root = granularity === 'syntax' || hasLexer ? grammar.parse(text) : undefined
      if (!root || 'rejectedAt' in root) return plain.read(text, granularity)
      if (granularity !== 'syntax') return readCode(text, granularity, () => root.tokens ?? [])
      return whole(text, () => childrenOf(text, root, root))
    },
  }
}
