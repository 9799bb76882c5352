import { expect, test } from 'vitest'
import { isolate } from '../src/change/isolate.ts'

const items = Array.from({ length: 200 }, (_, index) => index)

async function search(verdictOf, riskOf = () => 0.01, weightOf = () => 1) {
  let runs = 0
  const result = await isolate({ items, weightOf, needsOf: () => [] }, riskOf, async (tried) => {
    runs++
    return verdictOf(tried)
  })
  return { ...result, runs }
}

test.each([0, 77, 150])('bisects for %i where every mix runs', async (culprit) => {
  const { suspect, runs } = await search((tried) => (tried.has(culprit) ? 'fails' : 'passes'))
  expect([suspect, runs <= 10]).toEqual([[culprit], true])
})

test('finds the one among many that break a mix', async () => {
  const breaks = (item) => item % 3 === 0
  const { suspect, runs } = await search(
    (tried) => ([...tried].some(breaks) ? 'unresolved' : tried.has(100) ? 'fails' : 'passes'),
    (item) => (breaks(item) ? 0.35 : 0.06),
  )
  expect([suspect, runs <= 16]).toEqual([[100], true])
})

test('gives a group that fails where it takes two', async () => {
  const { failing, suspect } = await search((tried) => (tried.has(3) && tried.has(40) ? 'fails' : 'passes'))
  expect([suspect, failing.has(3), failing.has(40), failing.size < 200]).toEqual([
    undefined,
    true,
    true,
    true,
  ])
})
