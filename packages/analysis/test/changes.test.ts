import { parse } from '@babel/parser'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  COVERED,
  diffLinesOf,
  FileChange,
  isSupport,
  needsOf,
  probeFinder,
  probeId,
  withProbes,
} from '../src/changes/index.ts'

/** Each `«old¦new»` is one side in each version. */
const side = (text, index) => text.replace(/«([^¦]*)¦([^»]*)»/g, `$${index}`)
const changeOf = (text, file = 'a.ts') => new FileChange(file, side(text, 1), side(text, 2))
const show = (edit) => diffLinesOf([edit]).map(({ sign, text }) => `${sign} ${text.trim()}`)

const MANY = `import { a«, b¦, c» } from './x'
«¦import d from './d'»
import «¦type »{ E } from './e'
«¦interface Shape { sides: number }»
const table = {
  one: 1,
  «two: 2,¦»
  «¦three: 3»
}
«function gone() {}¦»
export class Cart {
  lines = []
  «¦#count = 0»
  add(line«¦, qty = 1») {
    «¦if (qty > 0) {»
    this.lines.push(line)
    «¦}»
    ;[1].map(«a¦c»)
    try { a() } catch {«¦ d() »}
    switch (line) {
      case 1:«¦ a()»
      «case 2: break¦»
      default: return «1¦2»
    }
  }
}
export const View = () => (
  <p>
    Hello {a}«¦ and {c}»
    «<br />¦»
  </p>
)
`

describe('the edits of a file', () => {
  const change = changeOf(MANY, 'a.tsx')

  test('none of them give the old code, and all of them the new', () => {
    expect(new FileChange('a.tsx', change.old, change.mix(new Set())).edits).toEqual([])
    expect(new FileChange('a.tsx', change.now, change.mix(new Set(change.edits))).edits).toEqual([])
  })

  test('any of them can be made without the others', () => {
    expect(change.edits.length).toBeGreaterThan(12)
    fc.assert(
      fc.property(fc.subarray(change.edits), (some) => {
        const mix = change.mix(new Set(some))
        parse(mix, { sourceType: 'module', plugins: ['typescript', 'jsx'] })
        expect(new FileChange('a.tsx', change.old, mix).edits.length > 0).toBe(some.length > 0)
      }),
      { seed: 1, numRuns: 60 },
    )
  })

  test.each([
    ['comments', '«// one¦/** two */»\nf(«¦/* now */»1)'],
    ['layout and quotes', `f(«{ a: 'b' }¦{\n  a: "b",\n}»)«¦;»`],
    ['types', '«¦type A = 1\n»function f(a«¦: A»)«¦: void» { g(a«¦ as A») }'],
    ['line ends and a byte order mark', '«¦\uFEFF»f()«\n¦\r\n»g()'],
  ])('%s are none', (_, text) => {
    expect(changeOf(text).edits).toEqual([])
  })

  test('a change deep in a function is its one statement', () => {
    const { edits } = changeOf('function f(xs) {\n  for (const x of xs) {\n    g()\n    x.n «+=¦=» 1\n  }\n}')
    expect(edits.map(show)).toEqual([['- x.n += 1', '+ x.n = 1']])
    expect(diffLinesOf(edits).map(({ line }) => line)).toEqual([4, 4])
  })

  test('a class that is now exported is still compared by its members', () => {
    const { edits } = changeOf('«¦export »class A {\n  a = 1\n  b = «2¦3»\n}')
    expect(edits.map(show)).toEqual([
      ['- class A {', '+ export class A {'],
      ['- b = 2', '+ b = 3'],
    ])
  })

  test('a condition is apart from its body, and statements side by side are one hunk', () => {
    const { edits } = changeOf('if (a «<¦<=» b) {\n  «f¦g»()\n  «h¦i»()\n  j()\n  «k¦l»()\n}')
    expect(show(edits[0])).toEqual(['- if (a < b) {', '+ if (a <= b) {'])
    expect([...new Set(edits.map(({ hunk }) => hunk))].map(({ length }) => length)).toEqual([1, 2, 1])
  })

  test.each(['a.css', 'a.js'])('%s, which is not read as a script, has its lines', (file) => {
    const lines = changeOf('} a {\n«b¦c»\n}\n«¦d\n»', file)
    expect(lines.mix(new Set(lines.edits.slice(-1)))).toBe('} a {\nb\n}\nd\n')
  })
})

describe('an edit needs', () => {
  function needs(...texts) {
    const edits = texts.flatMap((text, index) => changeOf(text, `${index}.js`).edits)
    const last = (edit) => show(edit).at(-1)
    return [...needsOf(edits)].flatMap(([edit, others]) =>
      [...others].map((other) => [last(edit), last(other)]),
    )
  }

  test('the declaration of a new name, also in another file', () => {
    expect(needs('«¦export const tax = 1»', "«¦import { tax } from './0'»\nf(«¦tax»)")).toEqual([
      ["+ import { tax } from './0'", '+ export const tax = 1'],
      ['+ f(tax)', "+ import { tax } from './0'"],
    ])
  })

  test('the uses of a name that it takes away, which only support it', () => {
    const text = 'function «sum¦total»() {\n  return 1\n}\nf(«sum¦total»())\ng(«1¦2»)'
    expect(needs(text)).toEqual([
      ['+ function total() {', '+ f(total())'],
      ['+ f(total())', '+ function total() {'],
    ])
    expect(changeOf(text).edits.filter(isSupport).flatMap(show)).toContain('+ f(total())')
    expect(isSupport(changeOf(text).edits.at(-1))).toBe(false)
  })

  test('the calls of a function whose parameters have moved, and not of one that has gained one', () => {
    expect(needs('function f(«a, b¦b, a») {\n  g()\n}\nf(«1, 2¦2, 1»)')).toHaveLength(2)
    expect(needs('function f(a«¦, b») {\n  g()\n}\nf(«1¦2»)')).toEqual([])
  })
})

test('probes leave code as it works, and tell which of it ran', () => {
  const source = `class A { constructor() { this.a = 1 } }
class B extends A { constructor() { super(); this.b = 2 } }
const twice = (n) => ({ n: 2 * n })
function unused() { return 'never' }
function sign(n) { if (n < 0) return 'minus'; else if (n > 0) return 'plus' }
return [new B().b, twice(2).n, sign(1)]`
  const global = { [COVERED]: new Set() }
  expect(new Function('globalThis', withProbes(source, 'a.js', 7))(global)).toEqual([2, 4, 'plus'])
  const find = probeFinder(source, 'a.js')
  const ran = (word) =>
    [...find([source.indexOf(word), source.indexOf(word) + word.length])].some((probe) =>
      global[COVERED].has(probeId(7, probe)),
    )
  expect(['this.b', '2 * n', 'unused', 'never', 'sign', 'minus', 'plus'].filter(ran)).toEqual([
    'this.b',
    '2 * n',
    'sign',
    'plus',
  ])
})
