export const SCHEMA = 'create table if not exists invoices (id int, state text, cents int, note text)'

export async function revenue(db) {
  const { rows } = await db.query(
    "select coalesce(sum(cents), 0)::int as n from invoices where state = 'paid'",
  )
  return rows[0].n
}

export async function addInvoice(db, { id, state, cents, note }) {
  await db.query('insert into invoices values ($1, $2, $3, $4)', [id, state, cents, note])
}

export const countInvoices = (db) => db.prepare('select count(*) as n from invoices').get().n

export const largeInvoices = (db) => db.prepare('select id from invoices where cents >= 5000').all()
