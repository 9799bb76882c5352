import { EventEmitter } from 'node:events'
import { isDeepStrictEqual } from 'node:util'
import { runInNewContext, runInThisContext } from 'node:vm'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { copyValue, isRebuildable, showValue, sizeOf } from '../src/index.ts'

const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  withUnicodeString: true,
})
const hasValidDates = (value) => !showValue(value).includes('Date(NaN)')
const pasted = (value) => runInThisContext(`(${showValue(value)})`)

class Point {
  x = 1
}
class Secretive {
  #secret = 1
  reveal() {
    return this.#secret
  }
}

function tangled() {
  const shared = { n: 1 }
  const value = { list: [shared, shared], map: new Map(), set: new Set() }
  value.self = value
  value.list.push(value.list)
  value.map.set('me', value.map)
  value.set.add(value.set)
  return value
}

describe.each([
  ['a copy', copyValue],
  ['the shown form, when pasted,', pasted],
])('%s', (_, remake) => {
  test('equals the value', () => {
    const property = fc.property(anything.filter(hasValidDates), (value) =>
      isDeepStrictEqual(remake(value), value),
    )
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  test('keeps sharing and cycles', () => {
    const copy = remake(tangled())
    expect(copy.self).toBe(copy)
    expect(copy.list[0]).toBe(copy.list[1])
    expect(copy.list[2]).toBe(copy.list)
    expect(copy.map.get('me')).toBe(copy.map)
    expect(copy.set.has(copy.set)).toBe(true)
  })

  test('keeps __proto__ as data, and hidden keys, symbols and frozenness', () => {
    const value = JSON.parse('{"__proto__": {"polluted": true}}')
    Object.defineProperty(value, 'hidden', { value: 1 })
    value[Symbol.for('tag')] = 2
    const copy = remake(Object.freeze(value))
    expect(Object.getOwnPropertyDescriptors(copy)).toEqual(Object.getOwnPropertyDescriptors(value))
    expect(copy.polluted).toBeUndefined()
    expect(Object.isFrozen(copy)).toBe(true)
  })

  test.each(
    [Buffer.from('ab'), new Uint8Array([1, 2]).buffer, /a\/b/giu, 'ab'.match(/b/), Array(1e9)].map((v) => [
      v,
    ]),
  )('keeps built-in %#', (value) => expect(isDeepStrictEqual(remake(value), value)).toBe(true))
})

test('a copy keeps the prototypes of a class and of another realm', () => {
  const foreign = runInNewContext('({ list: [1], map: new Map([[1, 2]]), date: new Date(5) })')
  const copy = copyValue({ point: new Point(), foreign })
  expect(isDeepStrictEqual(copy, { point: new Point(), foreign })).toBe(true)
  expect(copy.foreign.map).not.toBe(foreign.map)
})

test.each([
  [() => 1],
  [new Secretive()],
  [new WeakMap()],
  [Promise.resolve()],
  [new EventEmitter()],
  [new URL('a:b')],
  [new Response('body')],
])('what cannot be rebuilt is kept by reference: %#', (value) => {
  expect(isRebuildable(value)).toBe(false)
  expect(copyValue({ value }).value).toBe(value)
})

test('no getter and no trap runs', () => {
  const refuse = () => expect.unreachable()
  const proxy = new Proxy({}, new Proxy({}, { get: refuse }))
  const value = Object.defineProperty({ proxy }, 'lazy', { get: refuse, enumerable: true })
  expect(showValue(value)).toBe('{ proxy: /* Proxy */ {}, lazy: /* getter */ undefined }')
  expect(Object.getOwnPropertyDescriptor(copyValue(value), 'lazy').get).toBe(refuse)
})

test('a short value is on one line, a long one is indented, and nothing is invisible', () => {
  expect(showValue({ 'a-b': [-0, 1n], point: new Point() })).toBe(
    "{ 'a-b': [-0, 1n], point: { __proto__: Point.prototype, x: 1 } }",
  )
  expect(showValue({ a: 'x'.repeat(80), b: [1] })).toBe(`{\n  a: '${'x'.repeat(80)}',\n  b: [1],\n}`)
  expect(showValue('\r\u00a0\u200b\ud800😀')).toBe("'\\r\\u00a0\\u200b\\ud800😀'")
})

test('a size is the printed length', () => {
  expect(sizeOf('abc')).toBe(3)
  expect(sizeOf({ items: [{ qty: -1, sku: 'a' }] })).toBe("{ items: [{ qty: -1, sku: 'a' }] }".length)
})

test('depth overflows nothing', () => {
  let deep = []
  for (let depth = 0; depth < 20_000; depth++) deep = [deep]
  expect(showValue(copyValue(deep)).replace(/[\s,]/g, '')).toHaveLength(40_002)
})
