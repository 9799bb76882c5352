// The finer granularities of a language whose tokens are known, and which must stay well formed.

import type { Granularity } from '@boildown/core'
import { characters, cut, LINES, whole } from './flat.ts'
import type { Range, Span } from './language.ts'

/** Those of `tokens`, which are in order, that lie between `from` and `to`. */
export function tokensWithin<T extends Range>(tokens: readonly T[], from: number, to: number): T[] {
  let low = 0
  for (let high = tokens.length; low < high; ) {
    const middle = (low + high) >> 1
    if ((tokens[middle]?.start ?? 0) < from) low = middle + 1
    else high = middle
  }
  let past = low
  while ((tokens[past]?.end ?? Infinity) <= to) past++
  return tokens.slice(low, past)
}

/** Code with no more visible characters than this reads best on one line. */
const ONE_LINE = 70

export const isShortEnoughForOneLine = (text: string): boolean => text.replace(/\s/g, '').length <= ONE_LINE

export function readCode(
  text: string,
  granularity: Exclude<Granularity, 'syntax'>,
  tokens: () => readonly Range[],
): Span {
  switch (granularity) {
    case 'lines':
      return whole(text, () => cut(text, LINES))
    case 'tokens':
      return whole(text, () => tokens().map((token, index, all) => removable(token, all[index + 1], text)))
    case 'characters':
      return whole(text, () => tokens().flatMap((token) => spelledOut(token, text)))
    case 'layout':
      return whole(text, () => gaps(text, tokens()))
  }
}

/** A token is deleted with the space after it, unless that would make its neighbours merge. */
function removable({ start, end }: Range, next: Range | undefined, text: string): Span {
  const followsSpace = start === 0 || /[\s([{]/.test(text.charAt(start - 1))
  return { type: 'token', start, end, optional: true, outerEnd: followsSpace ? next?.start : end }
}

function spelledOut({ start, end }: Range, text: string): Span[] {
  if (end - start === 1 && !/\s/.test(text.charAt(start))) return []
  // Filler in a name would only make another name.
  const isWord = /^[\w$]+$/.test(text.slice(start, end))
  const children = (): Span[] =>
    characters(text, start, end).map((span) => (isWord ? { ...span, simpler: undefined } : span))
  return [{ type: 'token', start, end, children }]
}

function gaps(text: string, tokens: readonly Range[]): Span[] {
  const fitsOneLine = isShortEnoughForOneLine(text)
  const spans: Span[] = []
  let depth = 0
  let before = ''
  let position = 0
  for (const { start, end } of [...tokens, { start: text.length, end: text.length }]) {
    const after = text.slice(start, end)
    if (/^[)\]}]$/.test(after)) depth = Math.max(0, depth - 1)
    if (start > position) {
      const lineBreak = `\n${'  '.repeat(Math.min(depth, 20))}`
      const staysBroken =
        before.startsWith('//') || (!fitsOneLine && text.slice(position, start).includes('\n'))
      const isTight =
        !before ||
        !after ||
        before + after === '{}' ||
        before + after === '><' ||
        /^[([.]$/.test(before) ||
        /^[)\],;.]$/.test(after)
      const spaced = staysBroken ? [lineBreak, '\n'] : [' ', lineBreak, '\n']
      const simpler = isTight && (!staysBroken || !before || !after) ? ['', ...spaced] : spaced
      spans.push({ type: 'space', start: position, end: start, simpler })
    }
    if (/^(?:[([{]|\$\{)$/.test(after)) depth++
    before = after
    position = end
  }
  return spans
}
