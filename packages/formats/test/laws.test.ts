import { parse as parseBabel } from '@babel/parser'
import { applyEdits, isWellFormed, Random, walk } from '@boildown/core'
import { parse as parseEstree } from 'acorn'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Inputs } from '../src/index.ts'
import { css, csv, jsonLines, xml, yaml } from './references.ts'

const GRANULARITIES = ['syntax', 'lines', 'tokens', 'characters', 'layout']
const SCRIPT = `// 😀\r\nconst { a, b = 2 } = f(1, /* one */ 'x y',), c = \`p\${a}q\`
function* g(x) {\n\tif (x) return /a b/g; else yield [, x]\n}`
const TYPED = 'export interface A<T extends B = C> { x?: T | null; f(a: number): void }\nlet v: A<1> = y as Z'
const MARKUP = 'const e = <T,>(p: T) => <a b="c" {...p}>text {p} <br /></a>'
const YAML = `# 😀
base: &b {x: 1, "y z": [a, 'b c']} # note
/a/{b}:
  - ab: *b
    a: !!str 2.5
  - - |
      text
       more
    - ? k
      : ~
---
- true
`
const CSS = `@import url(a;b.css);
/* 😀 } */
a:hover, .b > [c="{"] { color: rgb(0, 0, 0) !important; --x: 1px }
@media (min-width: 10px) {\r\n\tp { top: 0; &:focus { left: -1em; } }\r\n}
@keyframes k { from { top: 0 } 50% { top: 1px } }`
const XML = `<!-- 😀 -->
<n:a xmlns:n="u" id='1' i="&lt;">\r\n  <b/>text &amp; <![CDATA[<]]>
  <style>p { top: 0 }</style>
</n:a>`
const HTML = `<!DOCTYPE html><P class=a hidden>one &amp 😀<br><li>two</i>
<style>p { top: 0 }</style><script type="module">f(1, "</b>")</script>`
const MARKDOWN = `---
a: [1]
---
# One *two* 😀

> - [a](b "c") \`d\`
>   1. e

| a | b |
|---|--:|
| 1 | \\| |

\`\`\`json
{ "a": 1 }
\`\`\`
<div>x</div>

[r]: http://a.b`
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
  ['{"a": [1]}\r\n\r\n"b"\r\n', 'a.jsonl', 'jsonl', jsonLines],
  ['type A {\n  "😀"\n  b(c: [B!] = []): Int # d\n}\n\ninput B { e: Int }', 'a.graphql', 'graphql', free],
  ["a = 1 # b\n\n[[c.d]]\ne = '''\n😀'''\nf = { g = [1, 2] }\n", 'a.toml', 'toml', free],
  ['# 😀\r\nif a:\r\n\tb = f(1, c="x\\n")\r\n', 'a.py', 'py', free],
  ['#include <a>\ntemplate <class T> T f(T a = 1); // 😀', 'A.H', 'h', free],
  [YAML, 'a.yml', 'yml', yaml],
  ['\uFEFFa:\r\n  - b: "c"\r\n    d: >\r\n      e\r\n', 'A.YAML', 'yaml', yaml],
  [CSS, 'a.css', 'css', css],
  ['// a\n$b: 1px;\n.c { @include d($b); &-e { top: #{$b} } }', 'a.scss', 'scss', free],
  [XML, 'a.svg', 'svg', xml],
  [HTML, 'a.html', 'html', free],
  [MARKDOWN, 'a.md', 'md', free],
  ['a,b,c\n1,"x, ""y""\n😀",\n-2.5,z,w\n', 'a.csv', 'csv', csv],
  ['\uFEFFa;b\r\n1,5;x\r\n', 'A.CSV', 'csv', (text) => csv(text, { delimiter: ';' })],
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
const read = (root, granularity) =>
  root.withChildren(root.children.map((input) => input.reparse?.(granularity) ?? input))
const only = (root) => root.values(globalThis)[0]

/** Every well-formed tree that is one removal, replacement or sample away. */
function* neighbours(root) {
  const random = new Random(1)
  for (const { path, node } of walk(root)) {
    const samples = (node.holes?.() ?? []).flatMap((hole) => [...hole.edgeCases, hole.sample(random)])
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

  test.each(GRANULARITIES)('is made of its children, byte for byte, at granularity %s', (granularity) => {
    expectLossless(read(rootOf(text, file), granularity))
  })

  test.each(GRANULARITIES)('stays well formed, with whole code points, at granularity %s', (granularity) => {
    for (const root of neighbours(read(rootOf(text, file), granularity))) {
      reference(only(root))
      expect(only(root).isWellFormed()).toBe(true)
    }
  })

  test('is still read whole when it is damaged', () => {
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(5),
      fc.constantFrom(...GRANULARITIES),
      (at, count, granularity) =>
        expectLossless(read(rootOf(text.slice(0, at) + text.slice(at + count), file), granularity)),
    )
    fc.assert(property, { seed: 1, numRuns: 30 })
  })
})

// A hole of source code may stand where few samples fit, so the generaliser has to sift those.
const DOCUMENTS = TEXTS.filter(
  ([, , extension, reference]) => reference !== free && !/^[jt]sx?$/.test(extension),
)

test.each(DOCUMENTS)('the samples of document %# are well formed as they are', (text, file, _, reference) => {
  const root = rootOf(text, file)
  const random = new Random(1)
  const samples = [...walk(root)].flatMap(({ path, node }) =>
    // A word may be a keyword, or a name that has to agree with another.
    (node.holes?.() ?? [])
      .filter(({ name, isName }) => !isName && !name.startsWith('<word'))
      .flatMap((hole) => [...hole.edgeCases, hole.sample(random), hole.sample(random)])
      .map((sample) => only(applyEdits(root, [{ path, node: sample }]).root)),
  )
  expect(samples.length).toBeGreaterThan(0)
  for (const sample of samples) reference(sample)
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
  ['def f(a):\n    return a\n', 'py'],
  ['def f(a): is how it starts:', 'txt'],
  ['pub fn f<T>(a: &T) {}', 'rs'],
  ['package a\n\nfunc f() {}\n', 'go'],
  ['#include <a>\ntemplate <class T> struct A { A(); };', 'cpp'],
  ['[1, 2]', 'json'],
  ['a,b\n1,2', 'txt'],
  ['key: value => other', 'txt'],
  ['let me know if (ever) it works', 'txt'],
  ['a { color: rgb(1, 2, 3); }', 'css'],
  ['SELECT count(*);', 'txt'],
  ['// note\n{ "a": 1 } // end', 'json'],
  ['{"a": 1}\n{"a": 2}\n', 'jsonl'],
  ['\uFEFFa:\r\n  - b\r\n', 'yaml'],
  ['Note: this is\nno document: at all', 'txt'],
  ['<?xml version="1.0"?><a/>', 'xml'],
  ['<!-- a --><EM>b</EM>', 'html'],
  ['<Button size={1} />', 'txt'],
  ['Run:\r\n\r\n```js\r\nconst a = 1\r\n```\r\n', 'md'],
  ['Sales\r\ra; b\r1; 2\r3; 4\r', 'csv'],
  ['Well, then.\nSo, no.\nAnd, yes.', 'txt'],
])('by its content, %j is %s', (text, extension) => {
  expect(rootOf(text).views()[0].extension).toBe(extension)
})
