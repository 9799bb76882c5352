import { parse as parseBabel } from '@babel/parser'
import { applyEdits, isWellFormed, Random, walk } from '@boildown/core'
import { parse as parseEstree } from 'acorn'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Inputs } from '../src/index.ts'

const GRAINS = ['syntax', 'lines', 'tokens', 'characters', 'layout']
const SCRIPT = `// 😀\r\nconst { a, b = 2 } = f(1, /* one */ 'x y',), c = \`p\${a}q\`
function* g(x) {\n\tif (x) return /a b/g; else yield [, x]\n}`
const TYPED = 'export interface A<T extends B = C> { x?: T | null; f(a: number): void }\nlet v: A<1> = y as Z'
const MARKUP = 'const e = <T,>(p: T) => <a b="c" {...p}>text {p} <br /></a>'
const parses = (plugins) => (text) => parseBabel(text, { sourceType: 'module', plugins })
const free = () => {}

/** A new format joins by adding a row: an example, its file, its extension, and a reference parser. */
const TEXTS = [
  [SCRIPT, 'a.js', 'js', parses([])],
  [TYPED, 'a.mts', 'ts', parses(['typescript'])],
  [MARKUP, 'A.TSX', 'tsx', parses(['typescript', 'jsx'])],
  ['{\n  "a": [1, -2.5e3, "x\\n😀"],\n  "": {"b": null}\n}\n', 'a.json', 'json', JSON.parse],
  ['\uFEFF{ // note\n "a": [1,], }', 'a.jsonc', 'json', free],
  ["SELECT a, f(b) FROM t WHERE c = 'it''s';\n\n/* c */ DROP TABLE t;", 'a.sql', 'sql', free],
  ['<?xml?>\n<a x="1" y>\n  <b/>text &amp; <!-- c --><i>(</i><br></a>', 'a.xml', 'xml', free],
  ['a:\n  - b: 1\n    c: [x, y]\n  - |\n    text\nd: "e"\n', 'a.yml', 'yml', free],
  ['function ( { ] "open', 'a.js', 'js', free],
]
const shared = { n: 1 }
const VALUES = [
  { first: shared, second: [shared] },
  parseBabel('({ a, b: "c" })'),
  {
    list: [1, 'two words', null],
    map: new Map([['k', new Date(5)]]),
    pattern: /a+(b)/g,
    bytes: Buffer.from('ab'),
  },
  parseEstree('if (a) { f(1, "s") } else var b = 2', { ecmaVersion: 2022 }),
]

const rootOf = (value, file) => Inputs.read([{ value, file }])
const read = (root, grain) => root.withChildren(root.children.map((input) => input.reread?.(grain) ?? input))
const only = (root) => root.values(globalThis)[0]

/** Every well-formed tree that is one removal, replacement or sample away. */
function* neighbours(root) {
  const random = new Random(1)
  for (const { path, node } of walk(root)) {
    const samples = (node.holes?.() ?? []).flatMap((hole) => [...hole.telling, hole.sample(random)])
    const others = [...(node.simpler?.() ?? []), ...(node.rewrites?.() ?? []), ...samples]
    for (const other of node.optional ? [undefined, ...others] : others) {
      const edited = applyEdits(root, [{ path, node: other }])
      if (isWellFormed(edited)) yield edited.root
    }
  }
}

function expectLossless(root) {
  const value = only(root)
  for (const { path, node } of walk(root)) {
    if (!path || node.children.length === 0) continue
    const rebuilt = applyEdits(root, [{ path, node: node.withChildren(node.children) }]).root
    expect(only(rebuilt)).toEqual(value)
    expect(rebuilt.hash).toBe(root.hash)
  }
}

describe.each(TEXTS)('text %#', (text, file, extension, reference) => {
  test('is detected', () => expect(rootOf(text, file).views()[0].extension).toBe(extension))

  test.each(GRAINS)('is made of its children, byte for byte, at grain %s', (grain) => {
    expectLossless(read(rootOf(text, file), grain))
  })

  test.each(GRAINS)('stays well formed, with whole code points, at grain %s', (grain) => {
    for (const root of neighbours(read(rootOf(text, file), grain))) {
      reference(only(root))
      expect(only(root).isWellFormed()).toBe(true)
    }
  })

  test('is still read whole when it is damaged', () => {
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(5),
      fc.constantFrom(...GRAINS),
      (at, count, grain) =>
        expectLossless(read(rootOf(text.slice(0, at) + text.slice(at + count), file), grain)),
    )
    fc.assert(property, { seed: 1, numRuns: 30 })
  })
})

describe.each(VALUES)('value %#', (value) => {
  test('is made of its children', () => expectLossless(rootOf(value)))

  test('can be built and shown after any edit', () => {
    for (const root of neighbours(rootOf(value))) {
      expect(only(root)).toBeTypeOf('object')
      expect(root.shown()[0]).toBeTypeOf('string')
    }
  })
})

test.each([
  ['const a = 1', 'js'],
  ['type A = B\nlet c = 1', 'ts'],
  ['export default () => <a />', 'jsx'],
  ['[1, 2]', 'json'],
  ['a,b\n1,2', 'txt'],
  ['key: value => other', 'txt'],
  ['let me know if (ever) it works', 'txt'],
  ['a { color: rgb(1, 2, 3); }', 'css'],
  ['SELECT count(*);', 'txt'],
])('by its content, %j is %s', (text, extension) => {
  expect(rootOf(text).views()[0].extension).toBe(extension)
})
