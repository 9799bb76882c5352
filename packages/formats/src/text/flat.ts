// The granularities that cut a text into a flat list, whatever its language.
import type { Span } from './language.ts'

export const LINES = /[^\n]*\n|[^\n]+/g
export const TOKENS = /(?:[\p{L}\p{N}_]+|&#?\w{1,30};|[^\s])[ \t]*|\r\n|\s/gu
const CHARACTERS = /./gsu
/** A longer text is cut into this many stretches first, or its nodes would cost seconds to make. */
const MOST_CHARACTERS = 4000

export function whole(text: string, children: () => readonly Span[]): Span {
  return { type: 'text', start: 0, end: text.length, optional: true, children }
}

/** One removable span for each match between `start` and `end`. */
export function cut(text: string, pattern: RegExp, start = 0, end = text.length): Span[] {
  return Array.from(text.slice(start, end).matchAll(pattern), ({ 0: match, index }) => ({
    type: 'chunk',
    start: start + index,
    end: start + index + match.length,
    optional: true,
  }))
}

/** A span for each code point. Its simpler form is filler, `0` or `a`, for where only the length matters. */
export function characters(text: string, start = 0, end = text.length): Span[] {
  if (end - start > MOST_CHARACTERS) {
    const stretch = new RegExp(`.{1,${Math.ceil((end - start) / MOST_CHARACTERS)}}`, 'gsu')
    return cut(text, stretch, start, end).map((span) => ({
      ...span,
      children: () => characters(text, span.start, span.end),
    }))
  }
  return cut(text, CHARACTERS, start, end).map((span) => {
    const character = text.charAt(span.start)
    return { ...span, simpler: /\d/.test(character) ? ['0'] : ['a'] }
  })
}
