/** Which statements of a test give a name its value, and where each such name is used. */
import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { declaredBy, namesIn } from '../instrument/scopes.ts'
import { descendantsOf, unwrap } from '../instrument/syntax.ts'
import { declaresTests } from '../instrument/test-api.ts'
import { contains, type Name, namesUsedIn, type TestSource } from './source.ts'

export interface Declaration {
  names: string[]
  uses: Name[]
  /** It is the first assignment to a variable from outside the test, such as `cart = new Cart()` in a hook. */
  assigns?: { value: Node; isSharedWithHelpers: boolean; isOnlyOne: boolean }
}

export function declarationsIn(functions: Node[], source: TestSource): Map<Node, Declaration> {
  const names = functions.flatMap(namesUsedIn)
  const nodes = functions.flatMap((each) => [...descendantsOf(each)])
  const declarations = new Map<Node, Declaration>()
  const usesOf = (declared: string[], statement: Node): Name[] =>
    names.filter((each) => declared.includes(each.name) && !contains(statement, each))
  for (const statement of nodes) {
    const block = source.parentOf(statement)
    if (block?.type !== 'BlockStatement') continue
    const declared = declaredNames(statement)
    const scope =
      statement.type === 'VariableDeclaration' && statement.kind === 'var' ? source.program : block
    if (declared.length > 0) {
      const uses = usesOf(declared, statement).filter((each) => contains(scope, each))
      declarations.set(statement, { names: declared, uses })
    }
    const assignment = statement.type === 'ExpressionStatement' ? unwrap(statement.expression) : undefined
    if (assignment?.type !== 'AssignmentExpression' || assignment.operator !== '=') continue
    const assigned = assignedNames(assignment)
    const first = names.find(({ name }) => assigned.includes(name))
    if (!first || !contains(assignment.left, first)) continue
    const isOurs = (name: string): boolean => assigned.includes(name)
    declarations.set(statement, {
      names: assigned,
      uses: usesOf(assigned, statement).filter((use) => !isShadowed(use, statement, nodes)),
      assigns: {
        value: assignment.right,
        isSharedWithHelpers: namesUsedIn(source.program).some(
          (each) => isOurs(each.name) && isInHelper(each, source),
        ),
        isOnlyOne: nodes.filter((each) => assignedNames(each).some(isOurs)).length === 1,
      },
    })
  }
  return declarations
}

export function declaredNames(statement: Node): string[] {
  const isType = /^TS\w+Declaration$/.test(statement.type) && 'id' in statement
  return (isType ? namesIn(statement.id, []) : declaredBy(statement)).map(({ name }) => name)
}

/** Whether a block around the use, but not around the assignment, declares the name anew. */
function isShadowed(use: Name, assignment: Node, nodes: Node[]): boolean {
  return nodes.some(
    (block) =>
      block.type === 'BlockStatement' &&
      contains(block, use) &&
      !contains(block, assignment) &&
      block.body.flatMap(declaredNames).includes(use.name),
  )
}

function assignedNames(node: Node): string[] {
  const target =
    node.type === 'AssignmentExpression'
      ? node.left
      : node.type === 'UpdateExpression'
        ? node.argument
        : undefined
  return namesIn(target, []).map(({ name }) => name)
}

/** In a function that is no suite, test or `beforeEach`, and not inside a test or such a hook. */
function isInHelper(name: Name, source: TestSource): boolean {
  const declarers = [...source.around(name)]
    .filter(({ type }) => /Function|Method$/.test(type))
    .map((each) => declaresTests(source.parentOf(each) ?? each) ?? '')
  return declarers.includes('') && !declarers.some((each) => conventions.holdsSteps.test(each))
}
