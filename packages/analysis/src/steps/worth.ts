/** Whether a test has steps worth reducing, and whether its failure can judge a smaller one. */

import type { Node } from '@babel/types'
import { isObject } from '@boildown/failure'
import { sizeOf, sourceOfMade } from '@boildown/formats'
import type { FoundInput } from '../inputs/find-inputs.ts'
import { contentOf } from '../inputs/upstream.ts'
import { chainOf, startOf } from '../instrument/syntax.ts'
import type { Diagnosis } from '../judge/diagnose.ts'
import type { TracedValue } from '../trace/traced-value.ts'
import type { Part } from './parts.ts'
import {
  declarationsBehind,
  isConstantDeclaration,
  type Script,
  sidesOf,
  stepsIn,
  wasReached,
} from './script.ts'
import { has, isCall, namesUsedIn, partOf } from './source.ts'

/** It ran and did something: a statement that is more than an assertion or a constant, a link, or an item that a call made. */
export function isAction({ kind, node }: Part, script: Script): boolean {
  const statement = [...script.source.around(node)].find((each) => script.source.siteOf('statement', each))
  if (kind === 'matcher' || !wasReached(statement ?? node, script)) return false
  if (kind !== 'statement') return kind === 'link' || has(node, isCall)
  const expression = node.type === 'ExpressionStatement' ? node.expression : node
  const sides = sidesOf(
    expression.type === 'AwaitExpression' ? expression.argument : expression,
    script.source,
  )
  if (sides) return isMethodOfOwnObject(sides.subject, script)
  return node.type === 'ExpressionStatement' || has(node, isCall)
}

function isMethodOfOwnObject(node: Node, { declarations }: Script): boolean {
  const { root } = chainOf(node)
  return isCall(node) && [...declarations.values()].some(({ uses }) => uses.some((use) => use === root))
}

/** The kind of the failure, where the steps are the input. */
export function kindForSteps({ kind }: Diagnosis, script: Script): Diagnosis['kind'] {
  if (kind !== 'fixed') return kind
  const behind = (script.assertion?.expected ?? []).flatMap((each) => [...declarationsBehind(each, script)])
  return behind.every(isConstantDeclaration) && !isInvariant(script) ? 'fixed' : 'relation'
}

/**
 * Both sides are read from one object after the last step, so the assertion holds whatever the steps were.
 * A value that was saved earlier, or a model that is changed in step, needs the very steps that the test has.
 */
export function isInvariant(script: Script): boolean {
  const { assertion, functions, failing, declarations } = script
  const steps = functions.flatMap(stepsIn)
  const earlier = steps.slice(
    0,
    steps.findLastIndex((step) => startOf(step) <= startOf(failing) && has(step, (node) => node === failing)),
  )
  const actions = earlier.filter(
    (step) => !declarations.has(step) && !has(step, (node) => sidesOf(node, script.source) !== undefined),
  )
  const late = earlier.slice(earlier.indexOf(actions.at(-1) as Node) + 1)
  const [actual = [], expected = []] = [assertion ? [assertion.subject] : [], assertion?.expected ?? []].map(
    (side) => side.flatMap((node) => [node, ...declarationsBehind(node, script)]),
  )
  const isEarlyOnOneSide = (node: Node): boolean =>
    declarations.has(node) && !late.includes(node) && actual.includes(node) !== expected.includes(node)
  const namesIn = (nodes: Node[]): string[] => nodes.flatMap(namesUsedIn).map(({ name }) => name)
  const [inActual, inExpected] = [namesIn(actual), namesIn(expected)]
  return (
    ![...actual, ...expected].some(isEarlyOnOneSide) &&
    namesIn(actions).some((name) => inActual.includes(name) && inExpected.includes(name))
  )
}

/** In characters. */
const LARGE_INPUT = 100

/** An input that the source of the steps does not show. */
export function isLargeAndUnwritten({ flow, keysOnly }: FoundInput): boolean {
  const isWritten = ({ site, part }: TracedValue): boolean =>
    part
      ? isWritten(part.whole)
      : partOf(site)?.kind === 'literal' || (site.info.type === 'composite' && flow.run > 0)
  return !keysOnly && !isWritten(flow) && sizeOf(contentOf(flow)) >= LARGE_INPUT
}

/** A list of schemas, say. What the test wrote to make them is what can be reduced. */
export function holdsOnlyMadeObjects({ flow }: FoundInput): boolean {
  const content = contentOf(flow)
  return isObject(content) && Object.values(content).every((each) => sourceOfMade(each) !== undefined)
}
