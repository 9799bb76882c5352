import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fewest } from '../src/fewest.ts'

const upTo = (length) => Array.from({ length }, (_, index) => index)

async function search(space, verdictOf) {
  const asked = new Set()
  const result = await fewest({ needsOf: () => [], ...space }, async (items) => {
    asked.add(String([...items].sort()))
    return verdictOf(items)
  })
  return {
    items: result && [...result.items].sort((a, b) => a - b),
    decisive: result?.decisive,
    runs: asked.size,
  }
}

const failsWith = (needed) => (items) => (needed.every((item) => items.has(item)) ? 'fails' : 'passes')

test('finds any one of 200 in at most 9 runs', async () => {
  for (const culprit of upTo(200)) {
    const { items, runs } = await search({ items: upTo(200) }, failsWith([culprit]))
    expect([items, runs <= 9]).toEqual([[culprit], true])
  }
})

test('finds those that only fail together', () =>
  fc.assert(
    fc.asyncProperty(fc.subarray(upTo(40), { minLength: 1, maxLength: 4 }), async (needed) => {
      expect((await search({ items: upTo(40) }, failsWith(needed))).items).toEqual(needed)
    }),
    { seed: 1 },
  ))

test('a likely item costs fewer runs', async () => {
  const weightOf = (item) => (item === 150 ? 1 : 0.001)
  expect(await search({ items: upTo(200), weightOf }, failsWith([150]))).toMatchObject({
    items: [150],
    runs: 1,
  })
})

test('never tries an item without what it needs', async () => {
  const needsOf = (item) => ({ 3: [9], 9: [3], 5: [12] })[item] ?? []
  const { items, decisive } = await search({ items: upTo(16), needsOf }, (tried) => {
    expect([...tried].flatMap(needsOf).filter((item) => !tried.has(item))).toEqual([])
    return failsWith([5])(tried)
  })
  expect([items, decisive]).toEqual([[5, 12], [5]])
})

test('drops two halves of a change that only break without each other', async () => {
  const verdictOf = (items) => (items.has(1) === items.has(12) ? failsWith([6])(items) : 'unresolved')
  expect((await search({ items: upTo(16) }, verdictOf)).items).toEqual([6])
})

test('gives nothing where nothing fails', async () => {
  expect((await search({ items: upTo(16) }, () => 'passes')).items).toBeUndefined()
})
