import { inspect } from 'node:util'
import { parse } from 'acorn'
import { describe, expect, test } from 'vitest'
import { boil, drive, range } from './session-driver.ts'

const generalized = (value, fails, options) => boil(value, fails, { generalize: true, ...options })
const order = { id: 'x', items: range(400, (i) => ({ sku: `s${i}`, qty: i === 212 ? -7 : i })) }
const hasNegativeQuantity = ({ items }) => Array.isArray(items) && items.some((item) => item?.qty < 0)
/** A check on `{ n }` that other types and other keys leave alone. */
const onNumber = (fails) => (input) => typeof input.n === 'number' && fails(input.n)
const statuses = ['new', 'paid', 'refunded', 'sent', 'void']

function expectPattern(input, fails, shown, options) {
  const { pattern, trials } = generalized(input, fails, options)
  expect(pattern.shown).toEqual([shown])
  expect(trials.filter(({ purpose }) => purpose === 'generalize').length).toBeLessThan(300)
  for (const sample of pattern.sample(20)) {
    expect(fails(...sample), JSON.stringify(sample)).toBe(true)
    expect(pattern.find(sample), JSON.stringify(sample)).toBeDefined()
  }
}

test('an order with a negative quantity', () => {
  const { shown, inputs, passes, pattern, runs } = generalized(order, hasNegativeQuantity)
  expect(shown).toBe('{ items: [{ qty: -1 }] }')
  expect(inputs[0].keptFrom).toEqual(['input.items[212].qty = -7'])
  expect(passes).toEqual(['{ items: [{ qty: 0 }] }'])
  expect(runs).toBeLessThanOrEqual(50)
  expect(pattern).toMatchObject({ shown: ['{ items: [{ qty: <number < 0> }] }'], allowsMore: true })
  expect(pattern.samples).toEqual({ run: 100, failed: 100 })
  expect(pattern.sample(20).some(([{ items }]) => items.length > 1)).toBe(true)
})

test('a word that has to be long', () => {
  const hasLongToken = (text) => /^token \w{40,}/m.test(text)
  const log = `start server\ntoken ${'xbKq'.repeat(16)}\nstop server\n`
  const { pattern } = generalized(log, hasLongToken)
  expect(pattern.shown[0]).toContain('token <word, length ≥ 40>')
  expect(pattern.sample(20).every(([text]) => hasLongToken(text))).toBe(true)
})

test('a string that is left as a directive', () => {
  const hasTag = (source) => parse(source, { ecmaVersion: 2022 }) && /"[^"]*<\/>/.test(source)
  const source = 'const size = 1;\n"some </> text";\nrun(size);\n'
  const { pattern } = generalized(source, (text) => /^"/m.test(text) && hasTag(text), { format: 'js' })
  expect(pattern.shown[0]).toContain('<string containing "</>">')
})

describe('conditions', () => {
  test.each([
    ['<number ≥ 1000>', 5000, (n) => n >= 1000],
    ['<number > 300>', 5000, (n) => n > 300],
    ['<integer ≥ 10>', 5000, (n) => Number.isInteger(n) && n > 9],
    ['<number > 0.25>', 5000, (n) => n > 0.25],
    ['<number ≥ -5>', 5000, (n) => n >= -5],
    ['<number ≠ 0>', 5000, (n) => n !== 0],
    ['<non-integer>', 2.75, (n) => n % 1 !== 0],
    ['<number > 0 and < 1>', 0.75, (n) => n > 0 && n < 1],
    ['<number from 400 to 499>', 450, (n) => n >= 400 && n <= 499],
    ['<odd integer>', 7, (n) => Math.abs(n % 2) === 1],
    ['<multiple of 5>', 35, (n) => n % 5 === 0],
    ['<number from 0 to 2147483647>', 35, (n) => n >= 0 && n <= 2147483647],
  ])('%s', (hole, n, fails) => expectPattern({ n }, onNumber(fails), `{ n: ${hole} }`))

  test.each([
    ['<string containing "\\r">', 'x\ry', (text) => text.includes('\r')],
    ['<string starting with "#">', '#title', (text) => text.startsWith('#')],
    ['<string, length ≥ 80>', 'word '.repeat(30), (text) => text.length >= 80],
    ['<string containing a non-ASCII character>', 'café', (text) => /[^\0-\x7f]/.test(text)],
    ['…<word>@<word>…', 'mail bob@host now', (text) => /[a-z]\w*@[a-z]/i.test(text)],
    ['<array, length ≥ 3>', range(9), (list) => list.length >= 3],
    [
      '<array of numbers, length ≥ 40>',
      range(50),
      (list) => list.length >= 40 && list.every(Number.isFinite),
    ],
    ['<Set, size ≥ 2>', new Set(range(9)), (set) => set.size >= 2],
    ['<date ≥ 2000-01-01T00:00:00.000Z>', new Date('2024-05-05'), (date) => date >= new Date('2000-01-01')],
    ['{ tags: <array> }', { tags: [1] }, ({ tags }) => Array.isArray(tags)],
    ['{ id: <any value> }', { id: 4, name: 'x' }, (record) => 'id' in record],
    ['{ <key>: null }', { id: 4, name: null }, (record) => Object.values(record).includes(null)],
    [
      '[{ status: <one of "refunded", "void"> }]',
      range(13, (i) => ({ status: statuses[i % 5] })).filter((_, i) => i !== 9),
      (rows) => rows.some((row) => row?.status === 'refunded' || row?.status === 'void'),
    ],
  ])('%s', (shown, input, fails) => expectPattern(input, fails, shown))

  test.each([
    ['a.json', '{"qty": -4, "sku": "x"}', (text) => JSON.parse(text)?.qty < 0, '{"qty": <number < 0>}'],
    ['a.js', 'let x = 1 + ((2 * 3 / 4))', (text) => /\(\(.+\)\)/s.test(text), '((<expression>))'],
    [
      'a.yaml',
      'port: 99999\nhost: x',
      (text) => /port: (.*)/.exec(text)?.[1] > 65535,
      'port: <number > 65535>',
    ],
    ['a.txt', 'on 2024-02-30', (text) => /^on \d{4}-02-30$/.test(text), 'on <4 digits>-02-30'],
    ['a.js', 'let x = y ** 2', (text) => text.includes('**'), '<expression> ** <expression>'],
    [
      'a.js',
      'let x = y >> 2',
      (text) => / (?:>>|<<) /.test(text),
      '<expression> <one of ">>", "<<"> <expression>',
    ],
  ])('in %s: %s', (file, input, fails, shown) => expectPattern(input, fails, shown, { file }))

  test('a type that fails in another way is a type that matters', () => {
    const fails = (record) => 'id' in record && (record.id === null ? 'unresolved' : true)
    expect(generalized({ id: 4 }, fails).pattern.shown).toEqual(['{ id: <number> }'])
  })

  test('unresolved samples make no hole, and a few of them break none', () => {
    expect(generalized(7, (n) => n === 7 || 'unresolved').pattern).toBeUndefined()
    const { pattern } = generalized(7, (n) => Math.trunc(Math.abs(n)) % 20 !== 3 || 'unresolved')
    expect(pattern.shown).toEqual(['<number>'])
    expect(pattern.samples.failed).toBeLessThan(pattern.samples.run)
  })
})

describe('surroundings', () => {
  test.each([
    ['[…, 42, …]', (list) => list.includes(42)],
    ['[…, 42]', (list) => list.at(-1) === 42],
    ['[…, 41, 42, …]', (list) => list.some((n, i) => n === 41 && list[i + 1] === 42)],
    ['[…, 41, …, 42, …]', (list) => list.includes(41) && list.lastIndexOf(42) > list.indexOf(41)],
  ])('%s', (shown, fails) => expectPattern(range(43), fails, shown))

  test.each([
    ['[…, 42, …]', (list) => list.includes(42)],
    ['[42, …]', (list) => list[0] === 42],
  ])('in JSON: %s', (shown, fails) =>
    expectPattern('[42, 7, 8]', (text) => Array.isArray(JSON.parse(text)) && fails(JSON.parse(text)), shown, {
      file: 'a.json',
    }),
  )

  test('a closed end binds the recogniser too', () => {
    const { pattern } = generalized(range(43), (list) => list.at(-1) === 42)
    expect(pattern.find([[1, 42]])).toBeDefined()
    expect(pattern.find([[42, 1]])).toBeUndefined()
  })
})

describe('relations', () => {
  test('equal values share a name', () => {
    const fails = ({ from, to }) => typeof from === 'string' && from === to
    const { pattern } = generalized({ from: 'Oslo', to: 'Oslo' }, fails)
    expect(pattern.shown).toEqual(['{ from: <$string1>, to: <$string1> }'])
    expect(pattern.find([{ to: 'Rome', from: 'Rome' }])).toBeDefined()
    expect(pattern.find([{ from: 'Rome', to: 'Oslo' }])).toBeUndefined()
  })

  const assignment = (text) => parse(text, { ecmaVersion: 2022 }).body[0]?.expression ?? {}
  test.each([
    ['<$name1> = <$name1>', 'total = total', (a, b) => a === b],
    ['<distinct identifier> = <distinct identifier>', 'total = count', (a, b) => a !== b],
  ])('%s', (shown, source, related) => {
    const fails = (text) => {
      const { operator, left, right } = assignment(text)
      return operator === '=' && !!left.name && !!right.name && related(left.name, right.name)
    }
    expectPattern(source, fails, shown, { file: 'a.js' })
  })

  test('bounds that only hold one at a time become a clause', () => {
    const fails = ({ a, b }) => typeof a === 'number' && typeof b === 'number' && a > b
    const { pattern } = generalized({ a: 9, b: 4 }, fails)
    expect(pattern).toMatchObject({ shown: ['{ a: <number>, b: <number> }'], clauses: ['where a > b'] })
    expect(pattern.sample(200).every(([sample]) => fails(sample))).toBe(true)
  })

  test('across inputs', () => {
    const inputs = [
      { name: 'list', value: ['x', 'y'] },
      { name: 'item', value: 'y' },
    ]
    const { pattern } = drive(inputs, (list, item) => list.includes(item), { generalize: true })
    expect(pattern.shown).toEqual(['[<$string1>]', '<$string1>'])
  })
})

describe('the recogniser', () => {
  test('says where in a value it matched, and cuts that part out', () => {
    const { pattern } = generalized(order, hasNegativeQuantity)
    const found = pattern.find([{ orders: [{ items: [] }, order] }])
    expect(found.places).toEqual(['input.orders[1]'])
    expect(found.values()).toEqual([{ items: [{ qty: -7 }] }])
    expect(pattern.find([{ items: [{ qty: 3 }] }])).toBeUndefined()
  })

  test('says where in a text it matched', () => {
    const { pattern } = generalized('let x = y ** 2', (text) => text.includes('**'), { file: 'a.js' })
    const text = 'function f(n) {\n  return 1 + n.size ** 3\n}'
    const found = pattern.find([text])
    expect(found.places.map(({ start, end }) => text.slice(start, end))).toEqual(['n.size ** 3'])
    expect(found.values()).toEqual(['n.size ** 3'])
    expect(pattern.find(['f(n * 3)'])).toBeUndefined()
  })

  test('looks deeper only if the original has its parts deeper', () => {
    const fails = (text) => /while\s*\([\s\S]*debugger/.test(text)
    const finds = (source) =>
      generalized(source, fails, { file: 'a.js' }).pattern.find(['while (x) { if (y) debugger }'])
    expect(finds('while (z) { for (;;) debugger }')).toBeDefined()
    expect(finds('while (z) debugger')).toBeUndefined()
  })

  test('takes a string that did not become a hole as it is', () => {
    const { pattern } = generalized({ role: 'admin', n: -3 }, ({ role, n }) => role === 'admin' && n < 0)
    expect(pattern.find([{ role: 'admin', n: -9 }])).toBeDefined()
    expect(pattern.find([{ role: 'no admin', n: -9 }])).toBeUndefined()
  })
})

test.each([
  [{ n: 0 }, ({ n }) => n === 0, '{ n: 1 }'],
  ['$$$$', (text) => text.startsWith('$$$$') || (!text.includes('$$$$') && 'unresolved'), /^.\${4}$/],
  ['port 99999', (text) => /port (\d+)/.exec(text)?.[1] > 65535, 'port 65535'],
  [{ on: false }, ({ on }) => on === false, '{ on: true }'],
  ['if (a) { f(x ** 2) }', (text) => /\w\(.*\*\*/.test(text), 'a(0 + 0)'],
  ['one  two', (text) => /\w {2}\w/.test(text), /^\w \w$/],
])('the nearest passing input %#', (input, fails, passes) => {
  expect(generalized(input, fails).passes[0]).toMatch(passes)
})

describe('any input', () => {
  class Point {
    x = -1
    y = 2
  }
  const cyclic = { n: -1, list: [] }
  cyclic.list.push(cyclic, cyclic)
  const shared = { n: -1 }
  const hasMinus = (value) => inspect(value, { depth: 9 }).includes('-')

  test.each([
    ['a cycle', cyclic, (value) => value.list?.[0] === value && value.n < 0],
    ['sharing', [shared, 3, shared], (list) => list.length > 1 && list[0] === list.at(-1) && hasMinus(list)],
    ['an instance', { at: new Point() }, ({ at }) => at instanceof Point && at.x < 0],
    [
      'a Map',
      new Map([
        ['k', -5],
        [2, 3],
      ]),
      (map) => [...map.values()].some((n) => n < 0),
    ],
    ['a sparse array', Object.assign(Array(9), { 7: -4 }), (list) => !(0 in list) && list.some((n) => n < 0)],
    ['a frozen object', Object.freeze({ a: 1, b: -2n }), ({ b }) => typeof b === 'bigint' && b < 0n],
    ['a Buffer', Buffer.from('one\0two'), (bytes) => bytes.includes(0)],
    ['a function', { f: Math.max, n: -3 }, ({ f, n }) => typeof f === 'function' && n < 0],
    [
      'a syntax tree',
      parse('let a = f(b ** 2)', { ecmaVersion: 2022 }),
      (tree) => JSON.stringify(tree).includes('"**"'),
    ],
  ])('%s has a pattern that its samples fit, and fail', (_, input, fails) => {
    const { pattern, minimal } = generalized(input, fails)
    expect(pattern.find([minimal])).toBeDefined()
    for (const sample of pattern.sample(20)) {
      expect(fails(...sample), inspect(sample)).toBe(true)
      expect(pattern.find(sample), inspect(sample)).toBeDefined()
    }
  })

  test('that stays large costs few runs, and has no pattern', () => {
    const depthOf = (list) => JSON.stringify(list).search(/[^[]/)
    const { pattern, trials } = generalized(
      JSON.parse('['.repeat(600) + ']'.repeat(600)),
      (list) => depthOf(list) > 550,
    )
    expect(pattern).toBeUndefined()
    expect(trials.filter(({ purpose }) => purpose === 'generalize').length).toBeLessThan(150)
  })
})

describe('the figure', () => {
  test('comes from samples that were not run before', () => {
    const keys = generalized(order, hasNegativeQuantity)
      .trials.filter(({ purpose }) => purpose !== 'confirm')
      .map(({ key }) => key)
    expect(new Set(keys).size).toBe(keys.length)
  })

  test('is the true count after a stop, or there is no pattern', () => {
    const total = generalized(order, hasNegativeQuantity).trials.length
    const stopped = (early) => generalized(order, hasNegativeQuantity, { maxRuns: total - early })
    expect(stopped(70).pattern.samples).toEqual({ run: 30, failed: 30 })
    for (const early of [90, 110, 130]) {
      expect(stopped(early)).toMatchObject({ complete: true, confirmed: true })
      expect(stopped(early).pattern).toBeUndefined()
    }
  })

  test('says so when the pattern has too few instances for fresh ones', () => {
    expect(generalized(true, () => true).pattern).toMatchObject({
      shown: ['<boolean>'],
      samples: { run: 2, failed: 2, areAll: true },
    })
  })
})

test.each([
  [
    'of a key that matters',
    ({ state }) => typeof state === 'string' && state !== 'paid' && state !== 'open',
    '[{ state: <string, not "open" or "paid"> }]',
  ],
  [
    'of a key that the result lacks',
    ({ id, state }) => id === 7 && state !== 'open',
    '[{ id: 7, state: <string ≠ "open"> }]',
  ],
])('a constant in the code is an exception %s', (_, isBad, shown) => {
  const bills = range(20, (id) => ({ id, state: id === 7 ? 'void' : 'paid' }))
  const fails = (list) => list.some((bill) => isBad(bill ?? {}))
  expectPattern(bills, fails, shown, { constants: [['state', ['open']]] })
})
