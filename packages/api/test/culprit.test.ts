/** A result holds the user's own culprit, and not another input that happens to fail alike. */
import { expect, test } from 'vitest'
import { reduce, reduceOnFail } from '../src/index.ts'

const rows = (make) => Array.from({ length: 20 }, (_, id) => make(id))
const refuse = (message) => {
  throw new Error(message)
}
const uuid = (id) => `123e4567-e89b-12d3-a456-4266141740${String(id).padStart(2, '0')}`
const isUuid = (text) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(text)
const status = (work) => {
  try {
    work()
    return true
  } catch {
    return false
  }
}

test.each([
  [
    'a null does not become a missing key',
    { parcels: rows((id) => ({ id, weight: id + 1, address: id === 13 ? null : { zip: `690${id}` } })) },
    (body) => !body.parcels || status(() => body.parcels.map(({ address }) => address.zip)),
    { parcels: [{ address: null }] },
  ],
  [
    'nor does it without siblings',
    { name: 'Ada Lovelace', age: 36, address: null },
    (user) => status(() => user.address.zip),
    { address: null },
  ],
  [
    'a word stays that word',
    rows((id) => ({ id, state: id === 7 ? 'void' : id % 3 ? 'paid' : 'open' })),
    (bills) => bills.every(({ state }) => state === 'paid' || state === 'open'),
    [{ state: 'void' }],
  ],
  [
    'a code stays that code',
    rows((id) => ({ id, code: id === 7 ? 418 : id % 3 ? 200 : 404 })),
    (replies) => replies.every(({ code }) => code === 200 || code === 404),
    [{ code: 418 }],
  ],
  [
    'an amount goes to its boundary',
    rows((id) => ({ id, qty: id === 7 ? -40 : id })),
    (lines) => lines.every(({ qty }) => qty >= 0),
    [{ qty: -1 }],
  ],
  [
    'a key that is missing stays missing, alone',
    rows((id) =>
      id === 7 ? { id, active: true } : { id, active: id % 2 === 0, email: `${id}@example.com` },
    ),
    (users) => users.every(({ active, email }) => !active || email !== undefined),
    [{ active: true }],
  ],
  [
    'a refused text among siblings stays whole',
    rows((id) => ({ name: `Person ${id}`, key: id === 12 ? uuid(id).toUpperCase() : uuid(id) })),
    (people) => people.every(({ key }) => isUuid(key) || refuse('not accepted')),
    [{ key: uuid(12).toUpperCase() }],
  ],
  [
    'so does one that the refusal names',
    { name: 'Ada', owner: uuid(1).toUpperCase(), tags: 'none' },
    ({ owner }) => isUuid(owner) || refuse('Invalid owner'),
    { owner: uuid(1).toUpperCase() },
  ],
  [
    'a text shrinks where only a part of it matters',
    rows((id) => ({ name: id === 3 ? 'Ada ~ Lovelace' : `Person ${id}` })),
    (people) => people.every(({ name = '' }) => !name.includes('~') || refuse('Invalid name')),
    [{ name: '~' }],
  ],
  [
    'the items of a dictionary are siblings',
    Object.fromEntries(rows((id) => [`user${id}`, { id, role: id === 9 ? 'guest' : 'member' }])),
    (users) => Object.values(users).every(({ role }) => role === 'member'),
    { a: { role: 'guest' } },
  ],
  [
    'the innermost list has the control',
    rows((id) => ({ id, lines: rows((line) => ({ line, unit: id === 4 && line === 6 ? 'stone' : 'kg' })) })),
    (orders) => orders.every(({ lines = [] }) => lines.every(({ unit }) => unit === 'kg')),
    [{ lines: [{ unit: 'stone' }] }],
  ],
])('%s', async (_, input, check, minimal) => {
  const result = await reduce(input, check)
  expect(result.minimal).toEqual(minimal)
  for (const sample of result.pattern?.sample(20) ?? [])
    expect(status(() => check(sample) || refuse())).toBe(false)
})

test('two numbers that sort as text stay two numbers', async () => {
  const tasks = rows((id) => ({ id, priority: id === 11 ? 10 : 2 + (id % 7) }))
  const byText = (list) => list.map(({ priority }) => String(priority)).sort()
  const byNumber = (list) =>
    list.toSorted((a, b) => a.priority - b.priority).map(({ priority }) => String(priority))
  const { minimal } = await reduce(tasks, (list) => byText(list).join() === byNumber(list).join())
  expect(minimal.map(({ priority }) => priority).sort()).toEqual([10, 2])
})

test('a pattern does not match the rows that pass, and the report gives the original value', () => {
  const bills = rows((id) => ({ id, state: id === 7 ? 'void' : 'paid', cents: 100 * id }))
  const check = reduceOnFail((bills) => {
    for (const { state, cents } of bills) if (state !== 'paid' && cents > 250) refuse('not counted')
  })
  expect(() => check(bills)).toThrow(/bills\[7\]\.state = 'void'\n +bills\[7\]\.cents = 700/)
})

test('a parser that throws from one line stays on its own token', async () => {
  const parse = (text) => {
    for (const line of text.split('\n').filter(Boolean)) {
      const [, name, next] = /^(\w*)(.?)/.exec(line)
      if (!name || next !== '=')
        refuse(`Expected ${name ? '"="' : 'a name'} but ${JSON.stringify(next)} found.`)
    }
  }
  const { minimal } = await reduce('host=example\nport=80\nrules.select=all\nlevel=2\n', parse)
  expect(minimal).toMatch(/^\w\.=\w$|^\w\.$/)
})

test.each([
  ['brackets', 'color: var(--Primary, red) !important', /var\(--[A-Z]/, 'var(--P)'],
  ['tags', 'Some words, <b title="x">and <i>more</i></b> of them.', /<b title=/, '<b title=a></b>'],
  ['settings', '[server]\nhost = a\nretry.count = 3\nport = 80\n', /retry\./, 'retry.=0'],
])('a text keeps its %s well formed', async (_, text, trigger, minimal) => {
  const result = await reduce(text, (each) => !trigger.test(each), { generalize: false })
  expect(result.minimal).toBe(minimal)
})
