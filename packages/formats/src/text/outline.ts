// A text as a pattern compares it: a node's children, and between them the tokens that they leave out.
import type { Span } from './language.ts'

const TOKEN = /\s+|[\p{L}\p{N}_]+|./gsu

/** In `code` all tokens are optional, since a node's type says enough, and only line breaks are space. */
export function tokensOf(glue: string, isCode: boolean): { text: string; span: Span }[] {
  return (glue.match(TOKEN) ?? [])
    .flatMap((token) => {
      if (/\S/.test(token)) return isCode && token === ';' ? [] : token
      // So a space in a pattern matches any white space, and a line break only another.
      return [...(isCode ? [] : [' ']), ...(token.includes('\n') ? ['\n'] : [])]
    })
    .map((text) => ({
      text,
      span: { type: 'token', start: 0, end: text.length, optional: isCode || /^[\s,;]$/.test(text) },
    }))
}
