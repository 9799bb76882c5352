import express from 'express'
import { quote } from './orders.js'

export function createApp() {
  const tasks = new Map()
  let lastId = 0
  const app = express().use(express.json())
  app.post('/orders', (request, response) => {
    const { status, body } = quote(request.body)
    response.status(status).json(body)
  })
  app.post('/tasks', ({ body }, response) => {
    const task = { id: ++lastId, done: false, ...body }
    tasks.set(task.id, task)
    response.status(201).json(task)
  })
  app.get('/tasks', ({ query }, response) => {
    response.json([...tasks.values()].filter(({ archived }) => !archived || query.all))
  })
  app.get('/stats', (_, response) => {
    response.json({ done: [...tasks.values()].filter(({ done }) => done).length })
  })
  app.use('/tasks/:id', ({ params }, response, next) => {
    response.locals.task = tasks.get(Number(params.id))
    return response.locals.task ? next() : response.sendStatus(404)
  })
  app.patch('/tasks/:id', ({ body }, response) => response.json(Object.assign(response.locals.task, body)))
  app.post('/tasks/:id/restore', (_, response) => {
    response.json(Object.assign(response.locals.task, { archived: false }))
  })
  app.delete('/tasks/:id', (_, response) => {
    tasks.delete(response.locals.task.id)
    response.sendStatus(204)
  })
  return app
}
