/** A smaller test as one to paste at the end of its file. */
import type { Node } from '@babel/types'
import { chainOf, childrenOf, nameOf } from '../instrument/syntax.ts'
import { declaredNames } from './declarations.ts'
import { Printer, withBreaks } from './print.ts'
import { stepsIn } from './script.ts'
import type { SmallerTest } from './smaller-test.ts'
import { namesUsedIn } from './source.ts'

/** Undefined where the steps of the hooks and the test cannot stand in one function. */
export function testToKeepFor(test: SmallerTest): string | undefined {
  const { source, functions, declarations } = test.script
  const own = functions.at(-1) as (typeof functions)[number]
  const call = source.parentOf(own)
  if (call?.type !== 'CallExpression') return undefined
  const steps = functions.flatMap(stepsIn).filter((step) => test.holds(step))
  const isDeclaredHere = (step: Node): boolean => !declarations.get(step)?.assigns?.isSharedWithHelpers
  const declared = steps.filter(isDeclaredHere).flatMap((step) => declarations.get(step)?.names ?? [])
  if (new Set(declared).size < declared.length) return undefined

  const printer = new Printer(test)
  const body = [printer.statements(fromSuites(test, steps, declared)), printer.steps()]
    .filter(Boolean)
    .join('\n')
  const [title] = call.arguments
  const name =
    title?.type === 'StringLiteral' ? source.textOf(title).replace(/.$/, ' (minimal)$&') : "'minimal test'"
  const parameters = call.callee.type === 'Identifier' ? own.params.map((each) => source.textOf(each)) : []
  const head = `${functions.some(({ async }) => async) ? 'async ' : ''}(${parameters.join(', ')}) =>`
  return withBreaks(`${nameOf(chainOf(call).root)}(${name}, ${head} {\n${body.replace(/^/gm, '  ')}\n})\n`)
}

/** The declarations of the suites around the test that its steps need. */
function fromSuites(test: SmallerTest, steps: Node[], declared: string[]): Node[] {
  const { source, functions } = test.script
  const blocks = [...source.around(functions.at(-1) as Node)].filter(({ type }) => type === 'BlockStatement')
  const statements = blocks.reverse().flatMap(childrenOf)
  const needed = new Set(steps)
  for (const user of needed) {
    for (const use of namesUsedIn(user).filter((each) => test.holds(each) && !declared.includes(each.name))) {
      const statement = statements.findLast((each) => declaredNames(each).includes(use.name))
      if (statement) needed.add(statement)
    }
  }
  return statements.filter((statement) => needed.has(statement))
}
