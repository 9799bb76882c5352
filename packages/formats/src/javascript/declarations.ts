// Helps to delete a declaration by rewriting what refers to it.
import { type AstNode, isAstNode } from './parse.ts'

const EXPORT_LIST = /^(export\s+(?:type\s+)?\{)([^{}]*)(\}\s*;?)$/

/** The plain names that a statement declares. */
export function declaredBy(statement: AstNode): string[] {
  const parts = [statement, statement.declarations, statement.specifiers].flat().filter(isAstNode)
  return parts.flatMap(({ id, local, exported }) => {
    const name = id ?? (exported ? undefined : local)
    return isAstNode(name) && typeof name.name === 'string' ? name.name : []
  })
}

/** Takes `names` out of a statement such as `export { a, b as c }`. Any other stays as it is. */
export function withoutExports(statement: string, names: ReadonlySet<string>): string {
  const [, opening, list, closing] = EXPORT_LIST.exec(statement) ?? []
  if (list === undefined) return statement
  const items = list.split(',')
  const kept = items.filter((item) => !names.has(/([\w$]+)(?:\s+as\s|\s*$)/.exec(item)?.[1] ?? ''))
  return kept.length === items.length ? statement : `${opening} ${kept.join(',').trim()} ${closing}`
}

/** For each `let a = value` among the statements: `block` without it, and with the value where `a` was used. */
export function inlined(text: string, block: AstNode): string[] {
  return (block.body as AstNode[]).flatMap((statement) => {
    const [declarator, another] = (statement.declarations ?? []) as AstNode[]
    const [name] = declaredBy(statement)
    if (another || name === undefined || !isAstNode(declarator?.init)) return []
    const value = text.slice(declarator.init.start, declarator.init.end)
    const use = new RegExp(`(?<![\\w$.])${name.replaceAll('$', '\\$')}(?![\\w$])`, 'g')
    const rest = text.slice(statement.end, block.end).trimStart()
    const replaced = rest.replace(use, () => value)
    return replaced === rest ? [] : text.slice(block.start, statement.start) + replaced
  })
}
