import { isDeepStrictEqual } from 'node:util'
import { runInNewContext } from 'node:vm'
import { copyValue, showValue } from '@boildown/formats'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { startSession } from '../src/session/value-session.ts'
import { boil, drive, range } from './session-driver.ts'

const inputs = fc.oneof(
  fc.anything({
    withMap: true,
    withSet: true,
    withBigInt: true,
    withSparseArray: true,
    withTypedArray: true,
  }),
  fc.json({ maxDepth: 3 }),
  fc.string({ unit: fc.constantFrom(...'ab1 \n\t(){}<>/*"\',;=😀'), maxLength: 60 }),
)

/** An arbitrary test: it fails on the original and on about a third of all else. */
function erratic(original, salt) {
  const shown = showValue(original)
  const checksum = (text) =>
    [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 9973, salt)
  return (value) => showValue(value) === shown || checksum(showValue(value)) % 3 === 0
}

test('the result fails, keeps its type, is no bigger, and the input is untouched', () => {
  const property = fc.property(inputs, fc.nat(999), (input, salt) => {
    const before = copyValue(input)
    const fails = erratic(input, salt)
    const { minimal, confirmed, sizeBefore, sizeAfter } = boil(input, fails, { generalize: true })
    expect(confirmed && fails(minimal)).toBe(true)
    expect(minimal?.constructor).toBe(input?.constructor)
    expect(sizeAfter).toBeLessThanOrEqual(sizeBefore)
    expect(isDeepStrictEqual(input, before)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test('the same seed and answers give the same trials', () => {
  const property = fc.property(inputs, fc.nat(999), (input, seed) => {
    const keys = (value) =>
      boil(value, erratic(input, seed), { seed, generalize: true }).trials.map(({ key }) => key)
    expect(keys(copyValue(input))).toEqual(keys(input))
  })
  fc.assert(property, { seed: 2, numRuns: 50 })
})

test('with deleteOnly, a text only ever loses characters', () => {
  const property = fc.property(
    inputs.filter((input) => typeof input === 'string'),
    fc.nat(999),
    (text, salt) => {
      for (const trial of boil(text, erratic(text, salt), { deleteOnly: true }).trials) {
        const rest = text[Symbol.iterator]()
        const isNext = (wanted) => {
          for (let step = rest.next(); !step.done; step = rest.next()) if (step.value === wanted) return true
          return false
        }
        expect([...trial.values()[0]].every(isNext)).toBe(true)
      }
    },
  )
  fc.assert(property, { seed: 3 })
})

test('a stop leads to the last check of the best so far, and to no pattern', () => {
  const result = boil(range(1000), (list) => list.includes(500), { maxRuns: 5, generalize: true })
  expect(result).toMatchObject({ complete: false, confirmed: true })
  expect(result.pattern).toBeUndefined()
  expect(result.trials.at(-1).purpose).toBe('confirm')
  expect(result.sizeAfter).toBeLessThan(result.sizeBefore)
  expect(result.session.best().sizeAfter).toBe(result.sizeAfter)
})

test('a result that does not fail again is not confirmed', () => {
  let runs = 0
  expect(boil([1, 2], () => runs++ === 0).confirmed).toBe(false)
})

test('the snapshot is taken at once, and every trial gets a fresh copy', () => {
  const value = { list: [1] }
  const { original } = startSession([{ name: 'input', value }], { seed: 1, generalize: false })
  value.list.push(2)
  original.values()[0].list.push(3)
  expect(original.values()).toEqual([{ list: [1] }])
})

test('options lose keys and keep values, and a function passes through', () => {
  const callback = () => {}
  const options = { width: 80, list: [1, 2], nested: { on: true, text: 'abc def' } }
  const result = drive(
    [
      { name: 'text', value: 'abc def' },
      { name: 'options', value: options, keysOnly: true },
      { name: 'callback', value: callback },
    ],
    (text, { list, nested }) => text.includes('d') && !!list && !!nested?.text,
    { generalize: true },
  )
  const kept = { list: [1, 2], nested: { text: 'abc def' } }
  expect(result.inputs.map((input) => input.value())).toEqual(['d', kept, callback])
  expect(result.pattern.shown[1]).toBe(showValue(kept))
})

test('inputs that share an object go on sharing it, and it outlives its first occurrence', () => {
  const shared = { bad: true, noise: 1 }
  const pair = [
    { name: 'all', value: [1, shared] },
    { name: 'chosen', value: { shared } },
  ]
  const shownFor = (fails) => drive(pair, fails).inputs.map(({ shown }) => shown)
  expect(shownFor((all, { shared }) => !!shared?.bad && all.includes(shared))).toEqual([
    '[{ bad: true }]',
    '{ shared: { bad: true } }',
  ])
  expect(shownFor((_, { shared }) => !!shared?.bad)).toEqual(['[]', '{ shared: { bad: true } }'])
})

test('values are built in the realm of the test', () => {
  const realm = runInNewContext('globalThis')
  const { trials } = boil(new realm.Array(new realm.Array(1, 2)), ([list]) => list?.length > 1, {
    realm,
    generalize: true,
  })
  const objects = trials.flatMap((trial) => trial.values()[0].flat()).filter((item) => item === Object(item))
  expect(objects.length).toBeGreaterThan(0)
  expect(objects.every((object) => object instanceof realm.Object)).toBe(true)
})
