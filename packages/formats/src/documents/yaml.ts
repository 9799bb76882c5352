import { NUMBER, nameHole, stringHole } from '../text/holes.ts'
import type { Language, Span } from '../text/language.ts'
import { columnAt, documentLanguage, listed, noWorseThan, prose, trailing } from './document.ts'
import {
  childrenOf,
  groupSiblings,
  lezerModule,
  parserOf,
  rangeOf,
  type SiblingGroup,
  type SyntaxNode,
} from './lezer.ts'
import { yamlErrors } from './yaml-errors.ts'

const parser = lezerModule('yaml')

const VALUE = { sort: 'yaml', admits: ['yaml'] }
const STRING = stringHole('<string>', 'string', (text) => JSON.stringify(text))
const BLOCK_KEY = /^ *(?:- +)*[\w/$][^\r\n:#'"]*:(?!\S)/gm
const KEY = nameHole('<key>', 'Key')
const ANCHOR = nameHole('<name>', 'name')
const PUNCTUATION = /^[-?:,[\]{}]$/

/** Undefined if `original` is not YAML. */
export function yaml(original: string, extension: string): Language | undefined {
  const parse = parserOf(parser, maskKeys)
  const accepts = noWorseThan(original, (text) => yamlErrors(text, parse(text)))
  if (!accepts) return undefined
  return documentLanguage({
    extension,
    accepts,
    spans(text) {
      const top = parse(text)?.topNode
      return top && listed(spansOf(text, childrenOf(top)))
    },
  })
}

/** Lezer takes the brackets in a key such as `/pets/{id}` for a collection. */
function maskKeys(text: string): string {
  return text.replace(BLOCK_KEY, (key) =>
    key.replace(/[[{][\w.-]*[\]}]/g, ({ length }) => '_'.repeat(length)),
  )
}

function spansOf(text: string, nodes: readonly SyntaxNode[]): Span[] {
  return nodes.filter(({ name }) => !PUNCTUATION.test(name)).flatMap((node) => spanOf(text, node))
}

function spanOf(text: string, node: SyntaxNode): Span | Span[] {
  const range = rangeOf(text, node)
  const span = { type: node.name, ...range }
  const parts = (): Span[] => spansOf(text, childrenOf(node))
  switch (node.name) {
    case 'Item':
    case 'Pair':
      return parts()
    case 'Document':
      return { ...span, children: () => listed(parts()) }
    case 'Key':
      return node.firstChild?.name === 'Literal' ? keySpan(text, span) : { ...span, children: parts }
    case 'BlockMapping':
    case 'BlockSequence':
    case 'FlowMapping':
    case 'FlowSequence':
      return {
        ...span,
        ...VALUE,
        indent: node.name.startsWith('Block') ? columnAt(text, span.start) : undefined,
        simpler: [node.name.endsWith('Mapping') ? '{}' : '[]'],
        children: () => listed(entriesOf(node).map((entry) => entrySpan(text, entry))),
      }
    case 'Anchored':
    case 'Tagged':
      return { ...span, ...VALUE, simpler: ['a'], children: parts }
    case 'Anchor':
    case 'Alias': {
      const children = (): Span[] => [
        { ...range, type: 'name', start: range.start + 1, isName: true, holes: [ANCHOR] },
      ]
      return { ...span, children, ...(node.name === 'Alias' ? { simpler: ['a'] } : { optional: true }) }
    }
    case 'Tag':
      return { ...span, optional: true }
    case 'Comment':
      return { ...prose(text, 'comment', range, 1), optional: true }
    case 'Literal':
    case 'QuotedLiteral':
    case 'BlockLiteral':
      return { ...scalarSpan(text, node), ...VALUE }
    default:
      return span
  }
}

function keySpan(text: string, span: Span): Span {
  return /^[\w-]+$/.test(text.slice(span.start, span.end))
    ? { ...span, isName: true, holes: [KEY] }
    : prose(text, span.type, span)
}

/** Each entry with its dash or question mark, and the comments after it. */
function entriesOf(collection: SyntaxNode): SiblingGroup[] {
  const nodes = childrenOf(collection).filter(({ name }) => !/^[,[\]{}]$/.test(name))
  const isBlock = collection.name.startsWith('Block')
  return groupSiblings(nodes, ({ name }, group) => {
    if (name === 'Comment') return isBlock
    return (
      !PUNCTUATION.test(name) &&
      PUNCTUATION.test(group[0].name) &&
      group.slice(1).every((each) => each.name === 'Comment')
    )
  })
}

function entrySpan(text: string, entry: SiblingGroup): Span {
  const children = (): Span[] => {
    const parts = spansOf(text, entry)
    const firstComment = parts.findLastIndex(({ type }) => type !== 'comment') + 1
    const last = parts[firstComment - 1]
    if (!last || text.slice(last.end, parts[firstComment]?.start ?? last.end).trim()) return parts
    return [...parts.slice(0, firstComment), ...trailing(last.end, parts.slice(firstComment))]
  }
  return { type: 'entry', ...rangeOf(text, entry[0], entry.at(-1)), children }
}

function scalarSpan(text: string, node: SyntaxNode): Span {
  const range = rangeOf(text, node)
  const source = text.slice(range.start, range.end)
  if (/^-?\d+(?:\.\d+)?$/.test(source)) return { type: 'number', ...range, isNumber: true, holes: [NUMBER] }
  if (/^(?:true|false|null|~)$/.test(source)) return { type: 'keyword', ...range, simpler: ['0'] }
  const quote = Number(node.name === 'QuotedLiteral')
  const header = node.getChild('BlockLiteralHeader')
  const opening = header ? header.to - range.start : quote
  return { ...prose(text, 'string', range, opening, quote), simpler: ['a'], holes: [STRING] }
}
