import type { Range } from './language.ts'

/** A token, or a pair of brackets or tags with what lies between them. */
export interface Token extends Range {
  readonly type: 'space' | 'word' | 'number' | 'mark' | 'entity' | 'quoted' | 'comment' | 'tag' | 'group'
  /** For a group: its opening, its content and its closing. */
  readonly tokens?: readonly Token[]
}

const LEXEMES = [
  ['space', /\s+/],
  ['comment', /\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|(?<!\S)(?:#|--|\/\/) .*/],
  // An apostrophe inside a word opens nothing.
  [
    'quoted',
    /"""[\s\S]*?"""|'''[^'][\s\S]*?'''|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<!\w)'[^'\\\n]*(?:\\.[^'\\\n]*)*'/,
  ],
  ['tag', /<\/?[A-Za-z][\w:.-]*(?:\s[^<>]*|\/)?>/],
  ['word', /[\p{L}_][\p{L}\p{N}_]*/u],
  ['number', /\d+(?:\.\d+)?/],
  ['entity', /&#?\w{1,30};/],
  ['mark', /(?<![\w$])\$[A-Za-z_]*\$|[\s\S]/],
] as const
const LEXER = new RegExp(LEXEMES.map(([, pattern]) => `(${pattern.source})`).join('|'), 'gu')

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' }
/** How many unclosed openings a closing may skip to find its own. */
const LOOK_BACK = 50

/** Cuts a range into tokens, and nests those between brackets or tags that match. */
export function scan(text: string, start: number, end: number): Token[] {
  const tokens: Token[] = []
  const open: { closer: string; index: number }[] = []
  // What stands before the range tells whether its first mark opens a comment.
  LEXER.lastIndex = start
  for (const match of text.slice(0, end).matchAll(LEXER)) {
    const [lexeme] = match
    const [type] = LEXEMES[match.indexOf(lexeme, 1) - 1] ?? (['mark'] as const)
    const token = { type, start: match.index, end: match.index + lexeme.length }
    tokens.push(token)
    if (type !== 'mark' && type !== 'tag') continue
    const opened = openingOf(lexeme.replace(/\s/g, '').toLowerCase(), open)
    const closer = type === 'tag' ? closingTagOf(lexeme) : closingMarkOf(lexeme)
    if (opened === open.length && closer) open.push({ closer, index: tokens.length - 1 })
    else {
      const [opening] = open.splice(opened)
      const inside = opening ? tokens.splice(opening.index) : []
      if (inside[0]) tokens.push({ type: 'group', start: inside[0].start, end: token.end, tokens: inside })
    }
  }
  return tokens
}

/** A mark of several characters is a dollar quote of SQL, `$$` or `$body$`, which closes itself. */
function closingMarkOf(mark: string): string | undefined {
  return mark.length > 1 && mark.startsWith('$') ? mark.toLowerCase() : CLOSERS[mark]
}

function closingTagOf(tag: string): string | undefined {
  const name = /^<([\w:.-]+)/.exec(tag)?.[1]
  return name && !tag.endsWith('/>') ? `</${name.toLowerCase()}>` : undefined
}

/** The index in `open` of what `closer` closes, or past the end. A bracket does not close across a tag. */
function openingOf(closer: string, open: readonly { closer: string }[]): number {
  for (let index = open.length - 1; index >= Math.max(0, open.length - LOOK_BACK); index--) {
    const expected = open[index]?.closer ?? ''
    if (expected === closer) return index
    if (closer.length === 1 && expected.startsWith('<')) break
  }
  return open.length
}
