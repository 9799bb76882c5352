import type {
  BlockStatement,
  ForOfStatement,
  Function as FunctionNode,
  Node,
  VariableDeclarator,
} from '@babel/types'
import { type ModuleWriter, siteOf, type Use, type Written } from './module-writer.ts'
import { NONE, type SiteIndex } from './sites.ts'
import { childrenOf, isFunction, nameOf, unwrap } from './syntax.ts'
import { isHoisted } from './test-api.ts'

const ONLY_TYPES = /^(TS|Declare|Interface|Opaque|TypeAlias|ImportDeclaration|ExportAllDeclaration)/

/** The rule for everything that `writeExpression` leaves. */
export function writeStatement(writer: ModuleWriter, node: Node, use: Use): Written {
  if (ONLY_TYPES.test(node.type)) return writer.verbatim(node)
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ObjectMethod':
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return { code: writer.under([], () => writeFunction(writer, node, use)), operands: [] }
    case 'BlockStatement':
      return writeBlock(writer, node, '')
    case 'ExpressionStatement':
      return writer.splice(node, (child) => writer.write(child, { discarded: true }))
    case 'VariableDeclaration':
      return writer.splice(node, (child) => writer.write(child, use))
    case 'VariableDeclarator':
      return writeDeclarator(writer, node, use)
    case 'ReturnStatement':
      return writer.splice(node, (child) => writeReturn(writer, child))
    case 'ThrowStatement':
      return writer.splice(node, (child) => {
        const written = writer.write(child)
        const { conditions } = writer
        return writer.hook({ type: 'throw', operand: siteOf(written), conditions }, written.code)
      })
    case 'IfStatement':
    case 'WhileStatement':
    case 'ForStatement':
      return writeConditional(writer, node, node.test)
    case 'SwitchStatement':
      return writeConditional(writer, node, node.discriminant)
    case 'ForOfStatement':
      return writeForOf(writer, node)
    case 'ForInStatement':
      return writer.splice(node, (child) =>
        child === node.left ? writer.verbatim(child) : writer.write(child),
      )
    case 'CatchClause': {
      const bindings = writer.scopes.bindingsOf(node.param)
      const caught = writer.hook({ type: 'catch', bindings }, 'undefined')
      return writer.under([...writer.conditions, siteOf(caught)], () =>
        writer.splice(node, () => writeBody(writer, node.body, caught.code)),
      )
    }
    default:
      return writer.splice(node)
  }
}

function writeDeclarator(writer: ModuleWriter, node: VariableDeclarator, { guard }: Use): Written {
  const bindings = writer.scopes.bindingsOf(node.id)
  const isPinned = bindings.some(({ variable }) =>
    writer.pinned.has(writer.scopes.variables[variable]?.name ?? ''),
  )
  if (isPinned && !guard) return writer.verbatim(node)
  return writer.splice(node, (init) => {
    const written = writer.write(init)
    // A function takes its name from the variable, and would lose it inside a hook.
    if (isFunction(unwrap(init)) || unwrap(init).type === 'ClassExpression') return written
    const { operands } = written
    const hooked =
      operands.length === 0
        ? written
        : writer.hook({ type: 'assign', operands, bindings, conditions: [] }, written.code)
    const nothing = node.id.type === 'Identifier' ? 'undefined' : `${guard}.nothing`
    return guard ? { ...hooked, code: ` ${guard}.isCut() ? ${nothing} : (${hooked.code})` } : hooked
  })
}

function writeReturn(writer: ModuleWriter, node: Node): Written {
  const written = writer.write(node)
  return writer.hook({ type: 'return', operand: siteOf(written) }, written.code)
}

function writeFunction(writer: ModuleWriter, node: FunctionNode, { host = NONE }: Use): string {
  const params = node.params.filter((param) => nameOf(param) !== 'this')
  const bindings = params.flatMap((param, index) => writer.scopes.bindingsOf(param, [index]))
  const entered = writer.hook({ type: 'enter', bindings, host }, 'undefined').code
  const guard = writer.testFunctions.includes(node) && writer.guard('function', node)
  const enter = guard ? `${entered};${guard}.isCut()` : entered
  return writer.splice(node, (child) => {
    if (child !== node.body) return writer.verbatim(child)
    if (child.type === 'BlockStatement') return writeBody(writer, child, enter)
    return { code: `{${enter}; return${writeReturn(writer, child).code} }`, operands: [] }
  }).code
}

function writeBody(writer: ModuleWriter, body: BlockStatement, first: string): Written {
  return writer.scopes.inside(body, () => writeBlock(writer, body, `${first};`))
}

/** After `if (test) return`, the rest of the block runs under that test too. */
function writeBlock(writer: ModuleWriter, node: BlockStatement, first: string): Written {
  const { code } = writer.under(writer.conditions, () =>
    writer.splice(node, (statement) => {
      const written = writeStep(writer, statement)
      if (statement.type === 'IfStatement' && leavesEarly(statement.consequent)) {
        writer.conditions = [...writer.conditions, siteOf(written)].filter((site) => site !== NONE)
      }
      return statement === node.body[0] ? { ...written, code: first + written.code } : written
    }),
  )
  return { code, operands: [] }
}

/** A declaration that is cut still declares its names, which nothing that is left uses. */
function writeStep(writer: ModuleWriter, node: Node): Written {
  const guard = writer.guard('statement', node)
  const written = writer.write(node, { guard })
  if (!guard || (node.type === 'ExpressionStatement' && isHoisted(node.expression))) return written
  const isDeclaration = !node.type.endsWith('Statement')
  const code = isDeclaration ? `${guard}.isCut();${written.code}` : `if (!${guard}.isCut()) {${written.code}}`
  return { ...written, code }
}

function leavesEarly(node: Node): boolean {
  const last = node.type === 'BlockStatement' ? childrenOf(node).at(-1) : node
  return last?.type === 'ReturnStatement' || last?.type === 'ContinueStatement'
}

function writeConditional(writer: ModuleWriter, node: Node, test: Node | null | undefined): Written {
  let site: SiteIndex = NONE
  const { code } = writer.splice(node, (child) => {
    const written = writer.under([...writer.conditions, site], () => writer.write(child))
    if (child === test) site = siteOf(written)
    return written
  })
  return { code, operands: [{ site }] }
}

function writeForOf(writer: ModuleWriter, node: ForOfStatement): Written {
  let iterable: SiteIndex = NONE
  return writer.splice(node, (child) => {
    if (child === node.left) return writer.verbatim(child)
    if (child === node.right) {
      const items = writer.write(child)
      const hooked = writer.hook({ type: 'iterable', operand: siteOf(items) }, items.code)
      iterable = siteOf(hooked)
      return hooked
    }
    const bindings = writer.scopes.bindingsOf(node.left)
    const step = writer.hook({ type: 'iteration', iterable, bindings }, 'undefined')
    const body = writer.under([...writer.conditions, siteOf(step)], () => writer.write(child))
    return { code: `{${step.code};${body.code}}`, operands: [] }
  })
}
