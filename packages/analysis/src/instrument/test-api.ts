/** Recognises the calls that belong to the runner and to assertion libraries, by their syntax. */

import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import type { Scopes } from './scopes.ts'
import type { AssertionInfo } from './sites.ts'
import { type Chain, chainOf, nameOf, unwrap } from './syntax.ts'

export function declaresTests(node: Node): string | undefined {
  const { root } = chainOf(node)
  if (root.type === 'TaggedTemplateExpression') return declaresTests(root.tag)
  return nameOf(root)?.match(conventions.declaresTests)?.[0]
}

/** The runner moves these above the imports, and needs to see them as they were written. */
export function isHoisted(node: Node): boolean {
  const { root, steps } = chainOf(node)
  return (
    conventions.runnerGlobal.test(nameOf(root) ?? '') &&
    typeof steps[0] === 'string' &&
    conventions.hoistedMock.test(steps[0])
  )
}

export interface AssertionSyntax extends AssertionInfo {
  /** The assertion's source, with `...args[0]`, `...args[1]` in place of its argument lists. */
  invocation: string
  argumentLists: Node[][]
}

export function assertionAt(node: Node, scopes: Scopes): AssertionSyntax | undefined {
  const { root, steps } = chainOf(node)
  const should = steps.indexOf('should')
  if (should >= 0 && should < steps.length - 1) {
    const subject = subjectBefore(node, steps.length - should)
    return describe('expect', 'args[0][0]', steps.slice(should), [[subject]])
  }
  const name = nameOf(root)
  if (name === undefined) return undefined
  const held = conventions.holdsExpect.test(name) && (steps[0] === 'expect' || steps[0] === 'assert')
  const head = held ? `${name}.${steps[0]}` : name
  const rest = steps.slice(held ? 1 : 0)
  if (/\bexpect$/.test(head)) return expectation(head, rest)
  const isOneCall = rest.length > 0 && rest.findIndex((step) => typeof step === 'object') === rest.length - 1
  const isAssert = /\bassert$/.test(head) || conventions.assertModule.test(scopes.importedFrom(name) ?? '')
  if (!isAssert || !isOneCall) return undefined
  const assertion = describe('assert', head, rest)
  return { ...assertion, words: [name, ...assertion.words] }
}

function expectation(head: string, chain: Chain['steps']): AssertionSyntax | undefined {
  // A soft assertion is made a hard one, so that the first failure is thrown like any other.
  const steps = chain[0] === 'soft' ? chain.slice(1) : chain
  if (steps[0] === 'fail' || steps[0] === 'unreachable') return describe('assert', head, steps)
  const subject = steps[0] === 'poll' ? 1 : 0
  const hasMatcher = typeof steps[subject] === 'object' && steps.length > subject + 1
  return hasMatcher ? describe('expect', head, steps) : undefined
}

function subjectBefore(wrapped: Node, steps: number): Node {
  const node = unwrap(wrapped)
  if (steps === 0) return node
  if (node.type === 'CallExpression') return subjectBefore(node.callee, steps - 1)
  return node.type === 'MemberExpression' ? subjectBefore(node.object, steps - 1) : node
}

function describe(
  style: AssertionInfo['style'],
  head: string,
  steps: Chain['steps'],
  argumentLists: Node[][] = [],
): AssertionSyntax {
  const tail = steps.map((step) =>
    typeof step === 'string'
      ? `[${JSON.stringify(step)}]`
      : `(...args[${argumentLists.push(step.arguments) - 1}])`,
  )
  const words = steps.filter((step) => typeof step === 'string')
  return { style, words, invocation: head + tail.join(''), argumentLists }
}
