/** Gives the tests that a package makes from a table a body of test code, so that they are traced like any other. */
import { type Invocation, instrumentOwn, type Table, tableIn } from '@boildown/analysis'
import { field, isAssertionError } from '@boildown/failure'

type Body = () => unknown
type Declare = (title: string, body: Body, ...rest: unknown[]) => unknown

/** A call of `describe` or `it` that was held back. */
interface Declared {
  declare: Declare
  title: string
  body: Body
  rest: unknown[]
  children?: Declared[] | undefined
}

/** `assert.deepEqual` runs the package's own test, which says whether the row's code meets its expectation. */
const bodyFor = (name: string): string => `(row, subject, assert) => async () => {
  const code = row.code
  const result = await subject[${JSON.stringify(name)}](code)
  await assert.deepEqual(result, 'what the row expects')
}`

/** Makes the call. Undefined, with no call made, if it declares no table. */
export function declareTable(
  { invoke, target, args, key }: Invocation,
  realm: typeof globalThis,
): true | undefined {
  const table = tableIn(target, args[0] ?? [], realm)
  if (!table) return undefined
  const declaredBy = (list: unknown[]): Declared[] => holdBack(table, () => invoke(target, [list], key))
  const tree = declaredBy(args[0] ?? [])
  const tests = testsIn(tree).slice(-table.rows.length)
  const makeBody = realm.Function(instrumentOwn(bodyFor(table.name), `${table.name}.js`))()
  for (const [index, test] of (tests.length === table.rows.length ? tests : []).entries()) {
    const given = table.rows[index]
    const row = typeof given === 'string' ? { code: given } : (given as object)
    if (typeof field(row, 'code') !== 'string') continue
    async function resultOf(code: string): Promise<unknown> {
      const results: unknown[] = []
      const [alone] = testsIn(
        declaredBy((table as Table).argumentsFor({ ...row, code }, (noted) => results.push(noted))),
      )
      try {
        await alone?.body()
      } catch (error) {
        if (results.length === 0 || !isAssertionError(error)) throw error
      }
      return results[0]
    }
    // A rule tester refuses to see a row twice.
    test.body = makeBody(row, { [table.name]: resultOf }, { deepEqual: once(test.body) })
  }
  declareAll(tree)
  return true
}

function once(body: Body): Body {
  let result: Promise<unknown> | undefined
  return () => {
    result ??= Promise.resolve().then(body)
    return result
  }
}

const testsIn = (tree: Declared[]): Declared[] =>
  tree.flatMap((each) => (each.children ? testsIn(each.children) : each))

function declareAll(tree: Declared[]): void {
  for (const { declare, title, body, rest, children } of tree)
    declare(title, children ? () => declareAll(children) : body, ...rest)
}

function holdBack({ framework }: Table, call: () => void): Declared[] {
  let current: Declared[] = []
  const holding = (declare: Declare, isSuite: boolean): Declare =>
    new Proxy(declare, {
      get: (real, name) =>
        name === 'only' || name === 'skip'
          ? holding(Reflect.get(real, name), isSuite)
          : Reflect.get(real, name),
      apply(real, _, [title, body, ...rest]) {
        const [outer, children] = [current, isSuite ? [] : undefined]
        outer.push({ declare: real, title, body, rest, children })
        current = children ?? outer
        if (isSuite) body()
        current = outer
      },
    })
  const replaced = ['describe', 'it'].map((name) => ({
    name,
    own: Object.getOwnPropertyDescriptor(framework, name),
  }))
  for (const { name } of replaced) {
    const value = holding(Reflect.get(framework, name), name === 'describe')
    Object.defineProperty(framework, name, { value, configurable: true, writable: true })
  }
  try {
    call()
  } finally {
    for (const { name, own } of replaced) {
      if (own) Object.defineProperty(framework, name, own)
      else Reflect.deleteProperty(framework, name)
    }
  }
  return current
}
