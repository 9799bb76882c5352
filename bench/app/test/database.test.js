import { PGlite } from '@electric-sql/pglite'
import Database from 'libsql'
import { addInvoice, countInvoices, largeInvoices, revenue, SCHEMA } from '../src/server/reports.js'
import { makeInvoices } from './factories.js'

describe('Postgres', () => {
  let db
  beforeAll(async () => {
    db = new PGlite()
    await db.exec(SCHEMA)
  }, 60_000)
  afterAll(() => db.close())
  beforeEach(async () => {
    await db.exec('truncate invoices')
    for (const row of makeInvoices(20, { 13: { state: 'refunded' } })) await addInvoice(db, row)
  })

  test('sums the revenue', async () => {
    expect(await revenue(db)).toBe(19177)
  })
})

function seeded(invoices) {
  const db = new Database(':memory:')
  db.exec(SCHEMA)
  const insert = db.prepare('insert into invoices values (?, ?, ?, ?)')
  for (const { id, state, cents, note } of invoices) insert.run(id, state, cents, note)
  return db
}

describe('SQLite, seeded for each test', () => {
  let db
  beforeEach(() => {
    db = seeded(makeInvoices(25, { 6: { note: null } }))
  })

  test('counts the invoices', () => {
    expect(countInvoices(db)).toBe(25)
  })
})

describe('SQLite, seeded once', () => {
  let db
  beforeAll(() => {
    db = seeded(makeInvoices(25, { 2: { cents: 9000 }, 18: { cents: 5000 } }))
  })

  test('finds the large invoices', () => {
    expect(largeInvoices(db)).toEqual([{ id: 2 }, { id: 18 }])
  })
})
