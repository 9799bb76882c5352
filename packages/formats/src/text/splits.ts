// The ways to cut a list of tokens into parts, from the coarsest to the finest.
import type { Token } from './tokens.ts'

/** Whether a part starts at a token, given the previous visible token and the space between them. */
type Boundary = (token: Token, previous: Token, space: string) => boolean

const SQL_VERB = /^(?:select|with|insert|update|delete|create|alter|drop|begin|set|pragma)$/i
const SQL_CLAUSE =
  /^(?:select|from|where|group|having|order|limit|union|except|intersect|values|set|returning|join|left|right|inner|cross|full)$/i
const SQL_JOIN_PREFIX = /^(?:left|right|inner|outer|cross|full)$/i
const SQL_CONNECTIVE = /^(?:and|or|when|else)$/i

/** SQL is laid out freely, so its semicolons and keywords say more than its lines do. */
function sqlBoundaries(text: string, tokens: readonly Token[]): Boundary[] {
  const is = (pattern: RegExp, token: Token | undefined): boolean =>
    token?.type === 'word' && pattern.test(text.slice(token.start, token.end))
  const first = tokens.find(({ type }) => type !== 'comment')
  if (!is(SQL_VERB, first) && !is(SQL_CLAUSE, first)) return []
  return [
    (_, previous) => previous.type === 'mark' && text[previous.start] === ';',
    (token, previous) => is(SQL_CLAUSE, token) && !is(SQL_JOIN_PREFIX, previous),
    // The keyword of a clause stands apart, so that the first item after it can go like any other.
    (_, previous) => previous === first && is(SQL_CLAUSE, first),
  ]
}

/** A line such as `[server]`, which heads a section of a TOML or INI file. */
function isSectionHeading(text: string, token: Token): boolean {
  return (
    token.type === 'group' &&
    text[token.start] === '[' &&
    columnOf(text, token) === 0 &&
    /^\[+[\w."' -]+\]+[ \t]*(?:[#\r\n]|$)/.test(text.slice(token.start, token.end + 20))
  )
}

function indentOf(space: string): number {
  const lineStart = space.lastIndexOf('\n')
  return lineStart < 0 ? Number.POSITIVE_INFINITY : space.length - lineStart - 1
}

/** The column of `token` if it is the first on its line, and otherwise infinity. */
function columnOf(text: string, token: Token): number {
  let start = token.start
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return start === 0 || text[start - 1] === '\n' ? token.start - start : Number.POSITIVE_INFINITY
}

function boundaries(text: string, tokens: readonly Token[]): Boundary[] {
  const margin = tokens.reduce((least, token) => Math.min(least, columnOf(text, token)), Number.MAX_VALUE)
  const lastOf = (token: Token): string =>
    token.type === 'quoted' || token.type === 'entity' ? '' : text.charAt(token.end - 1)
  let isHeading = true
  return [
    ...sqlBoundaries(text, tokens),
    (token) => isSectionHeading(text, token),
    (_, __, space) => indentOf(space) <= margin && space.indexOf('\n') < space.lastIndexOf('\n'),
    (_, __, space) => indentOf(space) <= margin,
    // A single block: its first line, and all that is indented under it.
    (_, __, space) => {
      const endsHeading = isHeading && space.includes('\n')
      if (endsHeading) isHeading = false
      return endsHeading
    },
    (token, previous) => /[;}]/.test(lastOf(previous)) && token.type !== 'mark',
    (_, previous) => lastOf(previous) === ',',
    (token) => token.type === 'word' && SQL_CONNECTIVE.test(text.slice(token.start, token.end)),
    (_, __, space) => space !== '',
    () => true,
  ]
}

/** The parts at the coarsest boundary that there is. `tokens` holds no space. */
export function split(text: string, tokens: readonly Token[]): Token[][] {
  for (const startsPart of boundaries(text, tokens)) {
    const parts: Token[][] = []
    tokens.forEach((token, index) => {
      const previous = tokens[index - 1]
      if (!previous || startsPart(token, previous, text.slice(previous.end, token.start))) parts.push([])
      parts.at(-1)?.push(token)
    })
    if (parts.length > 1) return parts
  }
  return tokens.map((token) => [token])
}
