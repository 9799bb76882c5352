import { Random } from '@boildown/core'
import { expect, test, vi } from 'vitest'
import { reduce, reduceOnFail } from '../src/index.ts'

/** Only the checks below move it, so that no result depends on the machine. */
const time = vi.hoisted(() => ({ now: 0 }))
vi.mock('../../report/src/clock.ts', async (original) => ({ ...(await original()), now: () => time.now }))

const rows = Array.from({ length: 200 }, () => 'row')

/** Takes 5 ms for each row, or `longest`. */
function timeOf(list, longest = Infinity) {
  const milliseconds = Math.min(1 + 5 * (list.length ?? 0), longest)
  time.now += milliseconds
  return milliseconds
}

test('a run that is too slow stays twice as slow as its limit', () => {
  const check = (list) => expect(timeOf(list)).toBeLessThan(100)
  let error
  try {
    reduceOnFail(check, { timeLimit: 600_000 })(rows)
  } catch (thrown) {
    error = thrown
  }
  const milliseconds = timeOf(error.boildown.minimal[0])
  expect(milliseconds).toBeGreaterThanOrEqual(200)
  expect(milliseconds).toBeLessThan(220)
  expect(error.message).toContain('Time seems to decide this failure: a run of about 96 ms passed.')
})

test('a run that its own time-out ends stays well beyond it', async () => {
  const { minimal, complete } = await reduce(rows, (list) => {
    if (timeOf(list, 100) === 100) throw new Error('no answer within 100 ms')
  })
  expect(timeOf(minimal)).toBeGreaterThanOrEqual(200)
  expect(minimal.length).toBeLessThan(rows.length)
  expect(complete).toBe(true)
})

test('a run whose time varies is kept from the edge, though its error has no time in it', async () => {
  let calls = 0
  const seen = new Set()
  const { minimal } = await reduce(rows, (list) => {
    const isWarm = seen.has(String(list)) && ++calls > 0
    seen.add(String(list))
    return timeOf(list) - (isWarm ? 10 : 0) < 100
  })
  expect(calls).toBeGreaterThan(0)
  expect(timeOf(minimal)).toBeGreaterThanOrEqual(200)
})

test('a slow test that fails by its size is reduced to that size', async () => {
  const { minimal } = await reduce(rows, (list) => {
    timeOf(list)
    if (list.length >= 20) throw new Error(`${list.length} rows are too many`)
  })
  expect(minimal).toHaveLength(20)
})

test('where time is short, a result that clearly fails seldom still gives way to a larger one', async () => {
  const rateOf = ({ turns }) => (turns > 0 ? 1 - 0.5 ** (turns / 300) : 0)
  for (const seed of [1, 2, 3]) {
    const random = new Random(seed)
    const check = (job) => {
      time.now += 50
      return random.float() >= rateOf(job)
    }
    const startedAt = time.now
    const { minimal } = await reduce({ name: 'gc', turns: 300 }, check, { timeLimit: 5000 })
    expect(rateOf(minimal)).toBeGreaterThan(0.25)
    expect(time.now - startedAt).toBeLessThan(9000)
  }
})

test('runs that a busy machine delays do not make a failure by chance one by time', async () => {
  const seen = new Set()
  let repeats = 0
  const { minimal, rate } = await reduce(rows, (list) => {
    const isRepeat = seen.has(JSON.stringify(list))
    seen.add(JSON.stringify(list))
    time.now += isRepeat || !(list.length > 0) ? 1 : 50
    return !(list.length >= 20) || (isRepeat && repeats++ % 10 === 0)
  })
  expect(minimal).toHaveLength(20)
  expect(rate).toBeDefined()
})
