import { once } from 'node:events'
import { createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A server for one test, which stands in for a database. `lines` gives what it has been sent. */
export async function startLoopback() {
  let received = ''
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .on('data', (data) => {
        received += data
      }),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return {
    env: { LOOPBACK_PORT: String(server.address().port) },
    lines: () => received.split('\n').filter(Boolean),
  }
}
