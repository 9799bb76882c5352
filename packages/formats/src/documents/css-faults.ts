// Only the outline of CSS is checked. A parser that knows more rejects each year's new syntax.
import type { Faults } from './document.ts'

/** What hides a bracket: a comment, an escape, a string or a bare URL. Then the marks that count. */
const TOKEN =
  /\/\*[\s\S]*?\*\/|\\[\s\S]|"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'|url\([^"'()]*\)|(\/\*|["'()[\]{};])/g
const ENCLOSED = /"[^"]*"|'[^']*'|\(.*\)/gs
const COMMENT = /\/\*[\s\S]*?\*\//g

/** Absent if a bracket, a string or a comment is left open. */
export function cssFaults(text: string): Faults {
  const faults = new Set<string>()
  const expected: string[] = []
  let start = 0
  const endStatement = (end: number, mark: string): void => {
    const fault = faultIn(text.slice(start, end).replace(COMMENT, '').trim(), mark, expected.length > 0)
    if (fault) faults.add(fault)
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
  return expected.length === 0 ? faults : undefined
}

function faultIn(statement: string, endsWith: string, isInBlock: boolean): string | undefined {
  if (statement.startsWith('@')) return /^@[\w-]/.test(statement) ? undefined : 'an at-rule without a name'
  if (endsWith === '{') return statement ? undefined : 'a block without a selector'
  if (!statement) return undefined
  if (!/^[*$]?[\p{L}\d_-]+\s*:/u.test(statement)) return 'a statement that is no declaration'
  if (/:.*:/s.test(statement.replace(ENCLOSED, ''))) return 'a missing semicolon'
  return isInBlock ? undefined : 'a declaration outside a block'
}
