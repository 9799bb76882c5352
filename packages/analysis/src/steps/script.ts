/** A red test and its `beforeEach` hooks, as parts that a smaller test may lack. */
import type { Function as FunctionNode, Node } from '@babel/types'
import { chainOf, childrenOf, descendantsOf, endOf, isConstant, startOf } from '../instrument/syntax.ts'
import { declaresTests } from '../instrument/test-api.ts'
import type { Call } from '../trace/calls.ts'
import type { Site } from '../trace/runtime.ts'
import { type Declaration, declarationsIn } from './declarations.ts'
import { contains, partOf, TestSource } from './source.ts'

export interface Script {
  source: TestSource
  /** The hooks in the order in which they ran, and then the test. */
  functions: FunctionNode[]
  declarations: Map<Node, Declaration>
  reached: Set<Site>
  /** The innermost node that is known to hold the failure. */
  failing: Node
  /** Set where that is an assertion. */
  assertion?: { subject: Node; expected: Node[] } | undefined
}

/** `reached` are the parts that the red run came to, and `call` is where it failed. `text` stands in for the file. */
export function readScript(reached: Set<Site>, call: Call | undefined, text?: string): Script | undefined {
  const entered = [...reached].filter((site) => partOf(site)?.kind === 'function')
  const module = entered.at(-1)?.module
  const source = module && TestSource.read(module, text)
  if (!source) return undefined
  const nodes = [...descendantsOf(source.program)]
  const functions = entered.flatMap(
    (site) => nodes.find((node) => source.siteOf('function', node) === site && 'params' in node) ?? [],
  ) as FunctionNode[]
  const test = functions.at(-1)
  if (!test || declaresTests(source.parentOf(test) ?? test) === 'beforeEach') return undefined
  const own = [...descendantsOf(test)]
  const failing =
    nodeOfCall(own, call, module.sites) ??
    stepsIn(test).findLast((step) => wasReached(step, { source, reached }))
  if (!failing) return undefined
  const declarations = declarationsIn(functions, source)
  return { source, functions, declarations, reached, failing, assertion: sidesOf(failing, source) }
}

function nodeOfCall(nodes: Node[], innermost: Call | undefined, sites: Site[]): Node | undefined {
  for (let call = innermost; call; call = call.caller) {
    const { info } = call.site
    if (info.type !== 'call' || !sites.includes(call.site)) continue
    const node = nodes.find(
      (each) => endOf(each) === info.end && /(Call|New|Member)Expression$/.test(each.type),
    )
    if (node) return node
  }
  return undefined
}

export const stepsIn = ({ body }: FunctionNode): Node[] =>
  body.type === 'BlockStatement' ? body.body : [body]

export function wasReached(
  statement: Node,
  { source, reached }: Pick<Script, 'source' | 'reached'>,
): boolean {
  const site = source.siteOf('statement', statement)
  return site === undefined || reached.has(site)
}

/** Of `expect(subject).matcher(expected)` or `assert.equal(subject, expected)`. */
export function sidesOf(node: Node, source: TestSource): Script['assertion'] {
  const { info } = source.siteOf('matcher', node) ?? {}
  if (info?.type !== 'call' || !info.assertion) return undefined
  if (info.assertion.words.some((word) => word === 'should' || word === 'poll')) return undefined
  const [first, ...rest] = chainOf(node).steps.filter((step) => typeof step === 'object')
  const [subject, ...others] = first?.arguments ?? []
  return (
    subject && {
      subject,
      expected: info.assertion.style === 'assert' ? others : rest.flatMap((call) => call.arguments),
    }
  )
}

/** The declarations that a node reads, directly or through others. */
export function declarationsBehind(node: Node, { declarations }: Script): Set<Node> {
  const found = new Set([node])
  for (const user of found) {
    for (const [statement, { uses }] of declarations)
      if (uses.some((use) => contains(user, use))) found.add(statement)
  }
  found.delete(node)
  return found
}

export function isConstantDeclaration(statement: Node): boolean {
  return (
    statement.type === 'VariableDeclaration' && statement.declarations.flatMap(childrenOf).every(isConstant)
  )
}

export const sizeOfNode = (node: Node): number => endOf(node) - startOf(node)
