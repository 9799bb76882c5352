import { fetchMembers } from './client.js'

export async function remind(send) {
  for (const { email, status } of await fetchMembers()) if (status === 'active') send(email)
}

export function statement(invoices) {
  const paid = invoices.filter(({ state }) => state === 'paid')
  return `Statement\nInvoices: ${invoices.length}\nPaid: ${paid.length}\nThank you`
}

export class Outbox {
  sent = []
  queue(rows) {
    setTimeout(() => this.sent.push(...rows.filter(({ seats }) => seats !== 0)), 5)
  }
}
