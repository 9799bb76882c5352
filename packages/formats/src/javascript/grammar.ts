// What may stand where in JavaScript, for source text and for syntax trees alike.

export type Sort = 'statement' | 'expression' | 'binding' | 'type'

/** The sorts that may stand in a place of each sort. */
export const ADMITTED: Readonly<Record<Sort, readonly Sort[]>> = {
  statement: ['statement', 'expression'],
  expression: ['expression'],
  binding: ['binding'],
  type: ['type'],
}

const STATEMENT = /(?:Statement|(?<!TypeParameter)Declaration)$/
const EXPRESSION =
  /(?<!JSXEmpty|JSXMember)Expression$|Literal$|^(?:Identifier|JSXElement|JSXFragment|MetaProperty)$/
const BINDING = /^(?:Identifier|(?:Object|Array|Assignment)Pattern|RestElement)$/
const TYPE = /^TS(?:\w+(?:Type|Keyword)|Type(?:Reference|Literal|Operator|Query|Predicate))$/

const BINDING_FIELDS = new Set(['id', 'params', 'param', 'parameters'])
const NAME_FIELDS = new Set(['label', 'local', 'imported', 'exported', 'meta', 'typeName', 'source', 'quasi'])

/** Fields that may be absent, each with the text that introduces it. */
export const OPTIONAL_FIELDS: Readonly<Record<string, RegExp>> = {
  'VariableDeclarator.init': /\s*=\s*$/,
  'ClassProperty.value': /\s*=\s*$/,
  'ClassPrivateProperty.value': /\s*=\s*$/,
  'PropertyDefinition.value': /\s*=\s*$/,
  'TSEnumMember.initializer': /\s*=\s*$/,
  'TSTypeParameter.default': /\s*=\s*$/,
  'JSXAttribute.value': /\s*=\s*$/,
  'IfStatement.alternate': /\s*else\s*$/,
  'TryStatement.finalizer': /\s*finally\s*$/,
  'ClassDeclaration.superClass': /\s*extends\s*$/,
  'ClassExpression.superClass': /\s*extends\s*$/,
  'TSTypeParameter.constraint': /\s*extends\s*$/,
  'TryStatement.handler': /\s*$/,
  'ReturnStatement.argument': /\s*$/,
  'YieldExpression.argument': /\s*$/,
  'FunctionExpression.id': /\s*$/,
  'ClassExpression.id': /\s*$/,
  'BreakStatement.label': /\s*$/,
  'ContinueStatement.label': /\s*$/,
  'ForStatement.init': /\s*$/,
  'ForStatement.test': /\s*$/,
  'ForStatement.update': /\s*$/,
}

/** Optional wherever they stand. */
export const ANNOTATION = /^TSType(?:Annotation|ParameterDeclaration|ParameterInstantiation)$/

export interface Slot {
  readonly parentType: string
  readonly field: string
  readonly isComputed: boolean
}

/** A node's sort. Undefined for one that fits only one kind of place, such as a property or its name. */
export function sortOf(type: string, { field, isComputed }: Slot): Sort | undefined {
  if (STATEMENT.test(type)) return 'statement'
  if (TYPE.test(type)) return 'type'
  if (NAME_FIELDS.has(field) || ((field === 'key' || field === 'property') && !isComputed)) return undefined
  if (BINDING.test(type) && (type !== 'Identifier' || BINDING_FIELDS.has(field))) return 'binding'
  return EXPRESSION.test(type) ? 'expression' : undefined
}

/** False where the grammar wants just the node that is there, such as the block of a function. */
export function isReplaceable(type: string, { parentType, field }: Slot): boolean {
  if (type === 'VariableDeclaration') return field !== 'init' && field !== 'left'
  if (parentType === 'MethodDefinition') return field !== 'value'
  return type !== 'BlockStatement' || !/Function|Method|Try|Catch/.test(parentType)
}

/** Where `0` would be wrong or odd, and a name is the simplest expression. */
export function wantsName({ parentType, field }: Slot): boolean {
  if (field === 'left') return /Assignment|For/.test(parentType)
  return /^(?:callee|object|tag|superClass)$/.test(field) || parentType === 'UpdateExpression'
}

/** The simplest sources that fit a place. A statement in a list has none, since it can be removed. */
export function simplestFor(sort: Sort, type: string, slot: Slot): string[] {
  if (sort === 'statement')
    return /^(?:Program|BlockStatement|SwitchCase)$/.test(slot.parentType) ? [] : ['{}']
  // A name is left to renaming, which keeps different names apart.
  const name = type === 'Identifier' ? [] : ['a']
  return sort === 'expression' && !wantsName(slot) ? ['0', ...name] : name
}
