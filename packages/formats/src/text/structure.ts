// The structure that most texts have: brackets, tags, paragraphs, indentation, clauses and words.
import { lazy } from '../lazy.ts'
import { definedNames, redirect, standInFor } from './definitions.ts'
import { whole } from './flat.ts'
import { DIGITS, PHRASE, WORD, WORD_OR_NUMBER } from './holes.ts'
import type { Span } from './language.ts'
import { split } from './splits.ts'
import { scan, type Token } from './tokens.ts'

const COMMENTS = [
  ['/*', '*/'],
  ['<!--', '-->'],
  ['//', ''],
  ['--', ''],
] as const
const PART = { sort: 'part', admits: ['part'] }

export function readStructure(text: string): Span {
  const parts = lazy(() => split(text, visible(scan(text, 0, text.length))))
  const spans = lazy(() => listOf(text, parts()))
  const names = lazy(() => new Map(definedNames(text, parts()).map((name, index) => [spans()[index], name])))
  const standIn = lazy(() => standInFor(text, new Set(names().values())))
  return {
    ...whole(text, spans),
    ...PART,
    repair(gone) {
      const goneNames = new Set(gone.map((span) => names().get(span)))
      const name = standIn() ?? [...names().values()].find((each) => each && !goneNames.has(each))
      return name === undefined ? undefined : (rest) => redirect(rest, goneNames, name)
    },
  }
}

/** The spans of a stretch of free text, such as the inside of a string or of a comment. */
export function freeText(text: string, start: number, end: number): Span[] {
  return end > start ? listOf(text, split(text, visible(scan(text, start, end)))) : []
}

function visible(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ type }) => type !== 'space')
}

function listOf(text: string, parts: readonly (readonly Token[])[]): Span[] {
  return parts.map((tokens, index) => {
    const next = parts[index + 1]?.[0]
    const last = tokens.at(-1)
    const endsInComma = next && last?.type === 'mark' && tokens.length > 1 && text[last.start] === ','
    const span = partSpan(text, endsInComma ? tokens.slice(0, -1) : tokens)
    // A lone punctuation mark may only be keeping its list from being empty, so a letter may do as well.
    const isLoneMark = parts.length === 1 && span.type === 'mark'
    return {
      ...span,
      ...(isLoneMark && { rewrites: () => ['a'] }),
      optional: true,
      list: 'parts',
      outerEnd: next?.start,
    }
  })
}

function partSpan(text: string, tokens: readonly Token[]): Span {
  const [first] = tokens
  if (first && tokens.length === 1) return tokenSpan(text, first)
  const range = { start: first?.start ?? 0, end: tokens.at(-1)?.end ?? 0 }
  const isPhrase =
    tokens.every(({ type }) => type === 'word' || type === 'number') &&
    !text.slice(range.start, range.end).includes('\n')
  return {
    type: 'part',
    ...range,
    ...PART,
    holes: isPhrase ? [PHRASE] : undefined,
    children: () => listOf(text, split(text, tokens)),
  }
}

function tokenSpan(text: string, { type, start, end, tokens = [] }: Token): Span {
  const span = { type, start, end }
  switch (type) {
    case 'word':
      return { ...span, isName: true, holes: [WORD] }
    case 'number':
      return { ...span, isNumber: true, holes: [WORD_OR_NUMBER, DIGITS] }
    case 'quoted': {
      const quote = /^(?:"""|''')/.test(text.slice(start, start + 3)) && end - start >= 6 ? 3 : 1
      const rewrites = (): string[] => ['a', text.slice(start + quote, end - quote)]
      return { ...span, rewrites, children: () => freeText(text, start + quote, end - quote) }
    }
    case 'comment': {
      const [opening, closing] = COMMENTS.find(([mark]) => text.startsWith(mark, start)) ?? ['#', '']
      const contentEnd = text.endsWith(closing, end) ? end - closing.length : end
      return { ...span, children: () => freeText(text, start + opening.length, contentEnd) }
    }
    case 'tag':
      return { ...span, ...(text[end - 2] === '/' && PART), children: () => tagSpans(text, start, end) }
    case 'group':
      return {
        ...span,
        ...PART,
        rewrites: () => [unwrapped(text, tokens)],
        children: () => groupSpans(text, tokens),
      }
    default:
      return span
  }
}

/** What lies between a group's brackets or tags, kept apart from a word before it. */
function unwrapped(text: string, tokens: readonly Token[]): string {
  const followsWord = /\w/.test(text.charAt((tokens[0]?.start ?? 0) - 1))
  return (followsWord ? ' ' : '') + text.slice(tokens[0]?.end, tokens.at(-1)?.start).trim()
}

function groupSpans(text: string, tokens: readonly Token[]): Span[] {
  const tag = (token: Token | undefined): Span[] => (token?.type === 'tag' ? [tokenSpan(text, token)] : [])
  return [
    ...tag(tokens[0]),
    ...listOf(text, split(text, visible(tokens.slice(1, -1)))),
    ...tag(tokens.at(-1)),
  ]
}

/** The name, which stays, and the attributes. */
function tagSpans(text: string, start: number, end: number): Span[] {
  const [opening = '', name = ''] = /^<\/?([\w:.-]+)/.exec(text.slice(start, end)) ?? []
  const nameEnd = start + opening.length
  const attributes = freeText(text, nameEnd, end - (text[end - 2] === '/' ? 2 : 1))
  return [
    { type: 'word', start: nameEnd - name.length, end: nameEnd, isName: true },
    ...attributes.map((span, index) => ({
      ...span,
      list: undefined,
      outerStart: attributes[index - 1]?.end ?? nameEnd,
      outerEnd: undefined,
    })),
  ]
}
