const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay']

export const member = (id, changes) => ({
  id,
  name: `${NAMES[id % 6]} ${id}`,
  email: `m${id}@example.test`,
  status: 'active',
  seats: 2,
  address: { city: 'Lund' },
  ...changes,
})

/** `special` has the changes to some of them, by id. */
export const makeMembers = (count, special = {}) =>
  Array.from({ length: count }, (_, id) => member(id, special[id]))

export const invoice = (id, changes) => ({
  id,
  state: 'paid',
  cents: 1000 + id,
  daysLate: 0,
  note: 'ok',
  ...changes,
})

export const makeInvoices = (count, special = {}) =>
  Array.from({ length: count }, (_, id) => invoice(id, special[id]))

export const makeOrder = (count, special = {}) => ({
  customer: 'c-204',
  lines: Array.from({ length: count }, (_, id) => ({
    sku: `S${id}`,
    cents: 250,
    qty: 2,
    gift: { note: 'hi' },
    ...special[id],
  })),
})
