import type { Node } from '@babel/types'
import type { Binding, VariableInfo } from './sites.ts'
import { chainOf, childrenOf, keyOf, nameOf, unwrap } from './syntax.ts'

type Path = Binding['path']

/** Each name in a pattern, with the keys that lead to it. */
export function namesIn(pattern: Node | null | undefined, path: Path): { name: string; path: Path }[] {
  const below = (key: string | number | undefined): Path =>
    path && key !== undefined ? [...path, key] : undefined
  switch (pattern?.type) {
    case 'Identifier':
      return [{ name: pattern.name, path }]
    case 'AssignmentPattern':
      return namesIn(pattern.left, path)
    case 'TSParameterProperty':
      return namesIn(pattern.parameter, path)
    case 'RestElement':
      return namesIn(pattern.argument, undefined)
    case 'ArrayPattern':
      return pattern.elements.flatMap((element, index) => namesIn(element, below(index)))
    case 'ObjectPattern':
      return pattern.properties.flatMap((property) =>
        namesIn(property.type === 'RestElement' ? property : property.value, below(keyOf(property))),
      )
    case 'VariableDeclaration':
      return pattern.declarations.flatMap(({ id }) => namesIn(id, path))
    default:
      return []
  }
}

/** The module in `require('x')` or `require('x').y`. */
export function requiredModule(node: Node): string | undefined {
  const { root, steps } = chainOf(node)
  const [call, ...rest] = steps
  if (nameOf(root) !== 'require' || typeof call !== 'object') return undefined
  const [specifier] = call.arguments
  const isPlain = specifier?.type === 'StringLiteral' && rest.every((step) => typeof step === 'string')
  return isPlain ? specifier.value : undefined
}

export function declaredBy(node: Node | null | undefined): VariableInfo[] {
  switch (node?.type) {
    case 'ImportDeclaration':
      return node.specifiers.map(({ local }) => ({ name: local.name, from: node.source.value }))
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return declaredBy(node.declaration)
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id, init }) =>
        namesIn(id, []).map(({ name }) => ({ name, from: init ? requiredModule(unwrap(init)) : undefined })),
      )
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSImportEqualsDeclaration':
      return node.id ? [{ name: node.id.name }] : []
    default:
      return []
  }
}

/** The `var`s anywhere in a function's statements. */
function hoistedFrom(node: Node): VariableInfo[] {
  return childrenOf(node).flatMap((child) => {
    if (child.type === 'VariableDeclaration') return child.kind === 'var' ? declaredBy(child) : []
    return /Statement$|^(SwitchCase|CatchClause)$/.test(child.type) ? hoistedFrom(child) : []
  })
}

function declaredIn(node: Node): VariableInfo[] {
  if ('params' in node && 'body' in node) {
    const names = node.params.flatMap((param) => namesIn(param, []))
    return [...names.map(({ name }) => ({ name })), ...hoistedFrom(node)]
  }
  if (node.type === 'CatchClause') return namesIn(node.param, []).map(({ name }) => ({ name }))
  if (!/^(Program|BlockStatement|For\w*Statement|SwitchStatement)$/.test(node.type)) return []
  const statements = node.type === 'SwitchStatement' ? node.cases.flatMap(childrenOf) : childrenOf(node)
  const lexical = statements.filter((each) => each.type !== 'VariableDeclaration' || each.kind !== 'var')
  return [...lexical.flatMap(declaredBy), ...(node.type === 'Program' ? hoistedFrom(node) : [])]
}

/** Tells which variable a name means at the place that is being rewritten. */
export class Scopes {
  readonly variables: VariableInfo[] = [{ name: 'this' }]
  readonly #open: Map<string, number>[] = [new Map([['this', 0]])]

  inside<T>(node: Node, work: () => T): T {
    const declared = declaredIn(node).map((info) => [info.name, this.variables.push(info) - 1] as const)
    this.#open.push(new Map(declared))
    const result = work()
    this.#open.pop()
    return result
  }

  resolve(name: string): number | undefined {
    return this.#open.findLast((scope) => scope.has(name))?.get(name)
  }

  importedFrom(name: string): string | undefined {
    return this.variables[this.resolve(name) ?? -1]?.from
  }

  /** Declared inside a function, a block or a loop, and so not one of the runner's own names. */
  isLocal(name: string): boolean {
    return this.#open.findLastIndex((scope) => scope.has(name)) > 1
  }

  bindingsOf(pattern: Node | null | undefined, start: Path = []): Binding[] {
    return namesIn(pattern, start).flatMap(({ name, path }) => {
      const variable = this.resolve(name)
      return variable === undefined ? [] : [{ variable, path }]
    })
  }
}
