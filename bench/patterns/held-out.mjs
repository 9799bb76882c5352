// Ten conditions that were written before the search for conditions was, and not run while it was tuned.
import { DAY, lines, rows, whole } from './data.mjs'

export default [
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
]
