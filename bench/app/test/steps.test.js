import request from 'supertest'
import { Cart } from '../src/cart.js'
import { from } from '../src/query.js'
import { createApp } from '../src/server/express.js'
import {
  added,
  cleared,
  filtered,
  makeStore,
  player,
  removed,
  selected,
  toggled,
  visible,
} from '../src/stores.js'

describe('a cart', () => {
  let cart
  beforeEach(() => {
    cart = new Cart()
    cart.add('lamp', 1)
    cart.add('desk', 1)
  })

  test('merges lines', () => {
    cart.add('bulb', 4)
    cart.add('cable', 2)
    expect(cart.count).toBe(8)
    cart.remove('desk')
    cart.add('plug', 3)
    cart.add('shade', 1)
    cart.remove('cable')
    cart.add('bulb', 2)
    cart.add('switch', 12)
    cart.remove('plug')
    cart.add('fuse', 5)
    expect(cart.count).toBe(25)
  })

  test('restores once', () => {
    cart.add('bulb', 4)
    cart.saveForLater('lamp')
    cart.add('cable', 2)
    cart.restore()
    cart.remove('desk')
    for (const sku of ['plug', 'fuse', 'shade']) cart.add(sku, 2)
    cart.saveForLater('fuse')
    cart.remove('plug')
    cart.restore()
    cart.add('switch', 1)
    expect(cart.count).toBe(12)
  })

  test('cannot undo a clear', () => {
    cart.add('bulb', 4)
    cart.add('cable', 2)
    cart.undo()
    cart.add('plug', 3)
    cart.remove('lamp')
    cart.add('fuse', 2)
    cart.saveForLater('desk')
    cart.clear()
    cart.add('shade', 1)
    cart.undo()
    cart.undo()
    expect(cart.lines).toEqual([])
  })

  test('survives too many undos', () => {
    cart.add('bulb', 4)
    cart.remove('lamp')
    cart.clear()
    try {
      cart.add('cable', 2)
      cart.add('plug', 3)
    } finally {
      cart.undo()
    }
    for (let turn = 0; turn < 12; turn++) cart.undo()
    cart.add('fuse', 1)
    cart.add('shade', 1)
    expect(cart.count).toBe(2)
  })
})

describe('a Redux store', () => {
  let store
  beforeEach(() => {
    store = makeStore()
    store.dispatch(added({ id: 101, text: 'Water the plants on the balcony' }))
    store.dispatch(added({ id: 102, text: 'Book the dentist' }))
    store.dispatch(added({ id: 103, text: 'Call the bank' }))
  })

  test('toggles back', () => {
    store.dispatch(toggled(102))
    store.dispatch(selected(101))
    store.dispatch(added({ id: 104, text: 'Pay rent' }))
    store.dispatch(filtered('open'))
    store.dispatch(toggled(104))
    store.dispatch(removed(103))
    store.dispatch(toggled(102))
    store.dispatch(selected(102))
    expect(visible(store.getState()).map(({ id }) => id)).toEqual([101, 102])
  })

  test('forgets a removed selection', () => {
    store.dispatch(selected(101))
    store.dispatch(toggled(101))
    store.dispatch(filtered('open'))
    store.dispatch(selected(103))
    store.dispatch(added({ id: 104, text: 'Pay rent' }))
    store.dispatch(cleared())
    expect(store.getState().items).toHaveLength(3)
    store.dispatch(removed(103))
    store.dispatch(filtered('all'))
    expect(store.getState().selected).toBe(null)
  })

  test('clears only what is done', () => {
    store.dispatch(toggled(101))
    store.dispatch(selected(102))
    store.dispatch(added({ id: 104, text: 'Pay rent' }))
    store.dispatch(filtered('open'))
    store.dispatch(toggled(104))
    store.dispatch(filtered('all'))
    store.dispatch(cleared())
    store.dispatch(added({ id: 105, text: 'Buy stamps' }))
    const { items } = store.getState()
    expect(items.length).toBe(3)
  })
})

describe('a Zustand store', () => {
  const { enqueue, next, previous, mute, setVolume, stop } = player.getState()
  beforeEach(() => player.setState(player.getInitialState()))

  test('stays on the last track', () => {
    enqueue('intro')
    setVolume(7)
    enqueue('verse')
    next()
    mute()
    enqueue('outro')
    previous()
    next()
    next()
    next()
    setVolume(3)
    expect(player.getState().index).toBe(2)
  })

  test('unmutes on a new volume', () => {
    enqueue('intro')
    setVolume(7)
    enqueue('verse')
    mute()
    next()
    enqueue('outro')
    previous()
    setVolume(4)
    next()
    stop()
    expect(player.getState().isMuted).toBe(false)
  })

  test('starts over after a stop', () => {
    for (const track of ['intro', 'verse', 'chorus', 'outro']) enqueue(track)
    setVolume(7)
    next()
    next()
    mute()
    previous()
    stop()
    enqueue('encore')
    setVolume(2)
    expect(player.getState()).toMatchObject({ index: 0, queue: ['encore'] })
  })
})

describe('the tasks API', () => {
  let app
  beforeEach(() => {
    app = createApp()
  })

  test('never reuses an id', async () => {
    await request(app).post('/tasks').send({ title: 'one' }).expect(201)
    await request(app).post('/tasks').send({ title: 'two' }).expect(201)
    await request(app).patch('/tasks/2').send({ done: true })
    await request(app).get('/stats').expect(200)
    await request(app).post('/tasks').send({ title: 'three' })
    await request(app).delete('/tasks/1').expect(204)
    await request(app).get('/tasks').expect(200)
    await request(app).patch('/tasks/3').send({ title: 'third' })
    const created = await request(app).post('/tasks').send({ title: 'four' })
    expect(created.body.id).toBe(4)
  })

  test('restores a task as it was', async () => {
    await request(app).post('/tasks').send({ title: 'one' })
    await request(app).post('/tasks').send({ title: 'two' })
    await request(app).patch('/tasks/1').send({ done: true })
    await request(app).patch('/tasks/2').send({ title: 'second' })
    await request(app).patch('/tasks/1').send({ archived: true })
    const listed = await request(app).get('/tasks')
    expect(listed.body).toHaveLength(1)
    await request(app).post('/tasks/1/restore')
    await request(app).delete('/tasks/2')
    const stats = await request(app).get('/stats')
    expect(stats.body).toEqual({ done: 1 })
  })

  test('hides archived tasks', async () => {
    const first = await request(app).post('/tasks').send({ title: 'one' })
    const second = await request(app).post('/tasks').send({ title: 'two' })
    await request(app).post('/tasks').send({ title: 'three' })
    await request(app).patch(`/tasks/${first.body.id}`).send({ done: true })
    await request(app).patch(`/tasks/${second.body.id}`).send({ archived: true })
    await request(app).get('/stats')
    await request(app).delete('/tasks/3')
    await request(app).get('/tasks?all=1')
    const { body } = await request(app).get('/tasks')
    expect(body.map(({ title }) => title)).toEqual(['one'])
  })
})

describe('a query', () => {
  const members = () => from('members')

  test('compares with null', () => {
    const query = members()
      .select('id')
      .select('name')
      .join('teams')
      .where('team', 3)
      .where('left', null)
      .join('plans')
      .where('plan', 'pro')
      .orderBy('name')
      .limit(20)
      .offset(40)
    expect(query.toSql()).toBe(
      'select id, name from members join teams join plans where team = ? and left is null and plan = ? order by name limit 20 offset 40',
    )
  })

  test('counts without an order', () => {
    const sql = from('members')
      .select('id')
      .join('teams')
      .where('team', 3)
      .orderBy('name')
      .orderBy('id')
      .where('plan', 'pro')
      .select('email')
      .join('plans')
      .count()
      .limit(1)
      .toSql()
    expect(sql).toBe('select count(*) from members join teams join plans where team = ? and plan = ? limit 1')
  })

  test('keeps a limit of zero', () => {
    let query = from('members').select('id')
    query = query.join('teams')
    query = query.where('team', 3).where('plan', 'pro')
    query = query.orderBy('name')
    query = query.limit(0)
    query = query.select('email').select('seats')
    query = query.offset(10)
    expect(query.toSql()).toMatchInlineSnapshot(
      `"select id, email, seats from members join teams where team = ? and plan = ? order by name limit 0 offset 10"`,
    )
  })
})
