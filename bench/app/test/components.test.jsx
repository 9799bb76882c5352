/** @jest-environment jsdom */
import '@testing-library/jest-dom'
import { render, renderHook, screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { InvoiceTable, MemberList, Remote, useSeats } from '../src/ui/members.jsx'
import { makeInvoices, makeMembers } from './factories.js'
import { renderInApp } from './render.jsx'

test('counts the active members', () => {
  render(<MemberList members={makeMembers(30, { 17: { status: 'paused' } })} />)
  expect(screen.getByText('29 active members')).toBeInTheDocument()
})

test('lists only active members', () => {
  const members = makeMembers(20, { 4: { status: 'invited' }, 11: { status: 'left' } })
  render(<MemberList members={members} />)
  expect(screen.getByRole('heading')).toBeVisible()
  expect(within(screen.getByRole('list', { name: 'Members' })).getAllByRole('listitem')).toHaveLength(18)
})

test('shows a member with no address', () => {
  render(<MemberList members={makeMembers(25, { 13: { address: null } })} />)
  expect(screen.getByText('no address')).toBeInTheDocument()
})

test('searches in any case', async () => {
  render(<MemberList members={makeMembers(18)} />)
  expect(screen.getByText('18 active members')).toBeInTheDocument()
  await userEvent.type(screen.getByLabelText('Search'), 'cl')
  expect(screen.queryAllByRole('listitem')).toHaveLength(3)
})

test('sums what is due', () => {
  const invoices = makeInvoices(22, { 3: { state: 'open' }, 8: { state: 'void' }, 15: { state: 'open' } })
  renderInApp(<InvoiceTable invoices={invoices} />)
  expect(screen.getByTestId('due')).toHaveTextContent('Due: 20.18 SEK')
})

test('gives thirty days', () => {
  renderInApp(<InvoiceTable invoices={makeInvoices(16, { 2: { daysLate: 12 }, 9: { daysLate: 30 } })} />)
  expect(screen.queryByRole('alert')).not.toBeInTheDocument()
})

test('blocks payment in a dispute', () => {
  renderInApp(<InvoiceTable invoices={makeInvoices(16, { 6: { state: 'disputed' } })} />)
  expect(screen.getByRole('button', { name: 'Pay all' })).toBeDisabled()
})

test('counts seats', () => {
  const members = makeMembers(20, { 12: { seats: 0 } })
  const { result } = renderHook(() => useSeats(members))
  expect(result.current).toBe(38)
})

test('shows the members once they have loaded', async () => {
  const members = makeMembers(20, { 6: { status: 'banned' } })
  render(<Remote load={async () => members} />)
  expect(await screen.findByText('19 active members')).toBeInTheDocument()
})

test('lists the members once they have loaded', async () => {
  const members = makeMembers(20, { 14: { status: 'trial' } })
  render(<Remote load={() => Promise.resolve(members)} />)
  await waitFor(() => expect(screen.queryAllByRole('listitem')).toHaveLength(19))
})
