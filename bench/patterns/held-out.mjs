// Ten conditions that were not run while the search for patterns was tuned.
import { DAY, lines, rows, whole } from './data.mjs'

export default [
  rows(
    'overbooked-room',
    'confirmed, and attendees > room.capacity',
    (d) => ({
      topic: d.words(1, 3),
      confirmed: d.bool(),
      attendees: d.int(2, 30),
      room: { name: d.city(), capacity: d.pick([6, 10, 16, 24]) },
    }),
    (row) => row.confirmed && row.attendees > row.room.capacity,
  ),
  rows(
    'null-manager',
    'a contractor whose manager is null',
    (d, at) => ({
      id: 100 + at,
      name: d.name(),
      kind: d.pick(['staff', 'intern', 'contractor']),
      manager: d.int(0, 2) > 0 ? { name: d.name(), email: d.email() } : null,
    }),
    (row) => row.kind === 'contractor' && row.manager === null,
  ),
  rows(
    'coupon-used-late',
    'usedOn is after expiresOn',
    (d) => ({ code: d.sku(), percent: d.pick([5, 10, 25]), expiresOn: d.day(), usedOn: d.day() }),
    (row) => row.usedOn > row.expiresOn,
  ),
  whole(
    'repeated-seat',
    'two passengers with the same seat',
    (d) => ({
      flight: `LH${d.int(100, 999)}`,
      passengers: d.list(3, 12, () => ({ name: d.name(), seat: `${d.int(1, 12)}${d.pick([...'ABCD'])}` })),
    }),
    ({ passengers }) => new Set(passengers.map(({ seat }) => seat)).size < passengers.length,
  ),
  rows(
    'apostrophe-in-name',
    'a name with an apostrophe',
    (d, at) => ({
      id: at + 1,
      name: d.int(0, 3) > 0 ? d.name() : d.name().replace(' ', d.pick([" O'", " D'"])),
      city: d.city(),
    }),
    (row) => row.name.includes("'"),
  ),
  rows(
    'sensor-out-of-range',
    'celsius < -20 or > 45',
    (d) => ({ sensor: d.sku(), at: d.date().toISOString(), celsius: d.int(-400, 650) / 10 }),
    (row) => row.celsius < -20 || row.celsius > 45,
  ),
  whole(
    'page-past-the-end',
    'page × perPage > total',
    (d) => ({ query: d.word(), page: d.int(1, 20), perPage: d.pick([10, 25, 50]), total: d.int(5, 600) }),
    ({ page, perPage, total }) => page * perPage > total,
  ),
  rows(
    'december-subscription',
    'a monthly plan that starts in December',
    (d) => ({ email: d.email(), plan: d.pick(['monthly', 'yearly']), starts: new Date(+d.date() + DAY) }),
    (row) => row.plan === 'monthly' && row.starts.getUTCMonth() === 11,
  ),
  rows(
    'published-without-authors',
    'published, and the list of authors is empty',
    (d) => ({ title: d.words(2, 4), state: d.pick(['draft', 'published']), authors: d.list(0, 3, d.name) }),
    (row) => row.state === 'published' && row.authors.length === 0,
  ),
  lines(
    'csv-reserved-above-stock',
    'reserved > stock',
    (d) => `${d.sku()},${d.city()},${d.int(0, 200)},${d.int(0, 200)}`,
    (line) => Number(line.split(',')[3]) > Number(line.split(',')[2]),
    'sku,depot,stock,reserved',
  ),
]
