// Handles the hidden tokens of a lexer, comments and spacing, which lie between the nodes of a derivation.

import { tokensWithin } from '../text/code.ts'
import type { Range, Span } from '../text/language.ts'

/** Makes each comment between `spans` removable, and lets whatever is removable take its spacing along. */
export function withHidden(
  text: string,
  hidden: readonly Range[],
  parent: Range,
  spans: readonly Span[],
): Span[] {
  const isSpace = ({ start, end }: Range): boolean => !/\S/.test(text.slice(start, end))
  const all: Span[] = []
  let position = parent.start
  for (const span of [...spans, undefined]) {
    for (const { start, end } of tokensWithin(hidden, position, span?.start ?? parent.end)) {
      const last = all.at(-1)
      if (!isSpace({ start, end })) all.push({ type: 'comment', start, end, optional: true })
      // A span takes the space after it only if it has one before it, or its neighbours could merge.
      else if (
        last?.optional &&
        (last.outerEnd ?? last.end) === start &&
        /\s|^$/.test(text.charAt(last.start - 1))
      ) {
        all[all.length - 1] = { ...last, outerEnd: end }
      }
    }
    if (span) all.push(span)
    position = span?.outerEnd ?? span?.end ?? position
  }
  return all
}
