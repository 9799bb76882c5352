import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners } from './support/project.ts'

describe.each(runners)('%s', (runner) => {
  let requests = 0
  const server = createServer((_, response) => response.end(String(++requests)))
  let project
  let messages
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    project = new Project(runner, 'effects').configure({ generalize: false })
    ;({ messages } = await project.run([], {
      env: { LOOPBACK_URL: `http://127.0.0.1:${server.address().port}` },
    }))
  })
  afterAll(() => server.close())

  test('no file is lost or changed, no process is started and nothing is sent', () => {
    expect(readdirSync(project.path('uploads')).sort()).toEqual(['log.txt', 'precious.txt'])
    expect(project.read('uploads/precious.txt')).toBe('precious\n')
    expect(requests).toBe(0)
  })

  test('a name does not shrink to the folder that holds it', () => {
    expect(gist(messages['deletes by name'])).toMatch(/^\{ name: '\w', size: -1 \}$/)
  })

  test.each(['changes a file', 'starts a process', 'sends a request'])(
    'a candidate that %s is unresolved, though the error is swallowed',
    (title) => expect(gist(messages[title])).toBe('[7, 13]'),
  )

  test.each(['scratch files', 'own server'])('still works: %s', (title) =>
    expect(gist(messages[title])).toBe('[13]'),
  )

  test('says what was blocked on the unchanged input, and how to allow it', async () => {
    expect(gist(messages['always writes'])).toMatch(/not reduced: .*log\.txt.*sideEffects: 'allow'/)
    const allowed = await project
      .configure({ sideEffects: 'allow', generalize: false })
      .run(['-t', 'always writes'])
    expect(gist(allowed.messages['always writes'])).toBe('[13]')
  })
})
