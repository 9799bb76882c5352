import Fastify from 'fastify'
import { Hono } from 'hono'
import { quote } from './orders.js'

export const createFastify = () =>
  Fastify().post('/orders', async (request, reply) => {
    const { status, body } = quote(request.body)
    return reply.code(status).send(body)
  })

export const hono = new Hono().post('/orders', async (context) => {
  const { status, body } = quote(await context.req.json())
  return context.json(body, status)
})
