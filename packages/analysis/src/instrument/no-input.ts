/** A static check that avoids starting a replica for `expect(add(1, 2)).toBe(4)`. */

import { basename, dirname } from 'node:path'
import type { Node, Program } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { debugError } from '@boildown/debug'
import { SMALLEST_INPUT } from '../values/worth.ts'
import { Scopes } from './scopes.ts'
import {
  chainOf,
  childrenOf,
  descendantsOf,
  endOf,
  isConstant,
  nameOf,
  parseModule,
  startOf,
  unwrap,
} from './syntax.ts'
import { declaresTests } from './test-api.ts'

/** One call that changes an object and one that reads it leave nothing to cut. */
const MOST_ACTIONS = 2

/** For each line, whether the test around it is short, and only asserts on calls with small literals. */
export function plainlyHasNoInput(source: string, file: string, lines: (number | undefined)[]): boolean[] {
  try {
    const program = parseModule(source, file)
    const calls = [...descendantsOf(program)].filter((node) => node.type === 'CallExpression')
    // A hook may hand an input to the code under test.
    const hasHooks = calls.some((call) => conventions.setUpHook.test(declaresTests(call) ?? ''))
    const tests = calls.filter((call) => /^(it|test)$/.test(nameOf(call.callee) ?? ''))
    const imported = importsOf(program, file)
    return lines.map((line = 0) => {
      const around = tests.filter(({ loc }) => loc && loc.start.line <= line && line <= loc.end.line)
      return (
        !hasHooks &&
        around.length > 0 &&
        around.every(({ arguments: [, body] }) => isPlainTest(body, imported))
      )
    })
  } catch (error) {
    debugError('reading a test file for its inputs', error)
    return lines.map(() => false)
  }
}

/** The names that come from the code under test. A helper could read a fixture by a short name. */
function importsOf(program: Program, file: string): Set<string> {
  const mayBeHelper = (from: string): boolean =>
    conventions.helperImport.test(from) ||
    (from.startsWith('./') && conventions.helperFolder.test(basename(dirname(file))))
  const scopes = new Scopes()
  return scopes.inside(program, () => {
    const imports = scopes.variables.filter(({ from }) => from !== undefined && !mayBeHelper(from))
    return new Set(imports.map(({ name }) => name))
  })
}

function isPlainTest(body: Node | undefined, imported: Set<string>): boolean {
  if (body?.type !== 'ArrowFunctionExpression' && body?.type !== 'FunctionExpression') return false
  const results = new Set<string>()
  let actions = 0
  const isSmall = (node: Node): boolean => isConstant(node) && endOf(node) - startOf(node) < SMALLEST_INPUT
  const isSmallCall = (wrapped: Node): boolean => {
    const node = unwrap(wrapped)
    if (node.type === 'AwaitExpression') return isSmallCall(node.argument)
    if (node.type === 'ArrowFunctionExpression') return node.params.length === 0 && isSmallCall(node.body)
    if (node.type === 'NewExpression')
      return imported.has(nameOf(node.callee) ?? '') && node.arguments.every(isSmall)
    const { root, steps } = chainOf(node)
    const calls = steps.filter((step) => typeof step === 'object')
    const name = nameOf(root) ?? ''
    if (conventions.conversion.test(name)) return calls.every((call) => call.arguments.every(isSmallCall))
    if (results.has(name)) actions += calls.length
    const isKnown = results.has(name) || (imported.has(name) && calls.length === 1)
    return isSmall(node) || (isKnown && calls.every((call) => call.arguments.every(isSmall)))
  }
  const isPlain = (node: Node): boolean => {
    if (/^(Block|Expression|Return)Statement$|^(VariableDeclaration|AwaitExpression)$/.test(node.type)) {
      return childrenOf(node).every(isPlain)
    }
    if (node.type === 'VariableDeclarator') {
      actions += results.size > 0 ? 1 : 0
      results.add(nameOf(node.id) ?? '.')
      return childrenOf(node).every(isSmallCall)
    }
    const { root, steps } = chainOf(node)
    if (results.has(nameOf(root) ?? '')) return isSmallCall(node)
    const [first] = steps.filter((step) => typeof step === 'object')
    const [subject] = first?.arguments ?? []
    const isBuiltIn = steps.every((step) => typeof step === 'object' || conventions.builtInMatcher.test(step))
    return (
      /^(expect|assert)$/.test(nameOf(root) ?? '') &&
      isBuiltIn &&
      subject !== undefined &&
      isSmallCall(subject) &&
      (nameOf(root) === 'expect' || first?.arguments.every(isSmallCall) === true)
    )
  }
  return isPlain(body.body) && actions <= MOST_ACTIONS
}
