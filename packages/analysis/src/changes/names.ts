/** The names that a piece of code gives and uses, which tell the changes that need each other. */
import type * as Types from '@babel/types'
import type { Node } from '@babel/types'
import { lazyModule } from '@boildown/formats'
import { isFunction, keyOf } from '../instrument/syntax.ts'

const types = lazyModule<typeof Types>('@babel/types')

export interface Names {
  /** Variables for the statements beside it. */
  declared: string[]
  /** Variables for the statements inside it. */
  local: string[]
  /** Exports, methods and properties, for any file. */
  exported: string[]
  variables: Set<string>
  members: Set<string>
  /** Of the first function in it. */
  parameters?: string[]
}

export const noNames = (): Names => ({
  declared: [],
  local: [],
  exported: [],
  variables: new Set(),
  members: new Set(),
})

const bindingsOf = (node: Node): string[] => Object.keys(types().getBindingIdentifiers(node))

export function declaredBy(node: Node): Pick<Names, 'declared' | 'exported'> {
  const nameIn = (name: Types.Identifier | Types.StringLiteral): string =>
    'name' in name ? name.name : name.value
  if ('exported' in node && node.exported) return { declared: [], exported: [nameIn(node.exported)] }
  if (node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression')
    return { declared: [], exported: [keyOf(node.expression.left) ?? []].flat() }
  if ('key' in node) {
    const key = node.key.type === 'PrivateName' ? node.key.id.name : keyOf(node)
    return { declared: [], exported: key === undefined ? [] : [key] }
  }
  const inner = ('declaration' in node && node.declaration) || node
  const declared =
    inner.type === 'TSEnumDeclaration'
      ? [inner.id.name]
      : /Declaration$|Specifier$/.test(inner.type)
        ? Object.keys(types().getOuterBindingIdentifiers(inner))
        : []
  return { declared, exported: node.type === 'ExportNamedDeclaration' ? declared : [] }
}

export function noteNames(names: Names, node: Node, parent: Node | undefined): void {
  if (isFunction(node) && 'params' in node) {
    const parameters = (node.params as Node[]).map(bindingsOf)
    names.parameters ??= parameters.map(String)
    names.local.push(...parameters.flat())
  }
  if (node.type === 'VariableDeclarator' || node.type === 'CatchClause') names.local.push(...bindingsOf(node))
  if (node.type !== 'Identifier' && node.type !== 'JSXIdentifier') return
  const { key, property, imported, computed } = Object(parent)
  const isMember =
    (!computed && [key, property, imported].includes(node)) ||
    parent?.type === 'PrivateName' ||
    parent?.type === 'ExportSpecifier'
  if (isMember) names.members.add(node.name)
  if (!isMember || parent?.type === 'ExportSpecifier') names.variables.add(node.name)
}
