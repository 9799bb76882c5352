import ts from 'typescript'
import { expect, test } from 'vitest'
import { instrument } from '../src/index.ts'
import { analyse, open } from './support/analyse.ts'

const instrumentAt = (path, source) =>
  instrument(source, { file: `/project/${path}`, root: '/project', testFile: '/project/src/red.js' })

test.each([
  ['src/red.js', 'f(1)'],
  ['test/helpers.js', 'f(1)'],
  ['src/a.spec.ts', 'f(1 as number)'],
  ['src/matchers.jsx', 'expect.extend({ a: () => <b /> })'],
])('instruments %s', (path, source) => expect(instrumentAt(path, source).code).toContain('__bd('))

test.each([
  ['codeUnderTest', 'src/a.js', 'f(1)'],
  ['codeUnderTest', 'src/a.js', '// expect(f(1)).toBe(2)'],
  ['dependency', 'node_modules/a/test/a.js', 'f(1)'],
  ['inSourceTests', 'src/a.js', "if (import.meta.vitest) test('a', f)"],
  ['notScript', 'test/a.json', '{}'],
  ['alreadyInstrumented', 'test/a.js', instrumentAt('test/a.js', 'f(1)').code],
])('%s: leaves %s as it is', (skippedBy, path, source) =>
  expect(instrumentAt(path, source)).toEqual({ skippedBy }),
)

test('gives the error for syntax that it cannot read', () =>
  expect(instrumentAt('test/a.js', 'f(1 |> %)')).toEqual({
    skippedBy: 'syntax',
    error: expect.any(SyntaxError),
  }))

test('instruments the helpers of a test file, and not what they test', () =>
  expect(open('found.test.js').skipped).toEqual({
    'src/shop.js': 'codeUnderTest',
    'src/text.js': 'codeUnderTest',
    'test/data/order.json': 'notScript',
  }))

test('leaves a hoisted mock as it is written', () => {
  const mock = "vi.mock('./a.js', () => ({ answer }))"
  expect(instrumentAt('test/a.js', `const answer = f(1)\n${mock}`).code).toContain(
    `const answer = f(1)\n${mock}`,
  )
})

test.each([
  ['the receiver of a method', 'const o = { n: 2, f() { return this.n } }', "[o.f(), o['f']()]", '2,2'],
  ['the order of operands', 'let n = 0; const f = (...a) => a', 'f(n++, n++, ...[n])', '0,1,2'],
  ['an optional chain', 'const o = null; let n = 0', '[o?.a.b(n++), n]', ',0'],
  ['the name of a function', 'const f = () => {}; const C = class {}', '[f.name, C.name]', 'f,C'],
  [
    'super and private fields',
    'class A { f() { return 1 } }; class B extends A { #n = 2; f() { return super.f() + this.#n } }',
    'new B().f()',
    '3',
  ],
  ['a generator', 'function* g() { yield 1; yield 2 }; let s = 0; for (const n of g()) s += n', 's', '3'],
  [
    'delete and typeof',
    'const o = { a: 1 }; delete o.a',
    '[Object.keys(o).length, typeof missing]',
    '0,undefined',
  ],
  ['a shorthand property', 'const a = 1; const { b = 2, ...rest } = { a }', '[b, rest.a]', '2,1'],
  [
    'the words of a TypeError',
    'const o = {}; let m; try { o.f() } catch (e) { m = e.message }',
    'm',
    'o.f is not a function',
  ],
])('keeps %s', async (_, statements, expression, value) =>
  expect((await analyse(`${statements}\nthrow new Error(String(${expression}))`)).message).toBe(
    `Error: ${value}`,
  ),
)

test('keeps the words of a TypeError where the test is compiled to ES5', () => {
  const { code } = instrumentAt('test/a.js', 'const o = {}\no.f(1)')
  const compiled = ts.transpile(code, { target: ts.ScriptTarget.ES5 })
  const invoke = new Function(`return ${/\.call\((function \(o, args, key\) \{.*?\})/.exec(compiled)[1]}`)()
  expect(() => invoke({}, [[1]])).toThrow('o.f is not a function')
})

test.each([
  'class A { accessor size = 1 }',
  'export @sealed class A {}',
  '@sealed export class A { constructor(@Inject() readonly b: B) {} }',
  "import defer * as big from './big.js'",
  'using file = open()',
])('reads %s', (source) => {
  const file = '/project/a.test.ts'
  expect(instrument(`${source}\nrun(1)`, { file, root: '/project', testFile: file }).code).toContain('.call(')
})

test.each([
  ['src/spec/count.js', 'export const count = (list) => list.length', 'codeUnderTest'],
  ['src/parse-spec.js', 'export const parse = (text) => text', 'codeUnderTest'],
  [
    'src/lint.js',
    `export const HINT = "write expect(a).toBe(b) and import { expect } from 'vitest'"`,
    'codeUnderTest',
  ],
  ['src/lexer.js', 'function expect(token) {}\nexpect(1).toString()', 'codeUnderTest'],
  ['src/check.js', 'export const check = (a) => expect(a).toBe(1)', undefined],
  ['src/__fixtures__/rows.js', 'export const rows = []', undefined],
  ['spec/rows.js', 'export const rows = []', undefined],
])('%s with %s is skipped by: %s', (path, source, skippedBy) => {
  const place = { file: `/project/${path}`, root: '/project', testFile: '/project/a.test.js' }
  expect(instrument(source, place).skippedBy).toBe(skippedBy)
})
