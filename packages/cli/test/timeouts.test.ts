import { expect, test } from 'vitest'
import { Timeouts } from '../src/timeouts.ts'

const ended = (milliseconds) => ({ timedOut: false, milliseconds })
const hung = (milliseconds) => ({ timedOut: true, milliseconds })
const request = { jobs: 1, match: [] }

test('the default time-out follows the best candidate down', () => {
  const timeouts = new Timeouts(request, ended(60_000))
  expect(timeouts.forCandidate).toBe(601_000)
  timeouts.note(ended(200), 601_000, 'fails')
  expect([timeouts.forCandidate, timeouts.forLastCheck]).toEqual([3000, 601_000])
})

test('a hang is guessed early, and the result must then outlast the time-out by half', () => {
  const timeouts = new Timeouts({ ...request, timeout: 60_000 }, hung(60_000))
  timeouts.note(ended(20), 60_000, 'passes')
  expect(timeouts.forCandidate).toBe(500)
  timeouts.note(hung(500), 500, 'fails')
  expect(timeouts.forLastCheck).toBe(90_000)

  timeouts.stopGuessing()
  timeouts.note(hung(90_000), 90_000, 'fails')
  expect([timeouts.forCandidate, timeouts.forLastCheck]).toEqual([90_000, 60_000])
})
