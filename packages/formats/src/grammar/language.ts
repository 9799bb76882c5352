import { readCode, type Token } from '../text/code.ts'
import { whole } from '../text/flat.ts'
import type { Language, Span } from '../text/language.ts'
import { plainText } from '../text/plain.ts'
import { knowledgeOf } from './knowledge.ts'
import { type Listed, withFreeItems } from './lists.ts'
import type { Producer } from './producer.ts'
import type { Derivation, Rejection } from './rules.ts'

/** A user's grammar, ready for use. */
export interface Grammar {
  readonly producer: Producer
  /** The result spans the whole text and has no rule. */
  parse(text: string): Derivation | Rejection
  /** Only a grammar with a lexer has them. */
  tokens?(text: string): readonly Token[]
  /** Why it may reject a text that its author meant it to accept. */
  readonly caveat?: string | undefined
}

/** The grammar's language, if `original` is in it. */
export function grammarLanguage(grammar: Grammar, original: string, extension = 'txt'): Language | undefined {
  const tree = grammar.parse(original)
  if ('rejectedAt' in tree) return undefined
  const knowledge = knowledgeOf(grammar.producer, original, tree)
  const plain = plainText()

  function spanOf(text: string, node: Listed): Span {
    const { rule, start, end, list } = node
    const known = rule && knowledge(rule)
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
      children: () => childrenOf(text, node),
    }
  }

  function childrenOf(text: string, parent: Derivation): Span[] {
    const isSeparator = ({ rule }: Derivation): boolean => !rule || !knowledge(rule).holes
    return withFreeItems(parent.children(), isSeparator).map((child) => spanOf(text, child))
  }

  return {
    extension,
    accepts: (text) => !('rejectedAt' in grammar.parse(text)),
    read(text, grain) {
      const { tokens } = grammar
      if (grain !== 'syntax')
        return tokens ? readCode(text, grain, () => tokens(text)) : plain.read(text, grain)
      const root = grammar.parse(text)
      return 'rejectedAt' in root ? plain.read(text, grain) : whole(text, () => childrenOf(text, root))
    },
  }
}
