/**
 * Candidates run one after another in one process. So a statement whose effect outlasts a run would seem
 * needless, and without one that resets shared state, all the others would.
 */
import type { Function as FunctionNode, Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { chainOf, keyOf, nameOf, unwrap } from '../instrument/syntax.ts'
import { type Script, stepsIn, wasReached } from './script.ts'
import { has, namesUsedIn } from './source.ts'

export function statementsToKeep(script: Script): Set<Node> {
  const { functions, declarations, source } = script
  const own = new Set([...declarations.values()].flatMap(({ names }) => names))
  const isLasting = (statement: Node): boolean =>
    declarations.get(statement)?.assigns?.isSharedWithHelpers === true ||
    (wasReached(statement, script) && has(statement, (node) => outlastsRun(node, own)))
  const callsOfDone = functions.flatMap(usesOfDone).flatMap((use) => [...source.around(use)])
  return new Set([...functions.flatMap(stepsIn).filter(isLasting), ...resets(script, own), ...callsOfDone])
}

function rootNameOf(wrapped: Node): string {
  const { root } = chainOf(wrapped)
  if (root.type === 'AwaitExpression') return rootNameOf(root.argument)
  return root.type === 'AssignmentExpression' ? rootNameOf(root.left) : (nameOf(root) ?? '')
}

/** It changes a global or an import, or sets up a mock that the test did not make. */
function outlastsRun(node: Node, own: Set<string>): boolean {
  if (node.type === 'AssignmentExpression')
    return unwrap(node.left).type === 'MemberExpression' && !own.has(rootNameOf(node.left))
  if (node.type !== 'CallExpression' || !conventions.setsUpMock.test(keyOf(node.callee) ?? '')) return false
  const { steps } = chainOf(node)
  const [first] = steps.filter((step) => typeof step === 'object')
  const takesTarget = first !== node || !conventions.mockMethod.test(keyOf(node.callee) ?? '')
  const target = (takesTarget && first?.arguments[0]) || node
  return steps[0] !== 'fn' && target.type !== 'ObjectExpression' && !own.has(rootNameOf(target))
}

/** The first thing that the hooks do to each object from outside the test. */
function resets({ functions, declarations }: Script, own: Set<string>): Node[] {
  const first = new Map<string, Node>()
  for (const step of functions.slice(0, -1).flatMap(stepsIn)) {
    if (step.type !== 'ExpressionStatement' || declarations.has(step)) continue
    const name = rootNameOf(step.expression)
    if (!first.has(name) && !own.has(name) && !conventions.runnerGlobal.test(name)) first.set(name, step)
  }
  return [...first.values()]
}

function usesOfDone({ params, body }: FunctionNode): Node[] {
  const done = params.map(nameOf).find((name) => conventions.doneCallback.test(name ?? ''))
  return done === undefined ? [] : namesUsedIn(body).filter(({ name }) => name === done)
}
