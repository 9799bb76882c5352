// What a lexer hides from its parser lies between the nodes of a derivation.
import { type Token, tokensWithin } from '../text/code.ts'
import type { Span } from '../text/language.ts'

/** Makes each comment between `spans` removable, and lets whatever is removable take its spacing along. */
export function withHidden(
  text: string,
  hidden: readonly Token[],
  parent: Token,
  spans: readonly Span[],
): Span[] {
  const isSpace = ({ start, end }: Token): boolean => !/\S/.test(text.slice(start, end))
  const all: Span[] = []
  let position = parent.start
  for (const span of [...spans, undefined]) {
    for (const { start, end } of tokensWithin(hidden, position, span?.start ?? parent.end)) {
      const last = all.at(-1)
      if (!isSpace({ start, end })) all.push({ type: 'comment', start, end, optional: true })
      // Without a space in front of it, the one behind may be all that parts its neighbours.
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
