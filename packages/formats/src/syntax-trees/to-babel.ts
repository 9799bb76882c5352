// Rewrites a tree of any dialect as Babel's, which is the one that the printer takes.
import { types } from 'node:util'
import { ANNOTATIONS, isTreeNode, type TreeNode } from './nodes.ts'

type Rule = (node: TreeNode) => TreeNode

const LISTS = /^(arguments|params|elements|properties|expressions|declarations|cases|specifiers)$/
const HOLDS_STATEMENTS = /^(Program|BlockStatement|StaticBlock|ClassBody)$/

export function toBabel(given: TreeNode): TreeNode {
  const node: TreeNode = { type: given.type }
  for (const [key, value] of Object.entries(given)) {
    if (ANNOTATIONS.has(key)) continue
    // A hole of a pattern may stand for a whole list.
    const isList = LISTS.test(key) || (key === 'body' && HOLDS_STATEMENTS.test(given.type))
    const field = isList && isTreeNode(value) && value.type === 'Identifier' ? [value] : value
    node[key] = Array.isArray(field) ? field.map(converted) : converted(field)
  }
  for (const key of ['leadingComments', 'trailingComments', 'innerComments'])
    node[key] = given[key]?.map(toComment)
  if (given.type !== 'File' && given.comments?.[0]?.leading !== undefined) {
    node.leadingComments = given.comments.filter(({ leading }: TreeNode) => leading).map(toComment)
    node.trailingComments = given.comments.filter(({ leading }: TreeNode) => !leading).map(toComment)
  }
  const raw = given.extra?.raw ?? given.raw
  const spelled = typeof raw === 'string' && spells(raw, node) ? { raw, rawValue: node.value } : undefined
  return { ...(RULES[node.type]?.(node) ?? node), ...(spelled && { extra: spelled }) }
}

const converted = (value: unknown): unknown => (isTreeNode(value) ? toBabel(value) : value)

const toComment = (comment: TreeNode): TreeNode => ({
  ...comment,
  type: /Line/.test(comment.type) ? 'CommentLine' : 'CommentBlock',
})

/** A tree that was changed by hand may have kept an old spelling. */
function spells(raw: string, { type, value }: TreeNode): boolean {
  if (typeof value === 'number') return Number(raw.replaceAll('_', '')) === value
  return /^(String)?Literal$/.test(type)
    ? typeof value === 'string' && raw.slice(1, -1) === value
    : /^(DirectiveLiteral|JSXText)$/.test(type)
}

function literal({ value, regex, bigint, ...node }: TreeNode): TreeNode {
  if (isTreeNode(value)) return value
  if (regex || types.isRegExp(value)) {
    return {
      type: 'RegExpLiteral',
      pattern: regex?.pattern ?? value.source,
      flags: regex?.flags ?? value.flags,
    }
  }
  if (bigint !== undefined || typeof value === 'bigint')
    return { type: 'BigIntLiteral', value: bigint ?? String(value) }
  const type = { string: 'StringLiteral', number: 'NumericLiteral', boolean: 'BooleanLiteral' }[
    typeof value as string
  ]
  return { ...node, type: type ?? 'NullLiteral', value }
}

/** Every link from the first `?.` on is an optional one. */
function chain(link: TreeNode): TreeNode {
  const inner = { MemberExpression: 'object', CallExpression: 'callee', TSNonNullExpression: 'expression' }[
    link.type
  ]
  if (!inner) return link
  const before = chain(link[inner])
  const follows = (node: TreeNode): boolean =>
    node.type === 'TSNonNullExpression' ? follows(node.expression) : node.isLink === true
  const isLink = link.type !== 'TSNonNullExpression' && (link.optional === true || follows(before))
  return { ...link, [inner]: before, ...(isLink && { type: `Optional${link.type}`, isLink }) }
}

function withDirectives(node: TreeNode): TreeNode {
  const count = node.body.findIndex((statement: TreeNode) => typeof statement.directive !== 'string')
  const body: TreeNode[] = [...node.body]
  const directives = body.splice(0, count < 0 ? Infinity : count).map(({ directive: value }) => {
    const raw = value.includes('"') ? `'${value}'` : `"${value}"`
    return { type: 'Directive', value: { type: 'DirectiveLiteral', value, extra: { raw, rawValue: value } } }
  })
  return {
    ...node,
    body: body.map(keptFromBeingDirective),
    directives: [...(node.directives ?? []), ...directives],
  }
}

function keptFromBeingDirective(statement: TreeNode, index: number): TreeNode {
  const { type, expression } = statement
  const isAtRisk = index === 0 && type === 'ExpressionStatement' && expression.type === 'StringLiteral'
  return isAtRisk ? { ...statement, expression: { type: 'ParenthesizedExpression', expression } } : statement
}

function method(type: string): Rule {
  return ({ value, ...node }) => {
    const own = node.key.type === 'PrivateName' ? 'ClassPrivateMethod' : type
    const kind = node.kind === 'init' ? 'method' : node.kind
    return {
      ...value,
      ...node,
      kind,
      id: null,
      abstract: node.abstract || /Abstract/.test(node.type),
      type: value.body ? own : 'TSDeclareMethod',
    }
  }
}

function field(type: string): Rule {
  return (node) => {
    const isPrivate = type === 'ClassProperty' && node.key.type === 'PrivateName'
    return {
      ...node,
      abstract: node.abstract || /Abstract/.test(node.type),
      type: isPrivate ? 'ClassPrivateProperty' : type,
    }
  }
}

/** typescript-estree has other names than Babel 7 for these fields. */
function renaming(names: Record<string, string>, type?: string): Rule {
  return (node) => {
    const renamed: TreeNode = { ...node, type: type ?? node.type }
    for (const [from, to] of Object.entries(names)) {
      if (node[from] !== undefined) Object.assign(renamed, { [to]: node[from], [from]: undefined })
    }
    return renamed
  }
}

const withTypeArguments = renaming({ typeArguments: 'typeParameters' })
const signature = renaming({ params: 'parameters', returnType: 'typeAnnotation' })
const heritage = renaming({ typeArguments: 'typeParameters' }, 'TSExpressionWithTypeArguments')
const ofClass: Rule = (node) => ({
  ...renaming({ superTypeArguments: 'superTypeParameters' })(node),
  // The printer writes the keyword for an empty list too.
  implements: node.implements?.length ? node.implements : undefined,
})

const RULES: Record<string, Rule> = {
  Program: withDirectives,
  BlockStatement: withDirectives,
  Literal: literal,
  JSXText: (node) => ({
    ...node,
    value: node.value.replace(/[<>{}&]/g, (mark: string) => `&#${mark.charCodeAt(0)};`),
  }),
  Identifier: (node) => (isTreeNode(node.name) ? { ...node, name: node.name.name } : node),
  PrivateIdentifier: ({ name }) => ({ type: 'PrivateName', id: { type: 'Identifier', name } }),
  // A finished chain is no link of one around it.
  ChainExpression: ({ expression }) => ({ ...chain(expression), isLink: false }),
  Property: (node) =>
    node.method || (node.kind ?? 'init') !== 'init'
      ? method('ObjectMethod')(node)
      : { ...node, type: 'ObjectProperty' },
  MethodDefinition: method('ClassMethod'),
  TSAbstractMethodDefinition: method('ClassMethod'),
  TSEmptyBodyFunctionExpression: (node) => ({ ...node, type: 'FunctionExpression' }),
  PropertyDefinition: field('ClassProperty'),
  TSAbstractPropertyDefinition: field('ClassProperty'),
  AccessorProperty: field('ClassAccessorProperty'),
  TSAbstractAccessorProperty: field('ClassAccessorProperty'),
  ExportAllDeclaration: (node) =>
    node.exported
      ? {
          ...node,
          type: 'ExportNamedDeclaration',
          specifiers: [{ type: 'ExportNamespaceSpecifier', exported: node.exported }],
        }
      : node,
  ClassDeclaration: ofClass,
  ClassExpression: ofClass,
  TSTypeReference: withTypeArguments,
  TSTypeQuery: withTypeArguments,
  TSInstantiationExpression: withTypeArguments,
  TaggedTemplateExpression: withTypeArguments,
  TSImportType: (node) =>
    withTypeArguments({ ...node, argument: node.source ?? node.argument.literal ?? node.argument }),
  TSInterfaceHeritage: heritage,
  TSClassImplements: heritage,
  TSFunctionType: signature,
  TSConstructorType: signature,
  TSMethodSignature: signature,
  TSCallSignatureDeclaration: signature,
  TSConstructSignatureDeclaration: signature,
  TSTypeParameter: (node) => ({ ...node, name: node.name.name ?? node.name }),
  TSMappedType: (node) =>
    node.key
      ? {
          ...node,
          typeParameter: { type: 'TSTypeParameter', name: node.key.name, constraint: node.constraint },
        }
      : node,
  TSEnumDeclaration: (node) => ({ ...node, members: node.body?.members ?? node.members }),
}
