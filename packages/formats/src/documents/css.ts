// Lezer gives the rules, blocks and declarations. What is inside a selector or a value changes with
// every year and dialect, so it is read as brackets, commas and words.

import { randomWord } from '../samples.ts'
import { nameHole } from '../text/holes.ts'
import type { Language, Range, Span, TextHole } from '../text/language.ts'
import { freeText } from '../text/structure.ts'
import { cssErrors } from './css-errors.ts'
import { documentLanguage, listed, noWorseThan, prose, trimmed } from './document.ts'
import { childrenOf, errorsIn, lezerModule, parserOf, rangeOf, type SyntaxNode } from './lezer.ts'

const parser = lezerModule('css')

const RULE = { sort: 'rule', admits: ['rule'] }
/** A comment of Sass and Less. */
const LINE_COMMENT = /(?<!\S)\/\/.*/g
const UNITS = ['', 'px', 'em', '%', 's', 'deg']
const VALUES = ['0', 'none', '#fff', '"a b"', '-1.5em auto', 'rgb(0, 0, 0)', 'url(a.png)', 'var(--a)']

const PROPERTY: TextHole = {
  ...nameHole('<property>', 'property'),
  edgeCases: ['color', 'margin-top', '--custom', '-webkit-transform', 'content'],
}

const VALUE: TextHole = {
  name: '<value>',
  edgeCases: VALUES,
  sample: (random) =>
    random
      .list(1, 3, () => (random.bool() ? random.pick(VALUES) : random.int(0, 999) + random.pick(UNITS)))
      .join(' '),
  matches: ({ type }) => type === 'value',
}

const SELECTORS = ['*', '.b', '#b', 'p > b', 'b:hover', 'b, i', '[b="c"]', 'b::after']

const SELECTOR: TextHole = {
  name: '<selector>',
  edgeCases: SELECTORS,
  sample: (random) =>
    random
      .list(1, 3, () =>
        random.bool() ? random.pick(SELECTORS) : random.pick(['', '.', '#']) + randomWord(random),
      )
      .join(' '),
  matches: ({ type }) => type === 'prelude',
}

/** Undefined if `original` leaves a bracket, a string or a comment open. */
export function css(original: string, extension: string): Language | undefined {
  const uncommented = (text: string): string => (extension === 'css' ? text : text.replace(LINE_COMMENT, ''))
  const accepts = noWorseThan(original, (text) => cssErrors(uncommented(text)))
  if (!accepts) return undefined
  const parse = parserOf(parser)
  return documentLanguage({
    extension,
    accepts,
    spans(text) {
      const top = parse(text)?.topNode
      return top && statements(text, top)
    },
  })
}

/** A stricter test than `css` makes, for a text that has no file name or option to say that it is CSS. */
export function parsesAsCss(text: string): boolean {
  return errorsIn(parserOf(parser)(text.replace(/url\([^"'()]*\)/g, 'url("")'))) !== undefined
}

function statements(text: string, parent: SyntaxNode): Span[] {
  const nodes = childrenOf(parent).filter(({ name }) => !/^[{};]$/.test(name))
  // The parser cannot recover from syntax that it does not know, such as the mixins of Sass.
  if (nodes.some(({ type, name }) => type.isError || name === 'KeyframeSelector')) {
    const brace = Number(text[parent.from] === '{')
    return freeText(text, parent.from + brace, parent.to - brace)
  }
  const spans = listed(nodes.map((node) => statement(text, node)))
  return spans.map((span) =>
    span.outerEnd === undefined && text[span.end] === ';' ? { ...span, outerEnd: span.end + 1 } : span,
  )
}

function statement(text: string, node: SyntaxNode): Span {
  const range = rangeOf(text, node)
  if (node.name === 'Comment') return prose(text, 'comment', range, 2, 2)
  const block = node.getChild('Block') ?? node.getChild('KeyframeList')
  if (block) {
    const head = prose(text, 'prelude', trimmed(text, range.start, block.from))
    const children = (): Span[] => [
      node.name === 'RuleSet' ? { ...head, simpler: ['a'], holes: [SELECTOR] } : head,
      { type: 'block', ...rangeOf(text, block), children: () => statements(text, block) },
    ]
    return { type: 'rule', ...range, ...RULE, children }
  }
  const colon = node.name === 'Declaration' ? node.getChild(':') : undefined
  if (!colon) return prose(text, 'statement', range)
  return { type: 'declaration', ...range, children: () => declarationParts(text, range, colon) }
}

function declarationParts(text: string, { start, end }: Range, colon: SyntaxNode): Span[] {
  return [
    { type: 'property', ...trimmed(text, start, colon.from), isName: true, holes: [PROPERTY] },
    { ...prose(text, 'value', trimmed(text, colon.to, end)), simpler: ['0'], holes: [VALUE] },
  ]
}
