import { readParameters } from '@boildown/failure'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { reduceOnFail } from '../src/index.ts'

const numbers = Array.from({ length: 200 }, (_, index) => index)

function no77(list) {
  if (list.includes(77)) throw new RangeError('found it')
}

function thrownBy(call) {
  try {
    call()
  } catch (error) {
    return error
  }
  throw new Error('did not throw')
}

describe('a wrapper', () => {
  test('looks and acts like its function', () => {
    function add(a, b) {
      return this.base + a + b
    }
    const wrapped = reduceOnFail(add)
    expect(wrapped.call({ base: 1 }, 2, 3)).toBe(6)
    expect([wrapped.length, wrapped.name, String(wrapped)]).toEqual([2, 'add', String(add)])
    expect(reduceOnFail((n) => n > 1)(0)).toBe(false)
  })

  test("rethrows the test's own error, with the report and the result", () => {
    let first: unknown
    const callback = () => {}
    const wrapped = reduceOnFail((list, _callback) => {
      if (!list.splice(0).includes(77)) return
      const error = new RangeError('found it')
      first ??= error
      throw error
    })
    const error = thrownBy(() => wrapped([...numbers], callback))
    expect(error).toBe(first)
    expect(error.message).toMatch(/^found it\n\nboildown: list, .*\nMinimal input:\n {2}\[77\]\n/)
    expect(error.boildown.minimal).toEqual([[77], callback])
    expect(Object.keys(error)).toEqual([])
  })

  test('works around async code while timers are fake', async () => {
    vi.useFakeTimers()
    const error = await reduceOnFail(async (list) => no77(await list))(numbers).catch((thrown) => thrown)
    vi.useRealTimers()
    expect(error.boildown.minimal).toEqual([[77]])
  })

  test.each([
    ['a frozen error', () => Object.freeze(new RangeError('cold')), RangeError],
    ['a string', () => 'cold', Error],
  ])('reports on %s', (_, make, type) => {
    const wrapped = reduceOnFail((list) => {
      if (list.includes(77)) throw make()
    })
    const error = thrownBy(() => wrapped(numbers))
    expect(error).toBeInstanceOf(type)
    expect(error.stack).toMatch(/cold\n\nboildown: /)
  })

  test('reduces once when nested, and shares work between calls', () => {
    let calls = 0
    const wrapped = reduceOnFail(reduceOnFail((list) => ++calls && no77(list)))
    const error = thrownBy(() => wrapped(numbers))
    expect(error.message.split('boildown:')).toHaveLength(2)
    expect(error.boildown.runs).toBe(calls)
    expect(thrownBy(() => wrapped(numbers)).boildown).toMatchObject({ minimal: [[77]], runs: 3 })
  })

  test.each([
    ['BOILDOWN', 'off'],
    ['BOILDOWN_REPLICA', '1'],
  ])('only calls through with %s=%s', (name, value) => {
    vi.stubEnv(name, value)
    const error = thrownBy(() => reduceOnFail(no77)(numbers))
    vi.unstubAllEnvs()
    expect(error.message).toBe('found it')
  })

  test('keeps the values of options, and all of an expected value', () => {
    const wrapped = reduceOnFail((list, options, expected) => {
      expect(options.mode === 'strict' ? no77(list) : list).toEqual(expected)
    })
    const { boildown } = thrownBy(() => wrapped(numbers, { mode: 'strict', width: 80 }, numbers))
    expect(boildown.minimal).toEqual([[77], { mode: 'strict' }, numbers])
  })

  test('adds nothing without an input', () => {
    expect(thrownBy(() => reduceOnFail((_flag) => no77(numbers))(true)).message).toBe('found it')
  })

  let calls = 0
  test.each([
    ['does not repeat', (list) => calls++ === 0 && no77(list), [numbers]],
    ['does not depend on the input', (_list) => no77(numbers), [numbers]],
    ['fixed expectation', (text) => expect(text.toUpperCase()).toBe('HELLO WORLD'), ['hello, world']],
    ["compares with 'expected'", (text, expected) => expect(text.trim()).toBe(expected), [' a b ', 'ab']],
    [
      "compares with 'output'",
      (row) => expect([row.input]).toEqual(row.output),
      [{ input: 'a', output: ['b'] }],
    ],
    ['done callback', (list, done) => done(no77(list)), [numbers, () => {}]],
    ['inside boildown or its options: Error: oops', no77, [numbers], { sameFailure: breaks }],
  ])('declines: %s', (reason, body, args, options) => {
    const { message } = thrownBy(() => reduceOnFail(body, options)(...args))
    expect(message.trimEnd().split('\n').at(-1)).toMatch(new RegExp(`^boildown: not reduced: .*${reason}`))
  })

  function breaks() {
    throw new Error('oops')
  }
})

describe('around a fast-check predicate', () => {
  const lists = fc.array(fc.nat(100), { minLength: 20 })
  const holds = (list) => {
    fc.pre(list.length >= 2)
    return list.every((n) => !(n > 90))
  }

  test.each([
    ['sync', () => fc.property(lists, reduceOnFail(holds))],
    [
      'async',
      () =>
        fc.asyncProperty(
          lists,
          reduceOnFail(async (list) => holds(list)),
        ),
    ],
  ])('%s: keeps to preconditions, takes false for a failure, and searches once', async (_, property) => {
    const { errorInstance } = await fc.check(property(), { seed: 1 })
    expect(errorInstance.boildown.minimal[0]).toHaveLength(2)
    expect(errorInstance.message).toContain('arbitraries cannot generate')
  })
})

test.each([
  ['async x => x', ['x'], false],
  ['function f(a /* , b */, { c = ")" }, d = [1, 2],) {}', ['a', undefined, 'd'], false],
  ['(a, ...rest) => {}', ['a'], true],
  ['function (_x) { return _ref.apply(this, arguments) }', [undefined], true],
])('the parameters of %s', (source, names, takesMore) => {
  expect(readParameters(new Function(`return ${source}`)())).toEqual({ names, takesMore })
})

test('shows what toMatchObject compared as a plain value', () => {
  const keepsItems = reduceOnFail((order) => {
    expect({ id: 1, items: order.items.filter((item) => item !== 77) }).toMatchObject({ items: order.items })
  })
  expect(thrownBy(() => keepsItems({ items: numbers })).message).toMatch(/actual: +\{ items: \[\] \}/)
})
