import { describe, expect, test } from 'vitest'
import { range } from '../../driver/test/session-driver.ts'
import { reduce, reduceOnFail } from '../src/index.ts'

const NAMES = ['Ada Berg', 'Bruno Costa', 'Chen Ito', 'Dana Evans', 'Emil Lopez', 'Hana Gupta']
const DAY = 86_400_000

/** Twelve sound rows, of which the eighth is changed by `fault`. */
const rowsWith = (make, fault) => range(12, (at) => (at === 7 ? fault(make(at)) : make(at)))
const user = (at) => ({ id: at + 1, name: NAMES[at % 6], active: at % 3 > 0, email: `user${at}@example.com` })
const inSomeRow = (isBad) => (rows) => rows.some(isBad)
const changed = (changes) => (row) => ({ ...row, ...changes })

function reportOn(input, fails) {
  const check = reduceOnFail((value) => expect(fails(value)).toBe(false), { timeLimit: 100_000 })
  try {
    check(input)
  } catch (error) {
    return error.message
  }
}

test.each([
  [
    '[{ active: true, no email }]',
    rowsWith(user, ({ email: _, ...rest }) => rest),
    inSomeRow((row) => row.active && row.email === undefined),
    [[{ id: 9, active: true }], [{ active: true, email: 'a@b.c' }]],
  ],
  [
    '[{ weight: <number, not 400 or 500> }]',
    range(12, (id) => ({ id, weight: [400, 100, 700][id % 3] })),
    inSomeRow(({ weight }) => weight !== undefined && weight !== 400 && weight !== 500),
    [[{ weight: 300 }], [{ weight: 500 }]],
  ],
  [
    '[{ start: <number>, end: <number> }] where start > end',
    rowsWith((at) => ({ start: 10 * at, end: 10 * at + 45 }), changed({ end: 3 })),
    inSomeRow(({ start, end }) => start > end),
    [[{ start: 901, end: 900 }], [{ start: 900, end: 900 }]],
  ],
  [
    '[{ from: <date as text>, to: <date as text> }] where to - from > 30 days',
    rowsWith((at) => ({ from: `2024-03-${10 + at}`, to: '2024-03-28' }), changed({ to: '2024-06-01' })),
    inSomeRow(({ from, to }) => new Date(to) - new Date(from) > 30 * DAY),
    [[{ from: '2031-01-01', to: '2031-02-01' }], [{ from: '2031-01-01', to: '2031-01-31' }]],
  ],
  [
    '{ owners: <array> } where the sum of owners[].share > 100',
    { owners: range(6, (at) => ({ name: NAMES[at], share: 15 + at })) },
    ({ owners }) => owners.reduce((sum, { share }) => sum + share, 0) > 100,
    [{ owners: [{ share: 50 }, { share: 51 }] }, { owners: [{ share: 50 }, { share: 50 }] }],
  ],
  [
    '{ users: <array>, posts: [{ by: <number> }] } where by is not among users[].id',
    { users: range(6, user), posts: rowsWith((at) => ({ by: 1 + (at % 6) }), changed({ by: 44 })) },
    ({ users, posts }) => posts.some(({ by }) => !users.some(({ id }) => id === by)),
    [
      { users: [{ id: 70 }], posts: [{ by: 71 }] },
      { users: [{ id: 70 }], posts: [{ by: 70 }] },
    ],
  ],
  [
    '[<$a: string>, <$b: string>] where $a = $b, ignoring case',
    [...NAMES, 'CHEN ITO'],
    (names) => new Set(names.map((name) => name.toLowerCase())).size < names.length,
    [
      ['oslo', 'Rome', 'Oslo'],
      ['oslo', 'Rome'],
    ],
  ],
  [
    "{ due: <date on a month's last day> }",
    { due: new Date('2024-04-30T09:30Z') },
    ({ due }) => new Date(due.getTime() + DAY).getUTCDate() === 1,
    [{ due: new Date('2023-02-28T12:00Z') }, { due: new Date('2024-02-28T12:00Z') }],
  ],
  [
    '{ discount: <number < 0 or > 100> }',
    { discount: 120 },
    ({ discount }) => discount < 0 || discount > 100,
    [{ discount: -3 }, { discount: 100 }],
  ],
  [
    '[{ qty: <number < 0> }] or [{ price: <number > 900> }]',
    range(12, (at) => ({ qty: at === 2 ? -4 : at, price: at === 9 ? 950 : 20 + at })),
    inSomeRow(({ qty, price }) => qty < 0 || price > 900),
    [[{ qty: 1, price: 901 }], [{ qty: 1, price: 900 }]],
  ],
  [
    '…pages <$a: integer>-<$b: integer>… where $a > $b',
    'read pages 3-19 today\nskip pages 80-42 for now\nthen pages 20-31\n',
    (text) => [...text.matchAll(/pages (\d+)-(\d+)/g)].some(([, first, last]) => +first > +last),
    ['see pages 1-2\nand pages 12-7 too', 'see pages 9-10\nand pages 1-2 too'],
  ],
  [
    '{ homes: <array> } where no homes[].isMain is true',
    { homes: range(4, (at) => ({ owner: NAMES[at], isMain: false })) },
    ({ homes }) => !homes.some(({ isMain }) => isMain),
    [{ homes: [{ isMain: false }] }, { homes: [{ isMain: false }, { isMain: true }] }],
  ],
  [
    '{ from: { id: <$id1: number> }, to: { id: <$id2: number> } } where $id1 = $id2',
    { from: { id: 4, name: 'Ada' }, to: { id: 4, name: 'Chen' } },
    ({ from, to }) => from.id === to.id,
    [
      { from: { id: 9, a: 1 }, to: { id: 9 } },
      { from: { id: 9 }, to: { id: 8 } },
    ],
  ],
  [
    'due,paid\n<$due: number>,<$paid: number> where $due < $paid',
    ['id,due,name,paid', ...range(12, (at) => [at, 90 + at, NAMES[at % 6], at === 7 ? 300 : at])].join('\n'),
    (text) => {
      const [header, ...rows] = text.split('\n').map((line) => line.split(','))
      return rows.some((row) => +row[header.indexOf('paid')] > +row[header.indexOf('due')])
    },
    ['paid,city,due\n1,Oslo,2\n8,Rome,7', 'paid,city,due\n1,Oslo,2\n7,Rome,8'],
  ],
  [
    '<text with a line containing "ERROR" and later "timeout">',
    'INFO job done\nINFO a timeout was set\nERROR disk full\nERROR job hit its timeout today\nINFO idle\n',
    (text) => /ERROR.*timeout/.test(text),
    ['ok\nan ERROR by timeout\nok', 'ERROR once\nthen a timeout'],
  ],
])('%s', async (shown, input, fails, [failing, sound]) => {
  const { pattern } = await reduce(input, (value) => !fails(value))
  expect(String(pattern)).toBe(shown)
  expect([input, failing, sound].map((each) => pattern.matches(each))).toEqual([true, true, false])
  expect(pattern.sample(30).filter((sample) => !fails(sample) || !pattern.matches(sample))).toEqual([])
})

test('a key that fails only by being missing is no hole', async () => {
  const rows = range(12, (id) => ({ id, align: id === 7 ? 'left' : ['start', 'end'][id % 2] }))
  const { pattern } = await reduce(rows, (all) => all.every(({ align }) => /^(start|end)$/.test(align)))
  expect(String(pattern)).toMatch(/^\[\{ align: <string, not "(start|end)" or "(start|end)"> \}\]$/)
})

test('there is no pattern that would match a sound row', async () => {
  const known = new Set(range(40, (at) => 17 * at))
  const rows = rowsWith((at) => ({ id: 17 * at }), changed({ id: 5 }))
  const { pattern } = await reduce(rows, (all) => all.every(({ id }) => id === undefined || known.has(id)))
  expect(rows.filter((row) => pattern?.matches([row]) && known.has(row.id))).toEqual([])
})

test('a pattern of two items is not looked for in every pair of a long list', async () => {
  const rows = range(3000, (id) => ({ id, code: id === 2900 ? 'U2800' : `u${id}` }))
  const isSound = (all) => new Set(all.map(({ code }) => code.toLowerCase())).size === all.length
  const { pattern } = await reduce(rows, isSound)
  expect(String(pattern)).toContain('where $code1 = $code2, ignoring case')
})

describe('the report', () => {
  test('has the clause under the pattern', () => {
    expect(reportOn({ name: 'x', min: 40, max: 12 }, ({ min, max }) => min > max)).toMatch(
      /Pattern:\n {2}\{ min: <number>, max: <number> \}\n {2}where min > max\n {2}100 of 100 fresh/,
    )
  })

  test('counts the members of a small hole, with no second culprit around them', () => {
    const rows = [0, 100, 700, 40, 100, 55, 0, 700, 40, 55].map((fee, id) => ({ id, fee }))
    const culprits = []
    const report = reportOn(rows, (all) => {
      culprits.push(all.filter(({ fee }) => [0, 100, 700].includes(fee)).length)
      return culprits.at(-1) > 0
    })
    expect(report).toMatch(/<one of 0, 100, 700> \}\]\n {2}3 of 3 samples fail/)
    expect(Math.max(...culprits.slice(-10))).toBe(1)
  })

  test('leaves out a pattern that only repeats the minimal input', () => {
    const report = reportOn(
      rowsWith(user, changed({ name: null })),
      inSomeRow(({ name }) => name === null),
    )
    expect(report).toContain('[{ name: null }]')
    expect(report).not.toContain('Pattern:')
  })

  test('says when the original does not match', () => {
    const source = 'while (more) {\n  for (;;) debugger\n}\n'
    // Any reading that finds it in the original finds it in `while\n(0) debugger` too, which passes.
    expect(reportOn(source, (text) => /^while \([\s\S]*debugger/.test(text))).toContain(
      'This covers only a part',
    )
  })

  test('writes holes among tags in other brackets', () => {
    const page = '<ul>\n<li class="a"><b title="one">x</b></li>\n<li>two</li>\n</ul>\n'
    expect(reportOn(page, (text) => /<b title="[^"]*">/.test(text))).toContain('<b title="‹any text›">')
  })
})
