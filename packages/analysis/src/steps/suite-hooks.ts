import type { Node } from '@babel/types'
import { childrenOf } from '../instrument/syntax.ts'
import { declaresTests } from '../instrument/test-api.ts'
import type { Script } from './script.ts'

/** The sites of the hooks that end the suites around a test, and then of those that start them. */
export function suiteHooksOf({ source, functions }: Script): string[] {
  const statements = [...source.around(functions.at(-1) as Node)].reverse().flatMap(childrenOf)
  const calls = statements.flatMap((each) => (each.type === 'ExpressionStatement' ? each.expression : []))
  const sitesOf = (name: string): string[] =>
    calls.flatMap((call) => (declaresTests(call) === name && source.siteOf('suite hook', call)?.id) || [])
  const starts = sitesOf('beforeAll')
  return starts.length > 0 ? [...sitesOf('afterAll').reverse(), ...starts] : []
}
