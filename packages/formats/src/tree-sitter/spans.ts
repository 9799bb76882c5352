// A tree of any grammar as spans. Most parts are offered for deletion, and the parser rules out what cannot go.
import { columnAt } from '../documents/document.ts'
import { whole } from '../text/flat.ts'
import { DIGITS, WORD } from '../text/holes.ts'
import type { Span } from '../text/language.ts'
import { freeText } from '../text/structure.ts'
import type { Dialect } from './grammars.ts'
import { isBody, isName, isSeparator, sortOf } from './nodes.ts'
import { restructured } from './restructure.ts'
import type { Parse, SyntaxNode } from './runtime.ts'

/** In characters. A large candidate is run before it is parsed, so a part that has a role stays in a larger node. */
const LARGEST_TAKEN_APART = 2000

const OPERATOR = /^[^\w\s()[\]{},;"'`]+$/

export function readTree(text: string, parse: Parse, dialect: Dialect): Span {
  const { root } = parse(text)
  return {
    ...whole(text, () => childSpans(text, root, dialect)),
    isCode: true,
    restructure: (edited) => restructured(edited, parse, dialect),
  }
}

function nodeSpan(text: string, node: SyntaxNode, dialect: Dialect): Span {
  const { type, start, end, field } = node
  const sort = sortOf(node)
  const span = { type, start, end, sort, admits: sort && [sort], ...(field && { field }) }
  const source = text.slice(start, end)
  if (isName(node)) {
    const isCapitalized = dialect.keepsCapitals && /^\p{Lu}/u.test(source)
    return { ...span, type: 'word', isName: true, isCapitalized, holes: [WORD] }
  }
  if (/^\d+$/.test(source)) return { ...span, type: 'number', isNumber: true, holes: [DIGITS] }
  const simplest = { type: dialect.types.slice(0, 1), expression: ['0'], statement: [] }
  const simpler = isBody(node) ? dialect.bodies : sort && simplest[sort]
  // A string's children may be only its quotes and escapes.
  if (node.children.length === 0 || (/string|comment/.test(type) && !coversAll(node))) {
    const isWord = /^\w*$/.test(source)
    return { ...span, simpler, ...(!isWord && { children: () => freeText(text, start, end) }) }
  }
  const indent = sort === 'statement' ? columnAt(text, start) : undefined
  return { ...span, simpler, indent, isCode: true, children: () => childSpans(text, node, dialect) }
}

const coversAll = ({ start, end, children }: SyntaxNode): boolean =>
  children.reduce((sum, child) => sum + child.end - child.start, 0) === end - start

/** Rules and keywords become spans. Punctuation stays between them, or goes with its neighbour. */
function childSpans(text: string, { start, end, children }: SyntaxNode, dialect: Dialect): Span[] {
  const isPart = (node: SyntaxNode | undefined): node is SyntaxNode =>
    node !== undefined && (node.isNamed || /^\w+$/.test(node.type))
  let list = 0
  return children.flatMap((node, index): Span | [] => {
    if (!isPart(node)) {
      if (!isSeparator(node)) list++
      return []
    }
    const [beforeLast, last] = [children[index - 2], children[index - 1]]
    const next = children[index + (isSeparator(children[index + 1]) ? 2 : 1)]
    const followsOperator = last?.isNamed === false && OPERATOR.test(last.type)
    return {
      ...nodeSpan(text, node, dialect),
      optional: end - start <= LARGEST_TAKEN_APART || (node.isNamed && !node.field),
      list: `items ${list}`,
      outerStart: followsOperator ? beforeLast?.end : undefined,
      outerEnd: isPart(next) ? next.start : undefined,
    }
  })
}
