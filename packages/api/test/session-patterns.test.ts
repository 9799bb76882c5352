import { expect, test } from 'vitest'
import { boil, range } from './session-driver.ts'

const generalized = (value, fails, options) => boil(value, fails, { generalize: true, ...options })
const order = { id: 'x', items: range(400, (i) => ({ sku: `s${i}`, qty: i === 212 ? -7 : i })) }
const hasNegativeQuantity = ({ items }) => Array.isArray(items) && items.some((item) => item?.qty < 0)

test('an order with a negative quantity', () => {
  const { shown, inputs, passes, pattern, runs } = generalized(order, hasNegativeQuantity)
  expect(shown).toBe('{ items: [{ qty: -1 }] }')
  expect(inputs[0].keptFrom).toEqual(['input.items[212].qty'])
  expect(passes).toEqual(['{ items: [{ qty: 0 }] }'])
  expect(runs).toBeLessThanOrEqual(50)
  expect(pattern.shown).toEqual(['{ items: [{ qty: <number < 0> }] }'])
  expect(pattern.samples).toEqual({ run: 100, failed: 100 })
  expect(pattern.matches([order])).toBe(true)
  expect(pattern.matches([{ items: [{ qty: 3 }] }])).toBe(false)
})

test.each([
  [[5000], ([n]) => n >= 1000, '[<number ≥ 1000>]'],
  [[5000], ([n]) => Number.isInteger(n) && n > 9, '[<integer > 9>]'],
  [[2.75], ([n]) => n % 1 !== 0 && n !== undefined, '[<non-integer>]'],
  [
    { a: 'x\ry', n: 4 },
    (o) => o.a?.includes('\r') === true && 'n' in o,
    '{ a: <string containing "\\r">, n: <number> }',
  ],
  ['#title', (text) => text.startsWith('#'), '<string starting with "#">'],
  ['twelve chars', (text) => text.length >= 8, '<string, length ≥ 8>'],
  [{ tags: [1] }, ({ tags }) => Array.isArray(tags), '{ tags: <array> }'],
  ['let x = 1 + ((2 * 3 / 4))', (text) => /\(\(.+\)\)/s.test(text), '((<expression>))'],
  [{ code: 'let x = y ** 2' }, ({ code }) => /\*\*/.test(code), "{ code: '<expression> ** <expression>' }"],
])('pattern %#', (input, fails, shown) => {
  const { pattern } = generalized(input, fails)
  expect(pattern.shown).toEqual([shown])
  for (const sample of pattern.sample(30)) {
    expect(fails(...sample)).toBe(true)
    expect(pattern.matches(sample)).toBe(true)
  }
})

test('two parts that are free only one at a time are not both holes', () => {
  const { pattern } = generalized([3, 0], (list) => list.length === 2 && list.includes(0))
  expect(pattern.shown).toEqual(['[<number>, 0]'])
})

test('samples that are unresolved do not make a hole', () => {
  expect(generalized([7], ([n]) => n === 7 || 'unresolved').pattern).toBeUndefined()
})

test('the last check runs samples that were not used before', () => {
  const keys = generalized(order, hasNegativeQuantity)
    .trials.filter(({ purpose }) => purpose !== 'confirm')
    .map(({ key }) => key)
  expect(new Set(keys).size).toBe(keys.length)
})

test('a stop while generalising gives the true count, or no pattern', () => {
  const total = generalized(order, hasNegativeQuantity).trials.length
  const stopped = (early) => generalized(order, hasNegativeQuantity, { maxRuns: total - early })
  expect(stopped(70).pattern.samples).toEqual({ run: 30, failed: 30 })
  expect(stopped(90)).toMatchObject({ complete: true, confirmed: true })
  expect(stopped(90).pattern).toBeUndefined()
})
