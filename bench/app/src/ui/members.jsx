import { createContext, useContext, useEffect, useMemo, useState } from 'react'

export const Currency = createContext('EUR')

export function MemberList({ members }) {
  const [query, setQuery] = useState('')
  const active = members.filter(({ status }) => status === 'active')
  const shown = active.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()))
  return (
    <section>
      <h1>{active.length} active members</h1>
      <input aria-label="Search" value={query} onChange={(event) => setQuery(event.target.value)} />
      <ul aria-label="Members">
        {shown.map(({ id, name, address }) => (
          <li key={id}>
            {name} <small>{address?.city ?? 'no address'}</small>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function InvoiceTable({ invoices }) {
  const currency = useContext(Currency)
  const due = invoices.reduce((sum, { cents, state }) => (state === 'open' ? sum + cents : sum), 0)
  return (
    <div>
      <p data-testid="due">
        Due: {(due / 100).toFixed(2)} {currency}
      </p>
      {invoices.some(({ daysLate }) => daysLate > 30) && <p role="alert">Some invoices are overdue</p>}
      <button type="button" disabled={invoices.some(({ state }) => state === 'disputed')}>
        Pay all
      </button>
    </div>
  )
}

export function useSeats(members) {
  return useMemo(() => members.reduce((sum, { seats }) => sum + (seats ?? 1), 0), [members])
}

export function Remote({ load }) {
  const [members, setMembers] = useState()
  useEffect(() => {
    load().then(setMembers)
  }, [load])
  return members ? <MemberList members={members} /> : <p>Loading</p>
}
