import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boil } from '../../driver/test/session-driver.ts'

const leavesOf = (value) =>
  value !== null && typeof value === 'object' ? Object.values(value).flatMap(leavesOf) : [value]
const numbersOf = (value) => leavesOf(value).filter((leaf) => typeof leaf === 'number')

/** Each makes a bug from a value and a number, such that the value most often has it. */
const BUGS = [
  (value, at) => (other) => numbersOf(other).some((n) => n >= numbersOf(value).at(at)),
  (value, at) => (other) => leavesOf(other).includes(leavesOf(value).at(at)),
  (value) => (other) => leavesOf(other).length >= leavesOf(value).length / 2,
  () => (other) => new Set(leavesOf(other).map((leaf) => typeof leaf)).size > 1,
  () => (other) => numbersOf(other).some((n, index, all) => n > all[index + 1]),
  () => (other) => leavesOf(other).some((leaf) => typeof leaf === 'string' && /\W/.test(leaf)),
]

test('a pattern has its minimal input and its samples in it, and nearly all of those fail', () => {
  const leaf = fc.oneof(fc.integer({ min: -500, max: 500 }), fc.string({ maxLength: 6 }), fc.boolean())
  const record = fc.dictionary(fc.constantFrom('id', 'name', 'list'), fc.oneof(leaf, fc.array(leaf)), {
    noNullPrototype: true,
  })
  const tally = { samples: 0, failed: 0 }
  const property = fc.property(
    fc.array(record, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...BUGS),
    fc.constantFrom(0, -1),
    (value, makeBug, at) => {
      const fails = makeBug(value, at)
      fc.pre(fails(value))
      const { pattern, minimal } = boil(value, fails, { generalize: true })
      if (!pattern) return
      expect(pattern.find([minimal])).toBeDefined()
      for (const sample of pattern.sample(30)) {
        expect(pattern.find(sample), `${pattern.shown} on ${JSON.stringify(sample)}`).toBeDefined()
        tally.samples++
        tally.failed += Number(fails(...sample))
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true })
  expect(tally.samples).toBeGreaterThan(400)
  expect(tally.failed / tally.samples).toBeGreaterThan(0.99)
})
