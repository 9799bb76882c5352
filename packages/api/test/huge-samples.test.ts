import { describe, expect, test } from 'vitest'
import { range } from '../../driver/test/session-driver.ts'
import { reduce } from '../src/reduce.ts'

describe('a huge sample', () => {
  const count = (times) => {
    let sum = 0
    for (let index = 0; index < times; index++) sum += index
    return sum
  }

  // A first run that the machine holds up counts as slow, and is given no huge sample.
  test('refutes a hole that ends far away', { retry: 2 }, async () => {
    const { pattern } = await reduce(5, (n) => n < 0 || n > 2 ** 31)
    expect(String(pattern)).toBe('<number from 0 to 2147483648>')
  })

  test.each([
    ['synchronous', (n) => count(n) < 0],
    ['quadratic', (n) => range(Math.max(0, Math.min(n, 2e6))).some(() => n > 20_000 && count(n) < 0)],
    ['asynchronous', async (n) => count(await n) < 0],
  ])('does not hang a %s check that counts up to it', async (_, check) => {
    expect(String((await reduce(5, check)).pattern)).toBe('<number>')
  })
})
