import request from 'supertest'
import { createApp } from '../src/server/express.js'
import { makeOrder } from './factories.js'

const app = createApp()

test('gives one of ten for free', async () => {
  const response = await request(app)
    .post('/orders')
    .send(makeOrder(20, { 7: { qty: 10 } }))
  expect(response.status).toBe(201)
  expect(response.body.total).toBe(11750)
})

test('takes a line with no gift', async () => {
  const response = await request(app)
    .post('/orders')
    .send(makeOrder(20, { 12: { gift: null } }))
  expect(response.status).toBe(201)
})

test('takes a gift with no note', async () => {
  await request(app)
    .post('/orders')
    .send(makeOrder(20, { 3: { gift: { note: null } } }))
    .expect(201)
})

test('takes an empty line', async () => {
  await request(app)
    .post('/orders')
    .send(makeOrder(20, { 15: { qty: 0 } }))
    .expect(201)
})
