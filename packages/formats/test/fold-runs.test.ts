import fc from 'fast-check'
import { expect, test } from 'vitest'
import { showValue } from '../src/index.ts'

const times = (count, make) => Array.from({ length: count }, make)
const evaluate = (code) => new Function(`return ${code}`)()

test.each([
  [[...times(200, () => 0), 7], '[...Array(200).fill(0), 7]'],
  [
    [...times(50, () => ({ qty: 1 })), { qty: 2 }],
    '[...Array.from({ length: 50 }, () => ({ qty: 1 })), { qty: 2 }]',
  ],
  [Buffer.alloc(400), 'Buffer.from([...Array(400).fill(0)])'],
  [{ note: `${'ab'.repeat(100)}~` }, "{ note: 'ab'.repeat(100) + '~' }"],
  [{ ['k'.repeat(100)]: 1 }, "{ ['k'.repeat(100)]: 1 }"],
  [times(10, () => 0), '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0]'],
])('a long run is folded: %#', (value, code) => {
  expect(showValue(value)).toBe(code)
  expect(evaluate(code)).toEqual(value)
})

test('equal objects stay apart, and a shared one stays shared', () => {
  const shared = {}
  expect(new Set(evaluate(showValue([...times(40, () => ({})), ...times(40, () => shared)]))).size).toBe(41)
})

test('what is folded evaluates to the value', () => {
  const runsOf = (item) => fc.array(fc.tuple(item, fc.nat(60)), { maxLength: 4 })
  const text = runsOf(fc.string({ unit: 'binary', maxLength: 3 })).map((runs) =>
    runs.map(([piece, count]) => piece.repeat(count)).join(''),
  )
  const list = runsOf(fc.oneof(text, fc.constantFrom(0, -0, '0', 1n, null, [], { a: [1] }))).map((runs) =>
    runs.flatMap(([item, count]) => times(count, () => structuredClone(item))),
  )
  fc.assert(
    fc.property(list, (value) => void expect(evaluate(showValue(value))).toStrictEqual(value)),
    { seed: 1, numRuns: 50 },
  )
})
