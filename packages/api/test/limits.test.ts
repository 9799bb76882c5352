import { expect, test } from 'vitest'
import { boil } from '../../driver/test/session-driver.ts'
import { reduce } from '../src/reduce.ts'
import { reduceOnFail } from '../src/wrapper/reduce-on-fail.ts'

const fail = (_input) => {
  throw new Error('broken')
}

test.each([
  ['50,000,000 characters', () => new Array(51).fill('x'.repeat(1e6))],
  ['2,000,000 values', () => ({ list: new Array(2_000_001).fill(0) })],
  ['5,000,000 elements of binary data', () => new Uint8Array(5_000_001)],
  ['100,000 levels of nesting', () => new Array(100_001).fill().reduce((inner) => [inner], 0)],
])('an input of more than %s is refused', async (limit, make) => {
  const input = make()
  const reason = `input is too large: it has more than ${limit}.`
  await expect(reduce(input, fail)).rejects.toThrow(`boildown: ${reason}`)
  expect(() => reduceOnFail((input) => fail(input))(input)).toThrow(
    `broken\n\nboildown: not reduced: ${reason}`,
  )
  expect(reduceOnFail((given) => given === input)(input)).toBe(true)
})

test('a sparse array and a cycle count as what they hold', () => {
  const list = Object.assign(new Array(1e9), { 5: 'x' })
  list[6] = list
  expect(boil(list, (each) => Object.values(each).includes('x')).shown).toBe("['x']")
})
