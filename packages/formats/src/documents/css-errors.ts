// Only the outline of CSS is checked. A parser that knows more rejects each year's new syntax.
import type { SyntaxErrors } from './document.ts'

/** Matches what can hide a bracket (comment, escape, string, bare URL), and captures brackets and separators. */
const TOKEN =
  /\/\*[\s\S]*?\*\/|\\[\s\S]|"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'|url\([^"'()]*\)|(\/\*|["'()[\]{};])/g
const ENCLOSED = /"[^"]*"|'[^']*'|\(.*\)/gs
const COMMENT = /\/\*[\s\S]*?\*\//g

/** Undefined if a bracket, a string or a comment is left open. */
export function cssErrors(text: string): SyntaxErrors {
  const errors = new Set<string>()
  const expected: string[] = []
  let start = 0
  const endStatement = (end: number, mark: string): void => {
    const error = errorIn(text.slice(start, end).replace(COMMENT, '').trim(), mark, expected.length > 0)
    if (error) errors.add(error)
    start = end + 1
  }
  for (const { 1: mark, index } of text.matchAll(TOKEN)) {
    if (!mark) continue
    if ('{};'.includes(mark) && (expected.at(-1) ?? '}') === '}') endStatement(index, mark)
    const closer = ')]}'['([{'.indexOf(mark)]
    if (closer) expected.push(closer)
    else if (mark !== ';' && expected.pop() !== mark) return undefined
  }
  endStatement(text.length, ';')
  return expected.length === 0 ? errors : undefined
}

function errorIn(statement: string, endsWith: string, isInBlock: boolean): string | undefined {
  if (statement.startsWith('@')) return /^@[\w-]/.test(statement) ? undefined : 'an at-rule without a name'
  if (endsWith === '{') return statement ? undefined : 'a block without a selector'
  if (!statement) return undefined
  if (!/^[*$]?[\p{L}\d_-]+\s*:/u.test(statement)) return 'a statement that is no declaration'
  if (/:.*:/s.test(statement.replace(ENCLOSED, ''))) return 'a missing semicolon'
  return isInBlock ? undefined : 'a declaration outside a block'
}
