import assert from 'node:assert'
import { runInNewContext } from 'node:vm'
import { parse } from 'acorn'
import { describe, expect, test } from 'vitest'
import { sameFailure } from '../src/assertion.ts'
import { boildownCallsCheck } from '../src/call.ts'
import { sameDifference } from '../src/difference.ts'
import { sameError } from '../src/error.ts'
import { describeError, isAssertionError } from '../src/thrown.ts'

function failure(check, input) {
  try {
    boildownCallsCheck(check, undefined, [input])
  } catch (error) {
    return { error, input: typeof input === 'string' ? input : JSON.stringify(input) }
  }
  throw new Error('did not fail')
}

const alike = (check, candidate, original) => sameFailure(failure(check, candidate), failure(check, original))

describe('errors', () => {
  test('are told apart by class and place', () => {
    const check = (kind) => {
      if (kind === 'first') throw new Error('bad')
      throw new (kind === 'type' ? TypeError : Error)('bad')
    }
    expect(alike(check, 'second', 'third')).toBe(true)
    expect(alike(check, 'first', 'third')).toBe(false)
    expect(alike(check, 'type', 'third')).toBe(false)
  })

  test('are placed past a generic thrower', () => {
    const check = (source) => parse(source, { ecmaVersion: 2022 })
    expect(alike(check, 'const a', 'let b = 1\nconst long;')).toBe(true)
    expect(alike(check, '1 +', 'const long;')).toBe(false)
  })

  test.each([
    ['Unknown column total at 3:14', 'total', 'Unknown column a at 1:1', 'a', true],
    ["Cannot read 'size' of null", '', "Cannot read 'a' of undefined", '', true],
    ['Cannot print ArrowFunctionExpression', '', 'Cannot print Identifier', '', true],
    ['Bad token near: return x', 'x', 'Bad token near: var a', 'a', true],
    ['Found 3 errors', '', 'Found 1 error', '', true],
    ['Unknown column total', 'total', 'Duplicate column total', 'total', false],
    ['Unexpected token', 'a', 'Unexpected end of input', 'a', false],
  ])('as data: %j on %j against %j on %j is %s', (one, oneInput, other, otherInput, expected) => {
    for (const asData of [(message) => message, (message) => ({ message, code: 'E1' })]) {
      expect(
        sameError({ error: asData(other), input: otherInput }, { error: asData(one), input: oneInput }),
      ).toBe(expected)
    }
  })

  test('have the same causes, and keep the first of an aggregate', () => {
    const wrap = (kind) => {
      throw new Error('failed', { cause: kind && new globalThis[kind]('inner') })
    }
    expect(alike(wrap, 'TypeError', 'TypeError')).toBe(true)
    expect(alike(wrap, 'RangeError', 'TypeError')).toBe(false)
    expect(alike(wrap, undefined, 'TypeError')).toBe(false)
    const aggregate = (kinds) => {
      throw new AggregateError(kinds.map((kind) => new globalThis[kind]('inner')))
    }
    expect(alike(aggregate, ['TypeError'], ['TypeError', 'RangeError'])).toBe(true)
    expect(alike(aggregate, ['RangeError'], ['TypeError', 'RangeError'])).toBe(false)
  })

  test('may come from another realm', () => {
    expect(alike((source) => runInNewContext(source), 'null.a', '1;\nnull.long')).toBe(true)
  })

  test('overflow the stack alike only in one recursion', () => {
    const ping = (n) => pong(n) + 1
    const pong = (n) => ping(n) + 1
    const spin = (n) => spin(n) + 1
    const check = (name) => ({ ping, pong, spin })[name](0)
    expect(alike(check, 'ping', 'pong')).toBe(true)
    expect(alike(check, 'spin', 'pong')).toBe(false)
  })

  test.each([
    [new RangeError('\u001b[31mInvalid\u001b[39m\nmore'), 'RangeError: Invalid'],
    [new TypeError(), 'TypeError'],
    ['oops', 'oops'],
    ['', "''"],
    [undefined, 'undefined'],
    [{ code: 1 }, '{ code: 1 }'],
  ])('%s is described as %j', (error, expected) => {
    expect(describeError(error)).toBe(expected)
    expect(isAssertionError(error)).toBe(false)
  })
})

describe('assertions', () => {
  test('are known by their whole call path', () => {
    const positive = (n) => assert.ok(n > 0)
    const check = ([width, height]) => {
      positive(width)
      positive(height)
    }
    expect(alike(check, [0, 1], [-5, 1])).toBe(true)
    expect(alike(check, [1, 0], [-5, 1])).toBe(false)
  })

  test('are the same at any depth of a recursion', () => {
    function walk(node) {
      if (Array.isArray(node)) for (const item of node) walk(item)
      else if (typeof node === 'object') Object.values(node).map((item) => walk(item))
      else expect(node).toBeLessThan(10)
    }
    const nest = (depth) => (depth === 0 ? 50 : [{ a: nest(depth - 1) }])
    for (const depth of [2, 200]) expect(alike((tree) => walk(tree), 10, nest(depth))).toBe(true)
  })

  test('keep their own message and the error that they did not want', () => {
    expect(alike((n) => assert.ok(false, n > 1 ? 'too long' : 'malformed'), 1, 2)).toBe(false)
    expect(alike((n) => expect(n, `row ${n}`).toBe(0), 1, 2)).toBe(true)
    const quiet = (text) => expect(() => JSON.parse(text)).not.toThrow()
    expect(alike(quiet, '', '[1,]')).toBe(false)
    const clean = (codes) => expect(codes.map((code) => ({ code, message: 'bad' }))).toEqual([])
    expect(alike(clean, ['A'], ['A', 'B'])).toBe(true)
    expect(alike(clean, ['B'], ['A', 'B'])).toBe(false)
  })
})

describe('differences', () => {
  const same = ([actual, expected], [first, second]) =>
    sameDifference({ actual, expected }, { actual: first, expected: second })
  const filler = 'lorem ipsum dolor '.repeat(30)
  const kinds = {
    'a date became text': [
      [['x'], [new Date(0)]],
      [
        { a: [1, 'y'], b: 1 },
        { a: [1, new Date(5)], b: 2 },
      ],
    ],
    'a number changed': [
      [1, 2],
      [{ a: 0.3 }, { a: 0.31 }],
    ],
    'a number became NaN': [
      [NaN, 0],
      [
        [1, NaN],
        [1, 7],
      ],
    ],
    'a key is missing': [
      [{}, { a: 0 }],
      [[{ b: 1 }], [{ b: 1, c: [] }]],
    ],
    'a key is extra': [
      [{ a: 0 }, {}],
      [{ a: 1, b: 2, u: undefined }, { a: 1 }],
    ],
    'an item is missing': [
      [[], [0]],
      [new Set([1, 3]), new Set([1, 2, 3])],
    ],
    'an item is extra': [
      [[['']], []],
      [
        [0, { a: 1, u: undefined }, 5, 2],
        [{ a: 1 }, 2],
      ],
    ],
    'an item was split': [
      [['', ''], ['\n']],
      [
        [['a'], ['b', 'c'], ['d']],
        [['a'], ['b', 'c\nd']],
      ],
    ],
    'a space was lost': [
      ['', ' '],
      [`ab${filler}\\"`, `a b${filler}"`],
    ],
    'a letter was lost': [
      ['', 'a'],
      [`${filler}.${filler}.`, `${filler}.x${filler}.y`],
    ],
    'a backslash was added': [
      ['\\"', '"'],
      [`a\\"${filler}bc`, `a"${filler}b c`],
    ],
    'a letter was replaced': [
      ['?', 'é'],
      [`caf? ${filler}?`, `café ${filler}é`],
    ],
  }

  test.each(Object.keys(kinds))('%s is kept apart from the others', (name) => {
    const matching = Object.keys(kinds).filter((other) => same(kinds[other][0], kinds[name][1]))
    expect(matching).toEqual([name])
  })

  test('are found in cyclic and very deep values', () => {
    const build = (leaf) => {
      let value = { leaf }
      value.self = value
      for (let depth = 0; depth < 20_000; depth++) value = [value]
      return value
    }
    expect(same([build(1), build(2)], [3, 4])).toBe(true)
    expect(same([build(1), build(1)], [3, 4])).toBe(false)
  })
})
