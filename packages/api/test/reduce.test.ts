import { describe, expect, test } from 'vitest'
import { reduce } from '../src/index.ts'

const numbers = Array.from({ length: 200 }, (_, index) => index)
const lacks77 = (list) => !list.includes(77)

describe('reduce', () => {
  test.each([
    ['returning false', lacks77],
    ['throwing', (list) => expect(list).not.toContain(77)],
    ['rejecting', async (list) => (lacks77(list) ? undefined : Promise.reject('no'))],
  ])('reduces a check that fails by %s', async (_, check) => {
    let calls = 0
    const result = await reduce(numbers, (list) => ++calls && check(list))
    expect(result).toMatchObject({ minimal: [77], runs: calls, complete: true })
    expect(result.error).toBeDefined()
  })

  test('gives a pattern whose samples fail', async () => {
    const check = (user) => user.name?.length === undefined || user.age !== 42
    const { pattern, minimal } = await reduce({ name: 'Ada', age: 42, tags: ['x'] }, check)
    expect(pattern.matches(minimal)).toBe(true)
    expect(pattern.sample(20).filter(check)).toEqual([])
    expect(String(pattern)).toContain('42')
  })

  test('stays on the first of two bugs, unless told that they are one', async () => {
    const roundTrip = (text) => expect(text.replaceAll('é', '?').replaceAll('"', '\\"')).toBe(text)
    const options = { format: 'text' }
    expect((await reduce('say "hello" in a café', roundTrip, options)).minimal).toBe('"')
    expect((await reduce('in a café say "hello"', roundTrip, options)).minimal).toBe('é')
    const check = (list) => {
      if (list.length > 3) throw new Error('long')
      if (list.length > 0) throw new Error('short')
    }
    expect((await reduce(numbers, check)).minimal).toHaveLength(4)
    expect((await reduce(numbers, check, { sameFailure: () => true })).minimal).toHaveLength(1)
  })

  test('leaves the input alone', async () => {
    const input = [...numbers]
    await reduce(input, (list) => lacks77(list.splice(0)))
    expect(input).toEqual(numbers)
  })

  test('rejects when the check passes, or fails only once', async () => {
    await expect(reduce([1], () => {})).rejects.toThrow('does not fail')
    let calls = 0
    await expect(reduce([1], () => calls++ > 0)).rejects.toThrow('does not repeat')
  })

  test('goes on past a candidate that never settles', async () => {
    let calls = 0
    const { minimal } = await reduce(numbers, async (list) =>
      ++calls === 2 ? new Promise(() => {}) : lacks77(list),
    )
    expect(minimal).toEqual([77])
  })

  test('gives the best result so far at a limit or a signal', async () => {
    const controller = new AbortController()
    const onProgress = ({ size, sizeBefore }) => size < sizeBefore && controller.abort()
    for (const options of [
      { maxRuns: 1 },
      { maxRuns: 5 },
      { timeLimit: 0 },
      { signal: controller.signal, onProgress },
    ]) {
      const { minimal, complete, runs } = await reduce(numbers, lacks77, options)
      expect(minimal).toContain(77)
      expect(complete).toBe(false)
      expect(runs).toBeLessThanOrEqual(options.maxRuns ?? Infinity)
    }
  })
})
