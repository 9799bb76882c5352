import { Random } from '@boildown/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reduce, reduceGenerated, reduceOnFail } from '../src/index.ts'

const plain = { generalize: false, timeLimit: 600_000 }
const numbers = Array.from({ length: 24 }, (_, index) => (index === 15 ? 77 : 100 + index))
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1)

/** A check that fails with the chance that `rateOf` gives its input. */
function racing(seed, rateOf) {
  const random = new Random(`race ${seed}`)
  return (input) => {
    if (random.float() < rateOf(input)) throw new Error('lost the race')
  }
}

const with77 = (rate) => (list) => (list.includes?.(77) ? rate : 0)

function errorOf(call) {
  for (;;) {
    try {
      call()
    } catch (error) {
      return error.cause ?? error
    }
  }
}

describe.each([0.1, 0.5, 0.99])('a failure that shows at a rate of %d', (rate) => {
  test('is reduced to its culprit', async () => {
    for (const seed of seeds(5)) {
      const result = await reduce(numbers, racing(seed, with77(rate)), plain)
      expect(result.minimal).toEqual([77])
      if (rate > 0.5) continue
      const { runs, failed } = result.rate.result
      expect(Math.abs(Math.log(failed / runs / rate))).toBeLessThan(Math.log(2))
    }
  })

  test('keeps enough turns of a loop to fail half as often', async () => {
    const rateOf = ({ turns }) => (turns > 0 ? 1 - (1 - rate) ** (turns / 300) : 0)
    for (const seed of seeds(rate < 0.5 ? 1 : 5)) {
      const { minimal } = await reduce({ name: 'gc', turns: 300 }, racing(seed, rateOf), plain)
      expect(Object.keys(minimal)).toEqual(['turns'])
      expect(rateOf(minimal)).toBeGreaterThan(rate / 2)
    }
  })
})

test('a generated value and a property are reduced too', async () => {
  const rateOf = (list) => (list.some((each) => each > 900) ? 0.3 : 0)
  const generate = (random) => Array.from({ length: random.int(0, 20) }, () => random.int(0, 1000))
  const generated = await reduceGenerated(generate, racing(1, rateOf), plain)
  expect(generated).toMatchObject({ minimal: [901], rate: {} })
  const property = fc.property(fc.array(fc.nat(1000)), racing(1, rateOf))
  const { boildown } = errorOf(() => fc.assert(reduceOnFail(property, plain), { seed: 1 }))
  expect(boildown).toMatchObject({ minimal: [[901]], rate: {} })
})

test('a report has the rate, an input that does pass, and a figure of first runs', () => {
  const rateOf = ({ size }) => (size > 20 ? 0.5 : 0)
  const wrapped = reduceOnFail(racing(2, rateOf), { timeLimit: 600_000 })
  const { message } = errorOf(() => wrapped({ name: 'big', size: 300 }))
  expect(message).toContain('Minimal input:\n  { size: 21 }')
  expect(message).toContain('Passes:\n  { size: 20 }')
  expect(message).toMatch(/ [3-6]\d of 100 fresh samples fail the same way; each counts by its first run/)
  expect(message).toMatch(
    /does not always repeat: this result failed in \d+ of \d+ runs, and the original in/,
  )
})

test('a sample that passes by chance does not send the pattern round again until it is lucky', async () => {
  let calls = 0
  const check = ({ size }) => !(size > 20) || ++calls % 90 === 0
  const { rate, pattern } = await reduce({ name: 'big', size: 300 }, check)
  expect(rate).toBeDefined()
  expect(String(pattern)).toMatch(/size: <.*(> 20|≥ 21)/)
})

test('a failure that has nothing to do with the input gets its rate, and no result', () => {
  for (const seed of seeds(5)) {
    const wrapped = reduceOnFail(
      racing(seed, () => 0.3),
      plain,
    )
    const { message } = errorOf(() => wrapped(numbers))
    expect(message).toMatch(/not reduced: the test fails only at times \(in \d+ of \d+ runs\)/)
  }
})

test('a failure that showed once says how often it was tried', async () => {
  let calls = 0
  await expect(reduce(numbers, () => calls++ > 0)).rejects.toThrow(/does not repeat.* in 1 of 61 runs/)
})

test.each([10, 60, 200])('maxRuns of %d holds, with room for the last check', async (maxRuns) => {
  let calls = 0
  const race = racing(2, with77(0.6))
  const result = await reduce(numbers, (list) => calls++ === 0 || race(list), { maxRuns })
  expect(result.minimal).toContain(77)
  expect(result.runs).toBe(calls)
  expect(calls).toBeLessThanOrEqual(maxRuns)
})

test.each([
  ['a culprit', numbers, (list) => !list.includes?.(77), 0],
  ['a text', 'one two\nthree "four" five', (text) => !text.includes('"f'), 0],
  ['a threshold, which could be a matter of chance', [5, 5000], (list) => !(list.at?.(-1) > 40), 4],
])('a steady failure repeats next to nothing: %s', async (_, input, check, repeats) => {
  const seen = new Set()
  const { runs, rate } = await reduce(input, (each) => seen.add(JSON.stringify(each)) && check(each), plain)
  expect({ repeats: runs - seen.size - 1, rate }).toEqual({ repeats, rate: undefined })
})
