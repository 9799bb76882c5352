import { createRequire } from 'node:module'
import { expect, test, vi } from 'vitest'
import { boil, range } from '../../driver/test/session-driver.ts'
import { reduce, reduceOnFail } from '../src/index.ts'

const repeat = (make) => range(12, (i) => make(i, i === 7 ? 'x << 3' : `x + ${i}`)).join('\n')
const shifts = (text) => text.includes('<<')
const tight = (text) => text.replace(/\s/g, '')

test.each([
  [
    'a.py',
    repeat((i, value) => `class C${i}:\n    def f(self, x):\n        for y in x:\n            g(${value})`),
    (text) => /for .*:\s+.*<</.test(text),
    'for a in b:\n  b << 0',
  ],
  ['a.c', repeat((i, value) => `static int f${i}(int x) { return g(${value}); }`), shifts, '(a << 0);'],
  [
    // GCC's name for C++.
    'a.C',
    `namespace n {\n${repeat((i, value) => `template <class T> T f${i}(T x) { return ${value}; }`)}\n}`,
    (text) => /template.*<</s.test(text),
    'template <> a() { b << 0; }',
  ],
  [
    'a.rs',
    repeat((i, value) => `pub fn f${i}(x: u32) -> u32 { g(${value}) }`),
    (text) => /fn.*<</s.test(text),
    'fn a() { b << 0 }',
  ],
  [
    'a.go',
    `package p\n${repeat((i, value) => `func f${i}(x int) int {\n\treturn ${value}\n}`)}\n`,
    (text) => /func.*<</s.test(text),
    'func() { a << 0 }',
  ],
  [
    'A.java',
    `public class A {\n${repeat((i, value) => `  int f${i}(int x) { return ${value}; }`)}\n}`,
    (text) => /class.*<</s.test(text),
    'class a { { b << 0; } }',
  ],
])('%s stays a program', (file, text, fails, minimal) => {
  const result = boil(text, fails, { file })
  expect(tight(result.shown)).toBe(tight(minimal))
  expect(result.runs).toBeLessThan(100)
})

/** Stands for a compiler: every call has as many arguments as its function has parameters. */
function callsMatch(text) {
  const lists = [...text.matchAll(/(\w+)\s*\(([^()]*)\)/g)].map(([, name, items]) => [
    name,
    items.match(/[^,]+/g)?.length,
  ])
  return lists.length === 2 && String(lists[0]) === String(lists[1])
}

test('a parameter goes together with its argument', () => {
  const text = 'fn add(left: u8, right: u8) {}\nconst A: u8 = add(1, 2);'
  expect(boil(text, callsMatch, { file: 'a.rs' }).shown).not.toContain(',')
})

test('a function whose body may not be empty becomes a declaration', () => {
  const compiles = (text) => /^struct \w+ ?\{\s*int \w+\(\) ?(?:;|\{ return \d+; \})\s*\};/.test(text)
  const { shown } = boil('struct S { int size() { return 4; } };\n', compiles, { file: 'a.cpp' })
  expect(tight(shown)).toBe('structa{intb();};')
})

test('an alias goes, and its uses get what it stood for', () => {
  function isLong(text) {
    const [, alias] = /typedef\s+long\s+(\w+);/.exec(text) ?? []
    return new RegExp(`(?:^|;)\\s*(?:long|${alias})\\s+\\w+\\[`).test(text)
  }
  expect(boil('typedef long size;\nsize sizes[3];\n', isLong, { file: 'a.c' }).shown).toBe('long a[];')
})

test('a wrapper that must agree in two places goes in both', () => {
  function agrees(text) {
    const types = /^fn \w+\(\) -> (.*bool.*);\s*fn \w+\(\) -> (.*char.*);$/.exec(text.trim())
    return types !== null && types[1].replace('bool', 'char') === types[2]
  }
  const text = 'fn f() -> Option<bool>;\nfn g() -> Option<char>;\n'
  expect(boil(text, agrees, { file: 'a.rs' }).shown).not.toContain('<')
})

test('an import goes with its last use, and an exported name keeps its capital', () => {
  const text = 'package p\nimport "math/bits"\nvar size = bits.UintSize\nfunc Shift() {}\n'
  const compiles = (each) =>
    /import "[\w/]*bits"/.test(each) === /bits\./.test(each) && /func [A-Z]/.test(each)
  expect(boil(text, compiles, { file: 'a.go' }).shown).toMatch(/^func [A-Z]\(\)$/)
})

test('tabs that the failure does not need become spaces, and lines keep their depth', () => {
  const text = 'def f(x):\n\tfor y in x:\n\t\tg(y << 3)\n'
  const { shown } = boil(text, (each) => /def .*\n\s+for .*\n.*<</.test(each), { file: 'a.py' })
  expect(shown.match(/^\s*/gm)).toEqual(['', ' ', '  '])
})

test('a file that the grammar does not wholly accept is still reduced', () => {
  const text = `EXPORT(int) f(void) { FOR_EACH(a, b) { g(); } }\n${repeat((i, value) => `int v${i} = ${value};`)}`
  expect(tight(boil(text, shifts, { file: 'a.c' }).shown)).toBe('<<')
})

test('a synchronous wrapper has the parser at once, also under fake timers', () => {
  vi.useFakeTimers()
  const check = reduceOnFail((text) => expect(text).not.toContain('<<'), { format: 'go', generalize: false })
  expect(() => check('package p\n\nvar size = 1 << 20\n')).toThrow(/Minimal input:\n {2}0 ?<< ?0\n/)
  vi.useRealTimers()
})

test('any grammar can be named, as a package or as a file', async () => {
  const file = createRequire(import.meta.url).resolve('tree-sitter-python/tree-sitter-python.wasm')
  for (const grammar of ['tree-sitter-python', file]) {
    const { minimal } = await reduce('a = [1, f(2 << 3)]', (text) => !shifts(text), {
      grammar,
      generalize: false,
    })
    expect(tight(minimal)).toBe('0<<0')
  }
})

test.each([
  ['tree-sitter-absent', /needs .* Run: npm install .* tree-sitter-absent$/],
  ['absent.wasm', /absent\.wasm does not exist/],
])('the grammar %s is refused with its cause', async (grammar, message) => {
  await expect(reduce('a', () => false, { grammar })).rejects.toThrow(message)
})
