import { Cart } from '../src/cart.js'
import { fetchMembers } from '../src/client.js'
import { statement } from '../src/reminders.js'
import { makeInvoices, makeMembers } from './factories.js'

test('reads members from the response', async () => {
  const members = makeMembers(20, { 7: { deletedAt: null } })
  jest.spyOn(globalThis, 'fetch').mockResolvedValue({ json: async () => ({ members }) })
  expect(await fetchMembers()).toHaveLength(20)
})

test('states how many are paid', () => {
  expect(statement(makeInvoices(25, { 10: { state: 'refunded' } }))).toContain('Paid: 24')
})

test('states it on a line of its own', () => {
  const text = statement(makeInvoices(25, { 19: { state: 'draft' } }))
  expect({ text }).toEqual({ text: expect.stringMatching(/^Paid: 24$/m) })
})

test('takes a delivery line by line', () => {
  const cart = new Cart()
  const rows = Array.from({ length: 30 }, (_, n) => ({ sku: `S${n}`, qty: n === 21 ? 0 : 2 }))
  for (const { sku, qty } of rows) cart.add(sku, qty)
  expect(cart.count).toBe(58)
})
