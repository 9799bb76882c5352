import { fetchMembers } from '../src/client.js'
import { Outbox, remind } from '../src/reminders.js'
import { makeMembers } from './factories.js'

vi.mock('../src/client.js')

test('reminds active members', async () => {
  vi.mocked(fetchMembers).mockResolvedValue(makeMembers(20, { 5: { status: 'left' } }))
  const send = vi.fn()
  await remind(send)
  expect(send).toHaveBeenCalledTimes(19)
})

test('sends in the background', async () => {
  const outbox = new Outbox()
  outbox.queue(makeMembers(20, { 16: { seats: -1 } }))
  await expect.poll(() => outbox.sent.length).toBe(20)
})
