import { createFastify, hono } from '../src/server/others.js'
import { makeOrder } from './factories.js'

const post = (order) =>
  hono.request('/orders', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(order),
  })

test('Fastify refuses a negative quantity', async () => {
  const response = await createFastify().inject({
    method: 'POST',
    url: '/orders',
    payload: makeOrder(20, { 9: { qty: -1 } }),
  })
  expect(response.statusCode).toBe(422)
})

test('Fastify takes a line with no gift', async () => {
  const app = createFastify()
  const response = await app.inject({
    method: 'POST',
    url: '/orders',
    payload: makeOrder(20, { 4: { gift: null } }),
  })
  expect(response.statusCode).toBe(201)
})

test('Hono gives one of ten for free', async () => {
  const response = await post(makeOrder(20, { 11: { qty: 10 } }))
  expect((await response.json()).total).toBe(11750)
})

test('Hono takes a gift with no note', async () => {
  const response = await post(makeOrder(20, { 17: { gift: { note: null } } }))
  expect(response.status).toBe(201)
})
