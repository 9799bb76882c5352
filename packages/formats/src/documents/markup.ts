// HTML and XML, whose Lezer trees have the same shape.

import { nameHole, stringHole } from '../text/holes.ts'
import type { Language, Range, Span } from '../text/language.ts'
import {
  documentLanguage,
  type Embedder,
  embedded,
  listed,
  noWorseThan,
  prose,
  trailing,
} from './document.ts'
import {
  childrenOf,
  groupSiblings,
  lezerModule,
  type Parse,
  parserOf,
  rangeOf,
  type SiblingGroup,
  type SyntaxNode,
} from './lezer.ts'
import { xmlErrors } from './xml-errors.ts'

const htmlParser = lezerModule('html')
const xmlParser = lezerModule('xml')

const CONTENT = { sort: 'content', admits: ['content'] }
const TEXT = /Text$|Reference$|^InvalidEntity$/
const TAG = /^(?:Open|Close|SelfClosing)Tag$/
const DELIMITED = /^(<!--|<!\[CDATA\[|<[?!])[\s\S]*?(-->|\]\]>|\?>|>)$/

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
const ANY_TEXT = stringHole('<any text>', 'characters', escaped)
const NAME = nameHole('<name>', 'name')
/** The hole for a name, whose edge cases include names that HTML and SVG treat specially. */
const NAME_HOLES = [
  { ...NAME, edgeCases: [...NAME.edgeCases, ...'div span p pre table script svg id class href'.split(' ')] },
]

interface SourceText {
  readonly text: string
  readonly isXml: boolean
  readonly embed: Embedder
}

/** Every string is HTML. */
export function html(embed: Embedder, extension: string): Language {
  return {
    ...documentLanguage({ extension, spans: reader(parserOf(htmlParser), false, embed) }),
    isLenient: true,
  }
}

/** Undefined if `original` has a syntax error. */
export function xml(original: string, embed: Embedder, extension: string): Language | undefined {
  const parse = parserOf(xmlParser)
  const accepts = noWorseThan(original, (text) => xmlErrors(text, parse(text)))
  return accepts && documentLanguage({ extension, accepts, spans: reader(parse, true, embed) })
}

function reader(parse: Parse, isXml: boolean, embed: Embedder): (text: string) => Span[] | undefined {
  return (text) => {
    const top = parse(text)?.topNode
    return top && content({ text, isXml, embed }, childrenOf(top))
  }
}

function content(source: SourceText, nodes: readonly SyntaxNode[], language?: string): Span[] {
  const groups = groupSiblings(nodes, (node, [first]) => TEXT.test(node.name) && TEXT.test(first.name))
  return listed(
    groups.map((group) => contentSpan(source, group, language)).filter(({ start, end }) => end > start),
  )
}

function contentSpan(source: SourceText, group: SiblingGroup, language: string | undefined): Span {
  const { text, embed } = source
  const [node] = group
  const range = rangeOf(text, node, group.at(-1))
  if (node.name === 'Element') return elementSpan(source, node, range)
  if (!TEXT.test(node.name)) {
    const [, opening = '', closing = ''] = DELIMITED.exec(text.slice(range.start, range.end)) ?? []
    const inner = { start: range.start + opening.length, end: range.end - closing.length }
    if (language === undefined) return prose(text, node.name, range, opening.length, closing.length)
    return { type: node.name, ...range, children: () => [embedded(text, inner, embed, language)] }
  }
  return language === undefined
    ? { ...characters(text, range), ...CONTENT }
    : embedded(text, range, embed, language)
}

function characters(text: string, range: Range): Span {
  return { ...prose(text, 'characters', range), simpler: ['a'], holes: [ANY_TEXT] }
}

function elementSpan(source: SourceText, node: SyntaxNode, range: Range): Span {
  const { text, isXml } = source
  const children = (): Span[] => {
    const nodes = childrenOf(node)
    const tags = nodes.filter(({ name }) => TAG.test(name))
    const inside = nodes.filter(({ name }) => !TAG.test(name))
    const language = languageInside(text.slice(range.start, tags[0]?.to))
    const spans = [...tags.map((tag) => tagSpan(text, tag)), ...content(source, inside, language)]
    return spans.sort((a, b) => a.start - b.start)
  }
  const rewrites = (): string[] => {
    const [open, close] = [node.getChild('OpenTag'), node.getChild('CloseTag')]
    if (!open || !close) return []
    const unwrapped = text.slice(open.to, close.from)
    return isXml ? [`${text.slice(open.from, open.to - 1)}/>`, unwrapped] : [unwrapped]
  }
  return { type: 'element', ...range, ...CONTENT, children, rewrites }
}

/** The language inside a `script` or `style` element, given its opening tag. */
function languageInside(tag: string): string | undefined {
  const name = /^<(script|style)[\s>]/i.exec(tag)?.[1]?.toLowerCase()
  if (name === undefined) return undefined
  const declared = /\s(?:lang|type)\s*=\s*["']?(?:[\w.-]+[/+])*([\w-]+)/i.exec(tag)?.[1]
  return declared ?? (name === 'style' ? 'css' : 'js')
}

function tagSpan(text: string, tag: SyntaxNode): Span {
  const children = (): Span[] => {
    const name = tag.getChild('TagName')
    if (!name) return []
    const attributes = tag.getChildren('Attribute').map((attribute) => attributeSpan(text, attribute))
    return [nameSpan(text, name), ...trailing(name.to, attributes)]
  }
  return { type: tag.name, ...rangeOf(text, tag), children }
}

function nameSpan(text: string, node: SyntaxNode): Span {
  return { type: 'name', ...rangeOf(text, node), isName: true, holes: NAME_HOLES }
}

function attributeSpan(text: string, attribute: SyntaxNode): Span {
  const range = rangeOf(text, attribute)
  const children = (): Span[] =>
    childrenOf(attribute).flatMap((part) => {
      const { start, end } = rangeOf(text, part)
      if (part.name === 'AttributeName') return nameSpan(text, part)
      if (part.name === 'UnquotedAttributeValue') return prose(text, 'value', { start, end })
      if (part.name !== 'AttributeValue' || end - start < 2) return []
      return { ...characters(text, { start: start + 1, end: end - 1 }), simpler: ['', 'a'] }
    })
  return { type: 'attribute', ...range, children }
}
