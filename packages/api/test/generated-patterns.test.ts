import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reduceGenerated, reduceOnFail } from '../src/index.ts'

test('a generated number gets its boundary', async () => {
  const check = ({ a }) => a < 300
  const { pattern } = await reduceGenerated(
    (random) => ({ a: random.int(0, 1000), b: random.int(0, 99) }),
    check,
  )
  expect(String(pattern)).toBe('{ a: <generated ≥ 300>, b: <generated> }')
  expect(pattern.sample(30).filter(check)).toEqual([])
  expect(pattern.matches({ a: 700, b: 5 })).toBe(true)
  expect(pattern.matches({ a: 299, b: 5 })).toBe(false)
})

test('generated numbers that must be equal share a name', async () => {
  const generate = (random) => ({ a: random.int(0, 50), b: random.int(0, 50) })
  const { pattern } = await reduceGenerated(generate, ({ a, b }) => a !== b)
  expect(String(pattern)).toBe('{ a: <$generated1>, b: <$generated1> }')
  expect(pattern.matches({ a: 7, b: 7 })).toBe(true)
  expect(pattern.matches({ a: 7, b: 8 })).toBe(false)
})

test('a generated list gets its least length', () => {
  const property = fc.property(fc.record({ list: fc.array(fc.nat()) }), ({ list }) => list.length < 3)
  const error = fc.check(reduceOnFail(property), { seed: 1 }).errorInstance
  expect(String(error.boildown.pattern)).toBe('{ list: <generated, length ≥ 3> }')
})
