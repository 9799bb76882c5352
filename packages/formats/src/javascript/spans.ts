// A Babel syntax tree as spans of its source.

import { tokensWithin } from '../text/code.ts'
import { whole } from '../text/flat.ts'
import type { Range, Span } from '../text/language.ts'
import { freeText } from '../text/structure.ts'
import { declaredBy, withoutExports } from './declarations.ts'
import {
  ADMITTED,
  ANNOTATION,
  isReplaceable,
  OPTIONAL_FIELDS,
  type Slot,
  simplestFor,
  sortOf,
} from './grammar.ts'
import { holesFor, OPERATOR } from './holes.ts'
import { type AstNode, isAstNode, type ParsedFile } from './parse.ts'
import { rewritesOf } from './rewrites.ts'

interface SourceText {
  readonly text: string
  readonly comments: readonly Range[]
}

interface Child {
  readonly node: AstNode
  readonly field: string
  readonly isItem: boolean
}

/** What stands between two items of a list, up to the next item or comment. */
const SEPARATOR = /^(?:(?:\s|\/\*[\s\S]*?\*\/)*?[,|&])?\s*/

const FREE_TEXT = /^(?:(?:String|Directive|RegExp)Literal|TemplateElement|JSXText)$/
const OPERATION = /^(?:Binary|Logical)Expression$/

export function readProgram(text: string, { program, comments }: ParsedFile): Span {
  const file = { ...program, start: 0, end: text.length }
  return {
    ...whole(text, () => childSpans({ text, comments }, file)),
    isCode: true,
    rewrites: () => rewritesOf(text, file),
    repair(gone) {
      const starts = new Set(gone.map(({ start }) => start))
      const names = new Set(
        (program.body as AstNode[]).filter(({ start }) => starts.has(start)).flatMap(declaredBy),
      )
      return (statement) => withoutExports(statement, names)
    },
  }
}

function nodeSpan(source: SourceText, node: AstNode, slot: Slot): Span {
  const { type, start, end } = node
  const sort = sortOf(type, slot)
  const placeSort = isReplaceable(type, slot) ? sort : undefined

  const isName = node.name === source.text.slice(start, end)
  const span: Span = {
    // One type, so that a pattern's operator can be either kind.
    type: OPERATION.test(type) ? 'BinaryExpression' : type,
    start,
    end,
    field: slot.field,
    sort,
    admits: placeSort && ADMITTED[placeSort],
    simpler: placeSort && simplestFor(placeSort, type, slot),
    rewrites: () => rewritesOf(source.text, node),
    isCode: !FREE_TEXT.test(type),
    holes: type === 'TSTypeParameter' && !isName ? [] : holesFor(placeSort, type, slot),
  }
  if (isName) return { ...span, isName }
  if (type === 'NumericLiteral') return { ...span, isNumber: true }
  return { ...span, children: () => innerSpans(source, node, slot) }
}

function innerSpans(source: SourceText, node: AstNode, slot: Slot): Span[] {
  const { text } = source
  const { type, start, end, name } = node
  if (type === 'StringLiteral' || type === 'DirectiveLiteral') return freeText(text, start + 1, end - 1)
  if (type === 'TemplateElement' || type === 'JSXText') return freeText(text, start, end)
  if (type === 'RegExpLiteral') return freeText(text, start + 1, text.lastIndexOf('/', end - 1))
  const spans = childSpans(source, node)
  if (OPERATION.test(type)) return withOperator(text, node, slot, spans)
  // A name with a type annotation is one node that spans both.
  if (typeof name !== 'string' || !text.startsWith(name, start)) return spans
  const nameEnd = start + name.length
  const rest = spans.filter((span) => (span.outerStart ?? span.start) >= nameEnd)
  return [
    { type: 'Identifier', start, end: nameEnd, isName: true, holes: holesFor(undefined, 'Identifier', slot) },
    ...rest,
  ]
}

function withOperator(text: string, node: AstNode, { parentType }: Slot, spans: Span[]): Span[] {
  const [left, right, comment] = spans
  if (!left || !right || comment) return spans
  const operator = String(node.operator)
  const start = text.indexOf(operator, left.end)
  // Beside another operator, a change of precedence would change the tree.
  const isAlone = ![parentType, left.type, right.type].some((type) => OPERATION.test(type))
  return [
    left,
    { type: 'operator', start, end: start + operator.length, holes: isAlone ? [OPERATOR] : [] },
    right,
  ]
}

function childrenOf(parent: AstNode): Child[] {
  const children = Object.entries(parent).flatMap(([field, value]) =>
    [value]
      .flat()
      .filter(isAstNode)
      .map((node) => ({ node, field, isItem: Array.isArray(value) })),
  )
  // A shorthand property has two children in one place.
  let position = parent.start
  return children
    .sort((a, b) => a.node.start - b.node.start || b.node.end - a.node.end)
    .filter(({ node }) => {
      if (node.start < position || node.end > parent.end || node.end === node.start) return false
      position = node.end
      return true
    })
}

function childSpans(source: SourceText, parent: AstNode): Span[] {
  const children = childrenOf(parent)
  const spans: Span[] = []
  let position = parent.start
  const add = (span: Span): void => {
    for (const comment of commentSpans(source, position, span.outerStart ?? span.start)) spans.push(comment)
    spans.push(span)
    position = span.outerEnd ?? span.end
  }
  children.forEach((child, index) => {
    const slot = { parentType: parent.type, field: child.field, isComputed: parent.computed === true }
    const removal = removalOf(source, parent.type, child, position, children[index + 1])
    add({ ...nodeSpan(source, child.node, slot), ...removal })
  })
  return [...spans, ...commentSpans(source, position, parent.end)]
}

/** Whether a child can be removed, and which text goes with it. */
function removalOf(
  source: SourceText,
  parentType: string,
  { node, field, isItem }: Child,
  position: number,
  next: Child | undefined,
): Partial<Span> {
  const { text } = source
  if (parentType === 'TemplateLiteral' && field === 'expressions') {
    const isBare = text.endsWith('${', node.start) && text[node.end] === '}'
    return isBare ? { optional: true, outerStart: node.start - 2, outerEnd: node.end + 1 } : {}
  }
  if (field === 'attributes' && parentType === 'JSXOpeningElement')
    return { optional: true, outerStart: position }
  if (isItem) {
    if (next?.field !== field) return { optional: true, list: field }

    const [separator = ''] = SEPARATOR.exec(text.slice(node.end, next.node.start)) ?? []
    return { optional: true, list: field, outerEnd: node.end + separator.length }
  }
  const lead = OPTIONAL_FIELDS[`${parentType}.${field}`]?.exec(text.slice(position, node.start))
  if (!lead) return { optional: ANNOTATION.test(node.type) }
  const outerStart = position + lead.index
  // Removing the line break after a line comment would comment out the code that follows.
  const endsComment = commentSpans(source, position, node.start).some(({ end }) => end >= outerStart)
  return { optional: true, outerStart: endsComment ? node.start : outerStart }
}

function commentSpans({ text, comments }: SourceText, from: number, to: number): Span[] {
  return tokensWithin(comments, from, to).map(({ start, end }) => {
    const contentEnd = text[start + 1] === '*' ? end - 2 : end
    let outerEnd = end
    if (/\s|^$/.test(text.charAt(start - 1)))
      while (outerEnd < to && /\s/.test(text.charAt(outerEnd))) outerEnd++
    const children = (): Span[] => freeText(text, start + 2, contentEnd)
    const rewrites = (): string[] => [text.slice(start + 2, contentEnd).trim()]
    return { type: 'comment', start, end, outerEnd, optional: true, children, rewrites }
  })
}
