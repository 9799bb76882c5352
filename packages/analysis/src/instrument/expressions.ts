import type {
  ArrayExpression,
  MemberExpression,
  Node,
  ObjectExpression,
  OptionalMemberExpression,
} from '@babel/types'
import { conventions } from '@boildown/conventions'
import { canHookOptionalCall, writeAssertion, writeCall, writeUnhookedChain } from './calls.ts'
import { type ModuleWriter, siteOf, type Use, type Written } from './module-writer.ts'
import { NONE } from './sites.ts'
import { chainOf, isConstant, keyOf, nameOf, unwrap } from './syntax.ts'
import { assertionAt } from './test-api.ts'

/** The rule for an expression, or undefined for a node that has no value of its own to hook. */
export function writeExpression(writer: ModuleWriter, node: Node, use: Use): Written | undefined {
  if (node !== unwrap(node)) return writer.splice(node, (child) => writer.write(child, use))
  if (/(Expression|Literal)$/.test(node.type) && isConstant(node)) {
    const part = writer.part('literal', node)
    return writer.hook({ type: 'literal', operands: [], part }, writer.verbatim(node).code)
  }
  const assertion = /^(Call|Member)Expression$/.test(node.type) && assertionAt(node, writer.scopes)
  if (assertion) return writeAssertion(writer, node, assertion, use)

  switch (node.type) {
    case 'Identifier':
    case 'ThisExpression': {
      const variable = writer.scopes.resolve(nameOf(node) ?? 'this')
      const written = writer.verbatim(node)
      return variable === undefined ? written : writer.hook({ type: 'read', variable }, written.code)
    }
    case 'CallExpression':
    case 'NewExpression':
      return writeCall(writer, node, use)
    case 'OptionalCallExpression':
      return canHookOptionalCall(node)
        ? writeCall(writer, node, use)
        : operation(writer, '?.', writeUnhookedChain(writer, node))
    case 'OptionalMemberExpression':
    case 'MemberExpression': {
      if (node.type === 'OptionalMemberExpression' && !node.optional)
        return operation(writer, '?.', writeUnhookedChain(writer, node))
      const { root } = chainOf(node)
      if (root.type === 'Super' || root.type === 'MetaProperty') return writer.verbatim(node)
      const { code, object, computed } = writeMember(writer, node, (read) => orEnum(writer, node, read))
      return writer.hook({ type: 'member', object, computed, key: keyOf(node) }, code)
    }
    case 'TaggedTemplateExpression': {
      const { code, operands } = writer.splice(node, (child) =>
        child === node.tag ? writer.verbatim(child) : writer.splice(child),
      )
      return writer.hook({ type: 'literal', operands, tag: nameOf(chainOf(node.tag).root) }, code)
    }
    case 'ArrayExpression':
    case 'ObjectExpression':
      return writeContainer(writer, node)
    case 'AwaitExpression': {
      const written = writer.splice(node, (child) => writer.write(child, { ...use, awaited: true }))
      return writer.hook({ type: 'await', operand: siteOf(written) }, written.code)
    }
    case 'ConditionalExpression':
    case 'LogicalExpression':
    case 'SequenceExpression': {
      const { code, operands } = writer.splice(node)
      return writer.hook({ type: 'choice', operands }, code)
    }
    case 'AssignmentExpression':
      return writeChange(writer, node, node.left)
    case 'UpdateExpression':
      return writeChange(writer, node, node.argument)
    case 'UnaryExpression':
      if (node.operator === 'delete') return writeChange(writer, node, node.argument)
      return operation(writer, node.operator, writer.splice(node))
    case 'BinaryExpression':
      return operation(writer, node.operator, writer.splice(node))
    case 'TemplateLiteral':
      return operation(writer, '+', writer.splice(node))
    case 'JSXElement':
    case 'JSXFragment':
      return operation(writer, 'jsx', writeJsx(writer, node))
    default:
      return undefined
  }
}

function operation(writer: ModuleWriter, operator: string, { code, operands }: Written): Written {
  return writer.hook({ type: 'operation', operator, operands }, code)
}

/** An imported `const enum` does not exist at run time. Only its members do, where they are written in full. */
function orEnum(
  writer: ModuleWriter,
  node: MemberExpression | OptionalMemberExpression,
  read: string,
): string {
  const [name, key] = [nameOf(node.object) ?? '', keyOf(node)]
  if (
    key === undefined ||
    node.loc?.start.line !== node.loc?.end.line ||
    !conventions.enumName.test(name) ||
    !writer.scopes.importedFrom(name)
  )
    return read
  const members = `{ ${JSON.stringify(key)}: ${writer.verbatim(node).code} }`
  return `((() => { try { return ${read} } catch {} })() ?? ${members})`
}

function writeMember(
  writer: ModuleWriter,
  node: Node,
  wrapObject = (code: string): string => code,
): { code: string; object: number; computed: number } {
  const sites: number[] = []
  const { code } = writer.splice(node, (child) => {
    const written = writer.write(child)
    sites.push(siteOf(written))
    return sites.length === 1 ? { ...written, code: wrapObject(written.code) } : written
  })
  return { code, object: sites[0] ?? NONE, computed: sites[1] ?? NONE }
}

function writeContainer(writer: ModuleWriter, node: ArrayExpression | ObjectExpression): Written {
  const { code, operands } = writer.splice(node, (child) => {
    const isShorthand = child.type === 'ObjectProperty' && child.shorthand
    const written = writer.write(child)
    const key = node.type === 'ArrayExpression' ? node.elements.indexOf(child as never) : keyOf(child)
    const spread = child.type === 'SpreadElement'
    const code = isShorthand ? `${key}: ${written.code}` : written.code
    // Spreading would call a getter, and would lose a prototype.
    const isFixed = child.type === 'ObjectMethod' || key === '__proto__'
    return {
      code: isFixed ? code : writer.optional(child, code, node.type === 'ArrayExpression' ? '[]' : '{}'),
      operands: written.operands.map(({ site }) => (spread ? { site, spread } : { site, key })),
    }
  })
  return writer.hook({ type: 'composite', operands }, code)
}

function writeJsx(writer: ModuleWriter, node: Node): Written {
  if (/^JSX(ExpressionContainer|Spread\w+)$/.test(node.type)) return writer.splice(node)
  return writer.splice(node, (child) => writeJsx(writer, child))
}

/** An assignment, `++` or `delete`: it gives a variable a new value, or changes an object. */
function writeChange(writer: ModuleWriter, node: Node, changed: Node): Written {
  const target = unwrap(changed)
  const { conditions, scopes } = writer
  const isExport = /^(module|exports)$/.test(nameOf(chainOf(target).root) ?? '')
  const member =
    target.type === 'MemberExpression' && !isExport && target.object.type !== 'Super'
      ? writeMember(writer, target)
      : undefined
  const { code, operands } = writer.splice(node, (child) => {
    if (child !== changed) return writer.write(child)
    return member ? { code: member.code, operands: [] } : writer.verbatim(child)
  })
  if (isExport) return { code, operands: [] }
  const isPlain = node.type === 'AssignmentExpression' && node.operator === '='
  if (member) {
    const key = isPlain ? keyOf(target) : undefined
    const operand = operands[0]?.site ?? NONE
    return writer.hook({ type: 'mutate', object: member.object, key, operand, conditions }, code)
  }
  const bindings = scopes.bindingsOf(target).map((each) => (isPlain ? each : { variable: each.variable }))
  return writer.hook({ type: 'assign', operands, bindings, conditions }, code)
}
