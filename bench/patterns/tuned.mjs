// The conditions on which the search for patterns was tuned.
import { asJson, DAY, lines, rows, table, whole } from './data.mjs'

const user = (d, at) => ({ id: at + 1, name: d.name(), email: d.email(), city: d.city(), active: d.bool() })
const item = (d) => ({ sku: d.sku(), title: d.words(1, 3), price: d.price(), qty: d.int(1, 12) })
const without = (record, key, isGone) =>
  Object.fromEntries(Object.entries(record).filter(([each]) => !isGone || each !== key))
const hasPair = (list, test) => list.some((a, at) => list.slice(at + 1).some((b) => test(a, b)))
const BERLIN = new Intl.DateTimeFormat('en', { timeZone: 'Europe/Berlin', timeZoneName: 'shortOffset' })
const offsetAt = (time) => BERLIN.format(time).split(', ')[1]
const hhmm = (d) => `${String(d.int(6, 22)).padStart(2, '0')}:${d.pick(['00', '15', '30', '45'])}`

export default [
  rows(
    'negative-quantity',
    'qty < 0',
    (d) => ({ ...item(d), qty: d.int(-9, 12) }),
    (row) => row.qty < 0,
  ),
  rows(
    'big-express-order',
    'express, and total > 500',
    (d, at) => ({ id: at + 1, express: d.bool(), total: d.int(500, 90_000) / 100, city: d.city() }),
    (row) => row.express && row.total > 500,
  ),
  rows(
    'teenager',
    'age from 13 to 17',
    (d, at) => ({ ...user(d, at), age: d.int(5, 60) }),
    (row) => row.age >= 13 && row.age < 18,
  ),
  rows(
    'active-without-email',
    'active, and no email',
    (d, at) => without(user(d, at), 'email', d.int(0, 3) === 0),
    (row) => row.active && !row.email,
  ),
  rows(
    'missing-address',
    'no address',
    (d, at) =>
      without(
        { ...user(d, at), address: { street: d.words(2, 2), zip: d.int(1000, 9999) } },
        'address',
        d.bool(),
      ),
    (row) => row.address === undefined,
  ),
  rows(
    'null-manager',
    'manager is null',
    (d, at) => ({ ...user(d, at), manager: d.bool() ? null : { name: d.name() } }),
    (row) => row.manager === null,
  ),
  whole(
    'unknown-customer',
    'a customerId that is not among the ids of the customers',
    (d) => {
      const customers = d.list(3, 8, (at) => ({ id: 101 + at, name: d.name() }))
      const customerId = () => (d.int(0, 9) ? d.pick(customers).id : d.int(120, 190))
      return { customers, orders: d.list(3, 10, () => ({ total: d.price(), customerId: customerId() })) }
    },
    ({ customers, orders }) => orders.some((order) => !customers.find(({ id }) => id === order.customerId)),
  ),
  rows(
    'status-not-200',
    'status ≠ 200',
    (d) => ({ path: `/${d.word()}`, status: d.pick([200, 200, 201, 301, 404, 500, 503]), ms: d.int(2, 900) }),
    (row) => typeof row.status === 'number' && row.status !== 200,
  ),
  rows(
    'unknown-font-weight',
    'a weight other than 400 or 700',
    (d) => ({ family: d.word(), weight: 100 * d.int(1, 9), italic: d.bool() }),
    (row) => row.weight !== undefined && !{ 400: 'regular', 700: 'bold' }[row.weight],
  ),
  rows(
    'unknown-role',
    'a role other than admin, editor or viewer',
    (d, at) => ({ ...user(d, at), role: d.pick(['admin', 'editor', 'viewer', 'guest', 'owner', 'bot']) }),
    (row) => !['admin', 'editor', 'viewer'].includes(row.role),
  ),
  rows(
    'closed-states',
    'status is refunded or void',
    (d, at) => ({ id: at, status: d.pick(['new', 'paid', 'sent', 'refunded', 'void']), total: d.price() }),
    (row) => row.status === 'refunded' || row.status === 'void',
  ),
  rows(
    'start-after-end',
    'start > end',
    (d) => ({ room: d.word(), start: d.int(0, 1440), end: d.int(0, 1440), host: d.name() }),
    (row) => row.start > row.end,
  ),
  rows(
    'checkout-before-checkin',
    'checkOut ≤ checkIn, as days in text',
    (d) => ({ guest: d.name(), checkIn: d.day(), checkOut: d.day(), beds: d.int(1, 4) }),
    (row) => new Date(row.checkOut) <= new Date(row.checkIn),
  ),
  rows(
    'updated-before-created',
    'updatedAt < createdAt, as Dates',
    (d, at) => ({ id: at, title: d.words(2, 4), createdAt: d.date(), updatedAt: d.date() }),
    (row) => row.updatedAt.getTime() < row.createdAt.getTime(),
  ),
  rows(
    'wide-range',
    'max - min > 100',
    (d) => ({ sensor: d.sku(), min: d.int(-20, 100), max: d.int(100, 220) }),
    (row) => row.max - row.min > 100,
  ),
  whole(
    'neighbours-out-of-order',
    'a reading that is below the one before it',
    (d) => d.list(3, 14, (at) => ({ meter: 'M-1', value: 1000 + 50 * at + d.int(0, 70) })),
    (list) => list.some((row, at) => at > 0 && row.value < list[at - 1].value),
  ),
  whole(
    'unsorted-numbers',
    'a number that is below the one before it',
    (d) => d.list(3, 14, (at) => 10 * at + d.int(0, 14)),
    (list) => list.some((n, at) => n < list[at - 1]),
  ),
  whole(
    'overlapping-bookings',
    'two bookings that overlap',
    (d) =>
      d.list(3, 7, () => {
        const from = d.int(0, 1300)
        return { host: d.name(), from, to: from + d.int(15, 90) }
      }),
    (list) => hasPair(list, (a, b) => a.from < b.to && b.from < a.to),
  ),
  whole(
    'duplicate-id',
    'two rows with one id',
    (d) => d.list(4, 12, () => user(d, d.int(0, 50))),
    (list) => hasPair(list, (a, b) => a.id !== undefined && a.id === b.id),
  ),
  whole(
    'shares-above-100',
    'the sum of the shares > 100',
    (d) => ({ project: d.word(), owners: d.list(2, 7, () => ({ name: d.name(), share: d.int(5, 40) })) }),
    ({ owners }) => owners.reduce((sum, { share }) => sum + share, 0) > 100,
  ),
  whole(
    'over-budget',
    'the sum of the costs > budget',
    (d) => ({ budget: d.int(200, 900), costs: d.list(2, 9, () => d.int(10, 200)) }),
    ({ budget, costs }) => costs.reduce((sum, cost) => sum + cost, 0) > budget,
  ),
  rows('line-total', 'price × qty > 1000', item, (row) => row.price * row.qty > 1000),
  rows(
    'too-many-guests',
    'adults + children > 6',
    (d) => ({ name: d.name(), adults: d.int(1, 5), children: d.int(0, 4), nights: d.int(1, 14) }),
    (row) => row.adults + row.children > 6,
  ),
  rows(
    'past-the-end',
    'offset + limit > total',
    (d) => ({ query: d.word(), offset: d.int(0, 300), limit: d.int(10, 100), total: d.int(50, 400) }),
    (row) => row.offset + row.limit > row.total,
  ),
  rows(
    'too-many-tags',
    'more than 5 tags',
    (d, at) => ({ id: at, title: d.words(2, 4), tags: d.list(0, 9, d.word) }),
    (row) => row.tags.length > 5,
  ),
  whole(
    'too-many-admins',
    'more than 2 admins',
    (d) => d.list(5, 14, (at) => ({ ...user(d, at), role: d.pick(['admin', 'editor', 'viewer', 'viewer']) })),
    (list) => list.filter((row) => row.role === 'admin').length > 2,
  ),
  whole(
    'more-guests-than-seats',
    'the length of guests > seats',
    (d) => ({ table: d.word(), seats: d.int(2, 10), guests: d.list(1, 12, d.name) }),
    ({ seats, guests }) => guests.length > seats,
  ),
  whole(
    'last-page-lost',
    'the length of items is no multiple of pageSize',
    (d) => ({ pageSize: d.int(2, 5), items: d.list(4, 24, () => item(d)) }),
    ({ pageSize, items }) => pageSize > 0 && items.length % pageSize > 0,
  ),
  rows(
    'not-a-quarter-hour',
    'minutes is no multiple of 15',
    (d) => ({ task: d.words(1, 3), minutes: 5 * d.int(1, 60), billed: d.bool() }),
    (row) => row.minutes % 15 > 0,
  ),
  rows(
    'long-title',
    'a title of more than 40 characters',
    (d) => ({ ...item(d), title: d.words(3, 9) }),
    (row) => row.title.length > 40,
  ),
  whole(
    'emails-differ-in-case',
    'two emails that are equal but for case',
    (d) => {
      const list = d.list(4, 10, (at) => user(d, at))
      const copy = d.pick(list).email.replace(/^./, (first) => first.toUpperCase())
      return [...list, { ...user(d, 20), email: d.bool() ? copy : d.email().toUpperCase() }]
    },
    (list) => hasPair(list, (a, b) => a.email !== b.email && a.email.toLowerCase() === b.email.toLowerCase()),
  ),
  whole(
    'names-differ-in-space',
    'two names that are equal but for white space around them',
    (d) => d.list(4, 9, () => d.word() + d.pick(['', '', ' '])),
    (list) => hasPair(list, (a, b) => a !== b && a.trim() === b.trim()),
  ),
  rows(
    'blank-name',
    'a name that is blank',
    (d, at) => ({ ...user(d, at), name: d.pick([d.name(), ` ${d.name()}`, ' ', '   ', '\t', '']) }),
    (row) => row.name.trim() === '',
  ),
  rows(
    'untrimmed-city',
    'a city with white space at either end',
    (d, at) => ({
      ...user(d, at),
      city: d.pick(['', '', ' ']) + d.pick([d.city(), 'New York']) + d.pick(['', '', ' ']),
    }),
    (row) => row.city !== row.city.trim(),
  ),
  rows(
    'zip-with-leading-zero',
    'digits with a leading zero',
    (d, at) => ({ ...user(d, at), zip: `${d.int(0, 9)}${d.int(1000, 9999)}` }),
    (row) => /^\d+$/.test(row.zip) && String(Number(row.zip)) !== row.zip,
  ),
  rows(
    'apostrophe',
    'a name with an apostrophe',
    (d, at) => ({ ...user(d, at), name: d.pick([d.name(), "Sean O'Brien", "Ana D'Souza", 'Jo Ann-Lee']) }),
    (row) => row.name.includes("'"),
  ),
  rows(
    'email-without-at',
    'an email with no @',
    (d, at) => ({ ...user(d, at), email: d.email().replace('@', d.pick(['@', '.', ' at '])) }),
    (row) => !row.email.includes('@'),
  ),
  rows(
    'plus-address',
    'an email with a + before its @',
    (d, at) => ({ ...user(d, at), email: d.email().replace('@', d.pick(['@', `+${d.word()}@`])) }),
    (row) => /\+.*@/.test(row.email),
  ),
  rows(
    'decimal-comma',
    'an amount of digits, a comma and digits',
    (d) => ({ sku: d.sku(), amount: `${d.int(1, 900)}${d.pick(['.', ','])}${d.int(10, 99)}` }),
    (row) => /^\d+,\d+$/.test(row.amount),
  ),
  rows(
    'last-day-of-month',
    "a Date on a month's last day",
    (d) => ({ plan: d.word(), renewsAt: d.date(), price: d.price() }),
    (row) => new Date(row.renewsAt.getTime() + DAY).getUTCDate() === 1,
  ),
  rows(
    'leap-day',
    'a birthday on 29 February',
    (d) => ({ name: d.name(), born: `${1960 + 4 * d.int(0, 12)}-0${d.int(1, 3)}-${d.int(20, 29)}` }),
    (row) => new Date(row.born).getUTCMonth() === 1 && new Date(row.born).getUTCDate() === 29,
  ),
  rows(
    'weekend',
    'a Date on a weekend',
    (d) => ({ worker: d.name(), at: d.date(), hours: d.int(1, 9) }),
    (row) => row.at.getUTCDay() % 6 === 0,
  ),
  rows(
    'december',
    'a time in December, as text',
    (d, at) => ({ id: at, sentAt: d.date().toISOString(), subject: d.words(2, 4) }),
    (row) => new Date(row.sentAt).getUTCMonth() === 11,
  ),
  rows(
    'clock-change',
    'a day on which the clocks change in Berlin',
    (d) => ({ shift: d.word(), day: d.day() }),
    ({ day }) => offsetAt(new Date(day)) !== offsetAt(new Date(+new Date(day) + DAY)),
  ),
  rows(
    'lost-cent',
    'price × 100 falls just short of a whole number',
    item,
    (row) => Math.floor(row.price * 100) !== Math.round(row.price * 100) && Number.isFinite(row.price),
  ),
  rows(
    'third-decimal',
    'a rate with more than 2 decimals',
    (d) => ({ pair: d.sku(), rate: d.int(1, 99_999) / d.pick([10, 100, 1000]) }),
    (row) => typeof row.rate === 'number' && Number(row.rate.toFixed(2)) !== row.rate,
  ),
  whole(
    'percent-out-of-range',
    'a discount < 0 or > 100',
    (d) => d.list(2, 20, () => ({ ...item(d), discount: d.int(-5, 105) })),
    (list) => list.some((row) => row.discount < 0 || row.discount > 100),
  ),
  whole(
    'free-or-none',
    'qty is 0, or price < 0',
    (d) => d.list(2, 20, () => ({ ...item(d), qty: d.int(0, 25), price: d.price() - 8 })),
    (list) => list.some((row) => row.qty === 0 || row.price < 0),
  ),
  whole(
    'retries-without-timeout',
    'retries > 3, and a timeout of 0',
    (d) => ({
      host: d.word(),
      port: d.int(1000, 9000),
      http: { retries: d.int(0, 9), timeout: d.pick([0, 0, 500, 3000]) },
    }),
    ({ http }) => http.retries > 3 && http.timeout === 0,
  ),
  lines(
    'server-error-line',
    'a status from 500 to 599',
    (d) =>
      `${d.day()} GET /${d.word()} status=${d.pick([200, 204, 301, 404, 500, 502, 503])} user=${d.word()}`,
    (line) => /status=5\d\d\b/.test(line),
  ),
  lines(
    'backward-range-line',
    'a range whose first page is after its last',
    (d) => `${d.word()}: pages ${d.int(1, 300)}-${d.int(1, 300)}`,
    (line) => {
      const [, first, last] = /pages (\d+)-(\d+)/.exec(line) ?? []
      return Number(first) > Number(last)
    },
  ),
  lines(
    'quoted-comma-cell',
    'a quoted cell with a comma',
    (d) =>
      `${d.int(1, 900)},${d.pick([d.name(), `"${d.name()}"`, `"${d.name().replace(' ', ', ')}"`])},${d.city()}`,
    (line) => line.split('"').some((part, at) => at % 2 === 1 && part.includes(',')),
    'id,name,city',
  ),
  whole(
    'json-min-above-max',
    'min > max, in JSON',
    (d) =>
      JSON.stringify(
        { name: d.word(), pool: { min: d.int(1, 40), max: d.int(1, 40), idle: d.int(1, 60) } },
        null,
        2,
      ),
    (text) => JSON.parse(text).pool.min > JSON.parse(text).pool.max,
  ),
  whole(
    'double-space',
    'two spaces in a row',
    (d) => d.list(4, 20, () => d.word() + (d.int(0, 15) ? ' ' : '  ')).join('') + d.word(),
    (text) => text.includes('  '),
  ),
  rows(
    'overdue-unpaid',
    'not paid, and daysLate > 30',
    (d, at) => ({ id: at, paid: d.bool(), daysLate: d.int(0, 60), amount: d.price() }),
    (row) => !row.paid && row.daysLate > 30,
  ),
  rows(
    'unsettled-large',
    'status ≠ "paid", and total ≥ 100',
    (d, at) => ({ id: at, status: d.pick(['new', 'paid', 'sent']), total: d.price() }),
    (row) => row.status !== 'paid' && row.total >= 100,
  ),
  rows(
    'total-mismatch',
    'net + tax ≠ gross',
    (d) => {
      const [net, tax] = [d.int(100, 9000), d.int(0, 900)]
      return { sku: d.sku(), net, tax, gross: net + tax + d.pick([0, d.int(-9, 9)]) }
    },
    (row) => row.net + row.tax !== row.gross,
  ),
  rows(
    'same-account',
    'from = to',
    (d) => ({ from: d.city(), to: d.city(), amount: d.price() }),
    (row) => row.from === row.to,
  ),
  rows(
    'night-shift',
    'ends before it starts, as times of day',
    (d) => ({ worker: d.name(), starts: hhmm(d), ends: hhmm(d) }),
    (row) => row.ends < row.starts,
  ),
  rows(
    'half-price',
    'discount > half of price',
    (d) => ({ ...item(d), discount: d.int(0, 90) }),
    (row) => row.discount > row.price / 2,
  ),
  rows(
    'nested-country',
    'country is "US", and no state',
    (d, at) => ({
      ...user(d, at),
      address: {
        city: d.city(),
        country: d.pick(['US', 'DE', 'FR']),
        ...(d.bool() && { state: d.pick(['CA', 'NY']) }),
      },
    }),
    (row) => row.address.country === 'US' && !row.address.state,
  ),
  rows(
    'empty-order',
    'no items',
    (d, at) => ({ id: at, items: d.list(0, 3, () => item(d)) }),
    (row) => row.items.length === 0,
  ),
  rows(
    'order-total',
    'the sum of price × qty > 1500',
    (d, at) => ({ id: at, items: d.list(1, 5, () => item(d)) }),
    (row) => row.items.reduce((sum, each) => sum + each.price * each.qty, 0) > 1500,
  ),
  whole(
    'gap-in-readings',
    'neighbours more than 60 apart',
    (d) => {
      let minute = 0
      return d.list(3, 10, () => {
        minute += d.int(1, 68)
        return { minute, value: d.price() }
      })
    },
    (list) => list.some((row, at) => at > 0 && row.minute - list[at - 1].minute > 60),
  ),
  whole(
    'room-clash',
    'two bookings of one room that overlap',
    (d) =>
      d.list(4, 10, () => {
        const from = d.int(0, 600)
        return { room: d.pick(['A', 'B', 'C']), from, to: from + d.int(15, 90) }
      }),
    (list) => hasPair(list, (a, b) => a.room === b.room && a.from < b.to && b.from < a.to),
  ),
  whole(
    'duplicate-login',
    'two logins that are equal in any case',
    (d) => d.list(4, 9, (at) => ({ id: at, login: d.int(0, 2) ? d.word() : d.word().toUpperCase() })),
    (list) => hasPair(list, (a, b) => a.login.toLowerCase() === b.login.toLowerCase()),
  ),
  whole(
    'orphan',
    'a parentId that is no id',
    (d) =>
      d.list(3, 10, (at) => ({
        id: at + 1,
        title: d.word(),
        parentId: at === 0 ? null : d.int(0, 9) ? d.int(1, at) : d.int(50, 90),
      })),
    (list) => list.some((row) => row.parentId != null && !list.some(({ id }) => id === row.parentId)),
  ),
  rows(
    'insecure-url',
    'a url that does not start with "https://"',
    (d) => ({
      title: d.word(),
      url: `${d.pick(['https', 'http', 'ftp'])}://${d.word()}.example/${d.word()}`,
    }),
    (row) => !row.url.startsWith('https://'),
  ),
  rows(
    'upper-case-email',
    'an email with a capital',
    (d, at) => ({
      ...user(d, at),
      email: d.email().replace(d.pick([/^./, /e/, /x$/]), (c) => c.toUpperCase()),
    }),
    (row) => row.email !== row.email.toLowerCase(),
  ),
  rows(
    'three-names',
    'a name of more than two words',
    (d, at) => ({ ...user(d, at), name: d.pick([d.name(), `Mary ${d.name()}`]) }),
    (row) => row.name.split(' ').length > 2,
  ),
  rows(
    'bad-sku',
    'a sku that is not three letters, a dash and three digits',
    (d) => ({
      ...item(d),
      sku: d.pick([d.sku(), d.sku().slice(1), d.sku().replace('-', ''), `${d.sku()}0`]),
    }),
    (row) => !/^[A-Za-z]{3}-\d{3}$/.test(row.sku),
  ),
  rows(
    'two-dots',
    'a file name with two dots',
    (d) => ({
      file: `${d.word()}${d.pick(['', '.min', '.v2'])}.${d.pick(['js', 'css'])}`,
      bytes: d.int(1, 9000),
    }),
    (row) => row.file.split('.').length > 2,
  ),
  rows(
    'month-crossed',
    'a stay that crosses into another month',
    (d) => {
      const from = d.date()
      return { guest: d.name(), from, to: new Date(+from + d.int(1, 20) * DAY) }
    },
    (row) => row.from.getUTCMonth() !== row.to.getUTCMonth(),
  ),
  rows(
    'after-hours',
    'a time before 9 or from 17 on',
    (d, at) => ({ id: at, at: d.date().toISOString() }),
    (row) => new Date(row.at).getUTCHours() < 9 || new Date(row.at).getUTCHours() >= 17,
  ),
  rows(
    'epoch-weekend',
    'a timestamp on a weekend',
    (d, at) => ({ id: at, ts: +d.date() }),
    (row) => new Date(row.ts).getUTCDay() % 6 === 0,
  ),
  rows(
    'fractional-quantity',
    'qty is not whole',
    (d) => ({ ...item(d), qty: d.int(1, 40) / d.pick([1, 2, 4]) }),
    (row) => row.qty % 1 > 0,
  ),
  whole(
    'full-last-page',
    'the length is a multiple of 10',
    (d) => d.list(1, 40, (at) => user(d, at)),
    (list) => list.length > 0 && list.length % 10 === 0,
  ),
  whole(
    'page-past-end',
    'page × size ≥ the length',
    (d) => ({ page: d.int(0, 6), size: d.pick([5, 10, 20]), rows: d.list(5, 60, (at) => at) }),
    ({ page, size, rows }) => page * size >= rows.length,
  ),
  whole(
    'split-not-100',
    'the sum of percent ≠ 100',
    (d) => {
      const parts = d.list(1, 4, () => d.int(5, 24))
      return [...parts, 100 - parts.reduce((a, b) => a + b) + d.pick([0, d.int(-5, 5)])].map((percent) => ({
        name: d.name(),
        percent,
      }))
    },
    (list) => list.length > 0 && list.reduce((sum, row) => sum + row.percent, 0) !== 100,
  ),
  rows(
    'tagged-urgent',
    'tags include "urgent", and no owner',
    (d, at) => ({
      id: at,
      owner: d.pick([null, d.name()]),
      tags: d.list(0, 3, () => d.pick(['urgent', 'bug', 'ui'])),
    }),
    (row) => row.tags.includes('urgent') && row.owner === null,
  ),
  whole(
    'weak-password',
    'a password shorter than 8',
    (d) => ({ login: d.word(), password: d.word() + d.int(1, 9999), remember: d.bool() }),
    ({ password }) => password.length < 8,
  ),
  whole(
    'bad-version',
    'a version with a pre-release',
    (d) =>
      `${d.int(0, 12)}.${d.int(0, 30)}.${d.int(0, 9)}${d.pick(['', `-${d.pick(['beta', 'rc'])}.${d.int(1, 5)}`])}`,
    (text) => text.split('.').length > 3,
  ),
  lines(
    'csv-negative-amount',
    'a negative amount',
    (d, at) => `${at},${d.name()},${d.int(-50, 400)},${d.city()}`,
    (line) => line.split(',')[2] < 0,
    'id,name,amount,city',
  ),
  lines(
    'error-timeout-line',
    'ERROR and later timeout',
    (d) =>
      `${d.day()} ${d.pick(['INFO', 'ERROR'])} ${d.words(1, 3)} ${d.pick(['timeout', 'done'])} ${d.word()}`,
    (line) => /ERROR.*timeout/.test(line),
  ),
  rows(
    'refund-above-payment',
    'refunded > paid',
    (d, at) => ({ id: 500 + at, customer: d.name(), paid: d.price(), refunded: d.price(), currency: 'EUR' }),
    (row) => row.refunded > row.paid,
  ),
  rows(
    'shipped-without-tracking',
    'status is "shipped", and there is no tracking',
    (d, at) => ({
      id: at + 1,
      status: d.pick(['open', 'packed', 'shipped']),
      city: d.city(),
      ...(d.int(0, 3) > 0 && { tracking: `TR${d.int(10_000, 99_999)}` }),
    }),
    (row) => row.status === 'shipped' && row.tracking === undefined,
  ),
  rows(
    'long-rental',
    'returned more than 14 days after it was taken',
    (d) => {
      const taken = d.date()
      return {
        member: d.name(),
        title: d.words(2, 3),
        taken,
        returned: new Date(+taken + d.int(1, 30) * DAY),
      }
    },
    (row) => row.returned - row.taken > 14 * DAY,
  ),
  whole(
    'overweight-parcel',
    'the sum of the weights > 2000',
    (d) => ({ to: d.city(), items: d.list(2, 12, () => ({ sku: d.sku(), grams: d.int(20, 600) })) }),
    (parcel) => parcel.items.reduce((sum, item) => sum + item.grams, 0) > 2000,
  ),
  whole(
    'tags-differ-in-case',
    'two tags that are equal but for case',
    (d) => ({
      title: d.words(2, 4),
      tags: [...new Set(d.list(3, 9, () => (d.int(0, 3) ? d.word() : d.word().toUpperCase())))],
    }),
    ({ tags }) => new Set(tags.map((tag) => tag.toLowerCase())).size < new Set(tags).size,
  ),
  rows(
    'unknown-currency',
    'a currency other than EUR, USD or GBP',
    (d, at) => ({
      invoice: `INV-${2000 + at}`,
      amount: d.price(),
      currency: d.pick(['EUR', 'USD', 'GBP', 'EUR', 'CHF', 'JPY', 'SEK']),
    }),
    (row) => ({ EUR: '€', USD: '$', GBP: '£' })[row.currency.toUpperCase()] === undefined,
  ),
  rows(
    'sunday-delivery',
    'a delivery on a Sunday',
    (d, at) => ({ order: 9000 + at, deliverOn: d.day(), city: d.city(), express: d.bool() }),
    (row) => new Date(row.deliverOn).getUTCDay() === 0,
  ),
  whole(
    'assignee-left',
    'an assignee who is not among the members',
    (d) => {
      const members = d.list(3, 7, (at) => ({ login: `${d.word()}${at}`, name: d.name() }))
      const assignee = () => (d.int(0, 9) ? d.pick(members).login : `${d.word()}${d.int(10, 99)}`)
      return { members, tasks: d.list(3, 9, () => ({ title: d.words(2, 3), assignee: assignee() })) }
    },
    ({ members, tasks }) => tasks.some((task) => !members.some(({ login }) => login === task.assignee)),
  ),
  rows(
    'broken-carton',
    'units is no multiple of perCarton',
    (d) => ({ sku: d.sku(), perCarton: d.pick([4, 6, 12]), units: 2 * d.int(1, 90), depot: d.city() }),
    (row) => row.units % row.perCarton > 0,
  ),
  lines(
    'slow-request-line',
    'a POST that took more than 800 ms',
    (d) => `${d.pick(['GET', 'POST', 'PUT'])} /${d.word()}/${d.int(1, 400)} took ${d.int(3, 1500)} ms`,
    (line) => /^POST .*took (\d+) ms/.exec(line)?.[1] > 800,
  ),
  table(
    'table-paid-above-due',
    'paid > due, by the header',
    (d, at) => ({ id: at + 1, due: d.int(10, 900), customer: d.name(), paid: d.int(0, 600), city: d.city() }),
    (row) => Number(row.paid) > Number(row.due),
  ),
  table(
    'table-weekend-express',
    'express on a weekend, by the header',
    (d, at) => ({ id: at + 1, day: d.day(), city: d.city(), service: d.pick(['express', 'standard']) }),
    (row) => row.service === 'express' && new Date(row.day).getUTCDay() % 6 === 0,
  ),
  table(
    'table-negative-qty',
    'qty < 0, by the header',
    (d) => ({ ...item(d), qty: d.int(-4, 12), city: d.city() }),
    (row) => row.qty < 0,
  ),
  table(
    'table-zip',
    'a zip with a leading zero, by the header',
    (d) => ({ name: d.name(), zip: String(d.int(1000, 30000)).padStart(5, '0'), city: d.city() }),
    (row) => /^0\d+$/.test(row.zip),
  ),
  rows(
    'us-without-state',
    'country is "US", and no state',
    (d) => ({
      name: d.name(),
      address: {
        city: d.city(),
        country: d.pick(['US', 'DE', 'FR']),
        ...(d.bool() && { state: d.pick(['CA', 'NY', 'TX']) }),
      },
    }),
    (row) => row.address.country === 'US' && !row.address.state,
  ),
  rows(
    'discount-above-price',
    'discount.amount > price, of a fixed discount',
    (d) => ({ ...item(d), discount: { type: d.pick(['fixed', 'percent']), amount: d.int(1, 90) } }),
    (row) => row.discount.type === 'fixed' && row.discount.amount > row.price,
  ),
  rows(
    'order-with-free-line',
    'a paid order with a line of price 0',
    (d, at) => ({
      id: at + 1,
      status: d.pick(['paid', 'open']),
      lines: d.list(1, 4, () => ({ ...item(d), price: d.int(0, 5) ? d.price() : 0 })),
    }),
    (row) => row.status === 'paid' && row.lines.some((line) => line.price === 0),
  ),
  rows(
    'order-total-mismatch',
    'total ≠ the sum of the amounts',
    (d, at) => {
      const lines = d.list(1, 4, () => ({ sku: d.sku(), amount: d.int(100, 5000) }))
      return {
        id: at + 1,
        lines,
        total: lines.reduce((s, l) => s + l.amount, 0) + (d.bool() ? 0 : d.int(-90, 90)),
      }
    },
    (row) => row.total !== row.lines.reduce((s, l) => s + l.amount, 0),
  ),
  whole(
    'map-negative-stock',
    'a negative value in a Map',
    (d) => new Map(d.list(3, 10, () => [d.sku(), d.int(-3, 40)])),
    (map) => [...map.values()].some((n) => n < 0),
  ),
  whole(
    'map-of-sessions',
    'expires < created in a Map',
    (d) =>
      new Map(
        d.list(3, 8, () => {
          const created = d.date()
          return [d.email(), { created, expires: new Date(+created + d.int(-2, 20) * DAY) }]
        }),
      ),
    (map) => [...map.values()].some((s) => s.expires < s.created),
  ),
  whole(
    'dictionary-min-max',
    'min > max in a dictionary',
    (d) =>
      Object.fromEntries(
        d.list(3, 8, () => [
          d.word(),
          { min: d.int(0, 40), max: d.int(25, 100), unit: d.pick(['kg', 'cm']) },
        ]),
      ),
    (all) => Object.values(all).some((r) => r.min > r.max),
  ),
  whole(
    'missing-translation',
    'a key of en that de lacks',
    (d) => {
      const keys = [...new Set(d.list(4, 10, d.word))]
      return {
        en: Object.fromEntries(keys.map((k) => [k, d.words(1, 3)])),
        de: Object.fromEntries(keys.filter(() => d.int(0, 8)).map((k) => [k, d.words(1, 3)])),
      }
    },
    ({ en, de }) => Object.keys(en).some((k) => !(k in de)),
  ),
  whole(
    'index-past-end',
    'index ≥ list.length',
    (d) => [d.list(1, 12, d.word), d.int(0, 14)],
    ([list, index]) => index >= list.length,
  ),
  whole(
    'truncate-args',
    'text.length > width, and width < 3',
    (d) => [d.words(1, 5), d.int(0, 12)],
    ([text, width]) => text.length > width && width < 3,
  ),
  whole(
    'transfer-to-self',
    'from.id = to.id',
    (d) => ({
      from: { id: d.int(1, 5), owner: d.name() },
      to: { id: d.int(1, 5), owner: d.name() },
      amount: d.price(),
    }),
    (t) => t.from.id === t.to.id,
  ),
  whole(
    'overdraft',
    'amount > balance + overdraft',
    (d) => ({
      account: { owner: d.name(), balance: d.int(0, 900), overdraft: d.pick([0, 100, 500]) },
      amount: d.int(1, 1500),
    }),
    (t) => t.amount > t.account.balance + t.account.overdraft,
  ),
  rows(
    'two-ways-user',
    'no name, or age < 0',
    (d, at) => ({ id: at + 1, name: d.int(0, 5) ? d.name() : '', age: d.int(-10, 70), city: d.city() }),
    (row) => row.name === '' || row.age < 0,
  ),
  rows(
    'heavy-or-long-airmail',
    'air, and kg > 20 or cm > 150',
    (d) => ({ via: d.pick(['air', 'sea', 'road']), kg: d.int(1, 35), cm: d.int(10, 220), to: d.city() }),
    (row) => row.via === 'air' && (row.kg > 20 || row.cm > 150),
  ),
  rows(
    'upper-case-extension',
    'a file name whose extension has a capital',
    (d) => ({
      file: `${d.word()}-${d.int(1, 99)}.${d.pick(['jpg', 'png', 'pdf', 'JPG', 'PNG'])}`,
      bytes: d.int(100, 90000),
    }),
    (row) => /\.[A-Z]+$/.test(row.file),
  ),
  rows(
    'insecure-url-with-port',
    'http, with a port',
    (d) => ({
      name: d.word(),
      url: `${d.pick(['http', 'https'])}://${d.word()}.example.com${d.pick(['', ':8080', ':3000'])}/${d.word()}`,
    }),
    (row) => /^http:\/\/[^/]+:\d+/.test(row.url),
  ),
  rows(
    'minor-at-signup',
    'joined less than 18 years after born',
    (d) => ({ name: d.name(), born: new Date(+d.date() - d.int(10, 40) * 365 * DAY), joined: d.date() }),
    (row) => row.joined - row.born < 18 * 365 * DAY,
  ),
  rows(
    'unix-seconds',
    'ended < started, in seconds',
    (d) => {
      const started = Math.floor(d.date() / 1000)
      return { job: d.word(), started, ended: started + d.int(-600, 3000) }
    },
    (row) => row.ended < row.started,
  ),
  whole(
    'same-room-overlap',
    'two bookings of one room that overlap',
    (d) =>
      d.list(3, 8, () => {
        const start = d.int(8, 18)
        return { room: d.pick(['A', 'B', 'C']), start, end: start + d.int(1, 3), by: d.name() }
      }),
    (list) => hasPair(list, (a, b) => a.room === b.room && a.start < b.end && b.start < a.end),
  ),
  whole(
    'mixed-currencies',
    'two lines with different currencies',
    (d) => ({
      customer: d.name(),
      lines: d.list(2, 6, () => ({
        ...item(d),
        currency: d.pick(['EUR', 'EUR', 'EUR', 'EUR', 'USD', 'GBP']),
      })),
    }),
    ({ lines }) => new Set(lines.map((l) => l.currency)).size > 1,
  ),
  whole(
    'no-default-address',
    'no address is the default',
    (d) => ({
      name: d.name(),
      addresses: d.list(1, 5, () => ({ city: d.city(), isDefault: d.int(0, 2) === 0 })),
    }),
    ({ addresses }) => !addresses.some((a) => a.isDefault),
  ),
  whole(
    'all-failed',
    'all weights are 0',
    (d) => d.list(1, 6, () => ({ name: d.word(), weight: d.pick([0, 0, 1, 2, 5]) })),
    (list) => list.length > 0 && list.every((a) => a.weight === 0),
  ),
  rows(
    'string-quantity',
    'qty is a string',
    (d) => ({ ...item(d), qty: d.int(0, 3) ? d.int(1, 12) : `${d.int(1, 12)}` }),
    (row) => typeof row.qty === 'string',
  ),
  rows(
    'editor-without-read',
    'permissions has "write" and not "read"',
    (d) => ({ user: d.name(), permissions: ['read', 'write', 'share', 'delete'].filter(d.bool) }),
    (row) => row.permissions.includes('write') && !row.permissions.includes('read'),
  ),
  asJson(
    rows(
      'json-range',
      'from > to, in JSON',
      (d) => ({ label: d.word(), from: d.int(1, 60), to: d.int(30, 99) }),
      (row) => row.from > row.to,
    ),
  ),
  asJson(
    whole(
      'json-config',
      'tls and port 80, in JSON',
      (d) => ({
        name: d.word(),
        server: { host: `${d.word()}.example.com`, port: d.pick([80, 443, 8080]), tls: d.bool() },
        retries: d.int(0, 5),
      }),
      (c) => c?.server?.tls === true && c.server.port === 80,
    ),
  ),
  lines(
    'csv-empty-email',
    'an empty email cell',
    (d, at) => `${at + 1},${d.name()},${d.int(0, 3) ? d.email() : ''},${d.city()}`,
    (line) => line.split(',')[2] === '',
    'id,name,email,city',
  ),
  lines(
    'csv-refund-large',
    'refund, and amount > 100',
    (d) => `${d.day()},${d.pick(['sale', 'refund'])},${d.price()},${d.city()}`,
    (line) => line.split(',')[1] === 'refund' && line.split(',')[2] > 100,
    'date,type,amount,shop',
  ),
  lines(
    'csv-dates-reversed',
    'checkout < checkin',
    (d) => `${d.name()},${d.day()},${d.day()}`,
    (line) => {
      const [, a, b] = line.split(',')
      return Date.parse(b) < Date.parse(a) && /^\d{4}-\d\d-\d\d$/.test(a) && /^\d{4}-\d\d-\d\d$/.test(b)
    },
    'guest,checkin,checkout',
  ),
  lines(
    'env-value-with-equals',
    'a value with "="',
    (d) =>
      `${d.word().toUpperCase()}_${d.word().toUpperCase()}=${d.pick([d.word(), d.int(1, 999), `${d.word()}=${d.word()}`])}`,
    (line) => line.split('=').length > 2,
  ),
  lines(
    'access-log-5xx',
    'status ≥ 500',
    (d) =>
      `${d.day()} ${d.pick(['GET', 'POST'])} /${d.word()} status=${d.pick([200, 201, 304, 404, 500, 502, 503])} bytes=${d.int(10, 9000)}`,
    (line) => /status=(\d+)/.exec(line)?.[1] >= 500,
  ),
  whole(
    'deep-tree',
    'a child that is bigger than its parent',
    (d) => {
      const node = (depth, most) => {
        const size = d.int(0, 12) ? d.int(Math.floor(most / 2), most) : most + d.int(1, 50)
        return { name: d.word(), size, children: depth ? d.list(0, 3, () => node(depth - 1, size)) : [] }
      }
      return node(2, 900)
    },
    function bad(n) {
      return n.children.some((c) => c.size > n.size || bad(c))
    },
  ),
  whole(
    'two-defaults',
    'more than one default',
    (d) => ({ cards: d.list(2, 6, () => ({ holder: d.name(), isDefault: d.int(0, 2) === 0 })) }),
    ({ cards }) => cards.filter((c) => c.isDefault).length > 1,
  ),
  whole(
    'no-owner',
    'no member is an owner',
    (d) => ({
      team: d.word(),
      members: d.list(2, 6, () => ({ name: d.name(), role: d.pick(['owner', 'editor', 'viewer']) })),
    }),
    ({ members }) => !members.some((m) => m.role === 'owner'),
  ),
  whole(
    'lengths-differ',
    'labels.length ≠ values.length',
    (d) => {
      const n = d.int(2, 8)
      return { labels: d.list(n, n, d.word), values: d.list(n - 1, n + 1, () => d.int(1, 90)) }
    },
    (c) => c.labels.length !== c.values.length,
  ),
  whole(
    'average-low',
    'mean score < 50',
    (d) => ({ student: d.name(), scores: d.list(2, 8, () => d.int(10, 100)) }),
    ({ scores }) => scores.reduce((a, b) => a + b, 0) / scores.length < 50,
  ),
  whole(
    'line-above-limit',
    'a line whose amount > limit',
    (d) => ({
      limit: d.int(300, 900),
      lines: d.list(2, 7, () => ({ title: d.word(), amount: d.int(1, 700) })),
    }),
    (o) => o.lines.some((l) => l.amount > o.limit),
  ),
  rows(
    'end-without-start',
    'an end and no start',
    (d) => ({ task: d.words(1, 3), ...(d.bool() && { start: d.day() }), ...(d.bool() && { end: d.day() }) }),
    (r) => r.end !== undefined && r.start === undefined,
  ),
  rows(
    'password-has-name',
    'password contains login',
    (d) => {
      const login = d.word()
      return { login, password: `${d.bool() ? login : d.word()}${d.int(10, 999)}!` }
    },
    (r) => r.password.includes(r.login),
  ),
  rows(
    'shipped-before-paid-null',
    'shippedAt set and paidAt null',
    (d, at) => ({ id: at, paidAt: d.bool() ? d.date() : null, shippedAt: d.bool() ? d.date() : null }),
    (r) => r.shippedAt != null && r.paidAt === null,
  ),
  rows(
    'nan-price',
    'price is NaN',
    (d) => ({ ...item(d), price: d.int(0, 3) ? d.price() : Number.NaN }),
    (r) => Number.isNaN(r.price),
  ),
  rows(
    'two-kinds',
    'refund with amount > 0, or sale with amount < 0',
    (d) => ({ kind: d.pick(['sale', 'refund']), amount: d.int(-300, 300), shop: d.city() }),
    (r) => (r.kind === 'refund' && r.amount > 0) || (r.kind === 'sale' && r.amount < 0),
  ),
  whole(
    'ragged-matrix',
    'rows of different lengths',
    (d) => d.list(2, 5, () => d.list(3, d.int(0, 3) ? 3 : 5, () => d.int(0, 99))),
    (m) => m.some((r) => r.length !== m[0].length),
  ),
  whole(
    'set-with-admin',
    'a Set with admin and guest',
    (d) => ({ user: d.name(), roles: new Set(['admin', 'guest', 'dev', 'ops'].filter(d.bool)) }),
    ({ roles }) => roles.has('admin') && roles.has('guest'),
  ),
  whole(
    'dates-unsorted',
    'an event before the one before it',
    (d) => {
      let time = +d.date()
      return d.list(3, 9, () => {
        time += d.int(-3, 20) * DAY
        return { type: d.word(), at: new Date(time).toISOString() }
      })
    },
    (l) => l.some((e, i) => i && e.at < l[i - 1].at),
  ),
  whole(
    'query-repeated-key',
    'a key twice in a query',
    (d) => d.list(2, 6, () => `${d.word()}=${d.int(1, 99)}`).join('&'),
    (q) => {
      const k = [...new URLSearchParams(q).keys()]
      return new Set(k).size < k.length
    },
  ),
  whole(
    'yaml-replicas',
    'min > max in YAML',
    (d) =>
      `name: ${d.word()}\nscaling:\n  min: ${d.int(1, 20)}\n  max: ${d.int(1, 20)}\nport: ${d.int(1000, 9000)}\n`,
    (t) => +/min: (\d+)/.exec(t)?.[1] > +/max: (\d+)/.exec(t)?.[1],
  ),
  rows(
    'phone-short',
    'fewer than 10 digits',
    (d) => ({ name: d.name(), phone: `(${d.int(200, 999)}) ${d.int(100, 999)}-${d.int(10, 9999)}` }),
    (r) => r.phone.replace(/\D/g, '').length < 10,
  ),
]
