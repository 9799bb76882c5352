import assert from 'node:assert/strict'
import { hintFromText } from '@boildown/failure'
import { expect, test } from 'vitest'
import { boil, range } from '../../driver/test/session-driver.ts'
import { reduce } from '../src/reduce.ts'

const source = range(
  400,
  (n) => `function step${n}(x) {\n  return x ${n === 271 ? '**' : '+'} ${n}\n}\n`,
).join('')
const rows = range(400, (n) => ({ name: `item ${n}`, qty: n === 271 ? -1 : n }))
const hasPower = (text) => text.includes('**')
const hasNegative = (list) => list.some((row) => row?.qty < 0)

test.each([
  ['a line and a column', source, hasPower, 'Unexpected token (815:11)'],
  ['a line', source, hasPower, 'no powers, at line 815'],
  ['an offset', source, hasPower, `Unexpected * at position ${source.indexOf('**')}`],
  ['a name', source, hasPower, 'cannot compile step271'],
  ['a quoted stretch', source, hasPower, 'bad input near: return x ** 271'],
  ['a path', rows, hasNegative, 'order[271].qty must be positive'],
  ['a JSON pointer', rows, hasNegative, 'data/271/qty must be >= 0'],
  ['a string of a value', rows, hasNegative, 'no stock of "item 271"'],
  [
    'a diff',
    rows,
    hasNegative,
    hintFromText('not equal\n\n- Expected\n+ Received\n\n  {\n-   "name": "item 271",'),
  ],
])('%s leads straight to the culprit', (_, input, fails, hint) => {
  const [blind, led] = [boil(input, fails), boil(input, fails, { hint: () => hint })]
  expect(led.trials[0].text().length).toBeLessThan(600)
  expect(led.shown).toBe(blind.shown)
  expect(led.runs).toBeLessThanOrEqual(blind.runs - 8)
})

test('a hint that points elsewhere costs a run for each guess, and nothing else', () => {
  const blind = boil(source, hasPower)
  const misled = boil(source, hasPower, { hint: () => 'step12 is wrong (30:1)' })
  expect(misled.shown).toBe(blind.shown)
  expect(misled.runs).toBeLessThanOrEqual(blind.runs + 2)
})

test('reduce follows the path at which a round trip differs', async () => {
  const lengths = []
  await reduce(
    rows,
    (list) => {
      lengths.push(list.length)
      assert.deepEqual(
        list.map((row) => (row?.qty < 0 ? { ...row, qty: 0 } : row)),
        list,
      )
    },
    { generalize: false },
  )
  expect(lengths.slice(0, 2)).toEqual([400, 1])
})
