// Random ESTree programs in which every name is declared before it is used.
import fc from 'fast-check'

const node = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields })
const identifier = (name) => ({ type: 'Identifier', name })

function expression(names) {
  const literal = fc.nat(99).map((value) => ({ type: 'Literal', value, raw: String(value) }))
  const leaf = names.length > 0 ? fc.oneof(literal, fc.constantFrom(...names).map(identifier)) : literal
  return fc.letrec((tie) => {
    const inner = tie('expression')
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        leaf,
        node('ArrayExpression', { elements: fc.array(inner, { maxLength: 3 }) }),
        node('BinaryExpression', {
          operator: fc.constantFrom('+', '-', '*', '<'),
          left: inner,
          right: inner,
        }),
        node('LogicalExpression', { operator: fc.constantFrom('&&', '||'), left: inner, right: inner }),
        node('ConditionalExpression', { test: inner, consequent: inner, alternate: inner }),
        node('CallExpression', { callee: inner, arguments: fc.array(inner, { maxLength: 2 }) }),
        node('ArrowFunctionExpression', { params: fc.constant([]), body: inner }),
      ),
    }
  }).expression
}

/** `count` declarations, each of which may use those before it. */
function declarations(count, names) {
  if (count === 0) return fc.constant([])
  const name = `v${names.length}`
  const declarator = node('VariableDeclarator', {
    id: fc.constant(identifier(name)),
    init: expression(names),
  })
  const declaration = node('VariableDeclaration', {
    kind: fc.constantFrom('const', 'let'),
    declarations: fc.tuple(declarator),
  })
  return fc
    .tuple(declaration, declarations(count - 1, [...names, name]))
    .map(([first, rest]) => [first, ...rest])
}

export const program = node('Program', {
  body: fc.integer({ min: 1, max: 8 }).chain((count) => declarations(count, [])),
})
