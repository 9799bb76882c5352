import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { reduce } from '../packages/api/src/index.ts'
import { startSession } from '../packages/driver/src/session/value-session.ts'
import { publish, saverFor } from '../packages/report/src/index.ts'
import { Store } from '../packages/supervisor/src/store/store.ts'
import { cleanEnvironment, gist, isFullRun, Project } from './support/project.ts'

/** 10 MB. */
const rows = () =>
  JSON.stringify(
    Array.from({ length: 140_000 }, (_, id) => ({
      id,
      name: id === 98_000 ? 'POISON' : 'river stone',
      tags: ['alpha', 'paper'],
      price: id % 977,
    })),
  )
const CHECK = "(rows) => { if (rows.some((row) => row.name === 'POISON')) throw new Error('bad') }"

test('reduceOnFail declines what the heap cannot hold, and the error survives', () => {
  const project = new Project('jest-30').write({
    'rows.json': rows(),
    'a.cjs': `const body = require('boildown').reduceOnFail(${CHECK})
const rows = require('./rows.json')
body(rows.slice(0, 90_000))
for (const input of [rows, rows.slice(97_000, 99_000)]) {
  try { body(input) } catch (error) { console.log(JSON.stringify(error.message)) }
}`,
  })
  const { stdout, status } = spawnSync(process.execPath, ['--max-old-space-size=256', 'a.cjs'], {
    cwd: project.root,
    env: cleanEnvironment(),
    encoding: 'utf8',
  })
  expect(status).toBe(0)
  const [large, small] = stdout.trim().split('\n').map(JSON.parse)
  expect(large).toMatch(/^bad\n\nboildown: not reduced: rows is too large: .* MB of heap that are left/)
  expect(gist(small)).toBe("[{ name: 'POISON' }]")
})

test.runIf(isFullRun)('a JSON value of 10 MB is reduced', async () => {
  const project = new Project('jest-30').configure({ generalize: false }).write({
    'rows.json': rows(),
    'check.js': `export const check = ${CHECK}`,
    'a.test.js': `import { readFileSync } from 'node:fs'
import { check } from './check.js'
test('rows', () => {
  const rows = JSON.parse(readFileSync('rows.json', 'utf8'))
  check(rows)
})`,
  })
  const { messages } = await project.run([], { env: { NODE_OPTIONS: '--max-old-space-size=3000' } })
  expect(gist(messages.rows)).toBe("[{ name: 'POISON' }]")
  expect(statSync(project.path('.boildown/report.html')).size).toBeLessThan(100_000)
})

describe('a text that would take more than half of timeLimit to parse', () => {
  const text = 'word (a, b)\n'.repeat(20_000)

  test.each([
    [100, 0],
    [5000, 1],
  ])('with %i ms is parsed %i times', (timeLimit, expected) => {
    let parses = 0
    const parse = ({ length }) => {
      parses += Number(length === text.length)
      return { type: 'text', start: 0, end: length, children: [] }
    }
    const format = { name: 'words', parse }
    startSession([{ name: 'a', value: text }], {
      format,
      timeLimit,
      seed: 1,
      generalize: false,
    }).search.next()
    expect(Math.min(parses, 1)).toBe(expected)
  })

  test('is still reduced, as plain text', () => {
    const value = { source: `${'a: [1, 2]\n'.repeat(15_000)}bug: 1\n` }
    const { search } = startSession([{ name: 'a', value }], { timeLimit: 100, seed: 1, generalize: false })
    let step = search.next()
    while (!step.done) step = search.next(step.value.values()[0].source?.includes('bug') ? 'fails' : 'passes')
    expect(step.value.inputs[0].shown).toBe("{ source: 'bug' }")
  })
})

describe('the folder has a cap in bytes', () => {
  const folder = () => new Project('jest-30').path('out')
  const sizes = (path) => readdirSync(path).map((name) => statSync(join(path, name)).size)
  const megabytes = (path) => Math.round(sizes(path).reduce((sum, size) => sum + size, 0) / 1e6)
  const result = (name, length) => ({
    version: 1,
    time: '2026-01-01T00:00:00Z',
    test: { file: 'a.test.js', name, index: 0 },
    signature: { calls: [] },
    report: {
      inputs: [{ name: 'input', kind: 'text', extension: 'txt', minimal: 'x', keptFrom: [] }],
      ...{ sizeBefore: length, sizeAfter: 1, runs: 1, milliseconds: 1 },
    },
    originals: [['', 'x'.repeat(length)]],
    sizes: [[0, length]],
  })

  test('on results, the newest among them', () => {
    const store = new Store(folder())
    store.put(result('small', 1e6))
    store.put(result('huge', 51e6))
    store.prune()
    expect(megabytes(store.folder)).toBe(1)
  })

  test('on saved inputs', () => {
    const path = folder()
    const save = (content) => saverFor(path, 'a test')(content, 'txt', 'input')
    for (const letter of 'abc') save(letter.repeat(10e6))
    expect(save('d'.repeat(26e6))).toBeUndefined()
    expect(megabytes(path)).toBe(20)
  })

  test('on the page', () => {
    const path = folder()
    publish({ causes: [[result('huge', 26e6)]], unreduced: [] }, path, {})
    expect(readFileSync(join(path, 'report.html'), 'utf8')).toContain('left out, to keep this page small')
    expect(megabytes(path)).toBe(0)
  })
})

test('a number that the test allocates by gets no huge sample', async () => {
  let largest = 0
  const kept = []
  const { pattern } = await reduce(50, (count) => {
    largest = Math.max(largest, count)
    // Untouched pages cost nothing, and keeping them keeps a collection from hiding them.
    if (count >= 1 && count <= 1e5) kept.push(Buffer.allocUnsafeSlow(Math.ceil(count) * 4000))
    return count < 30
  })
  expect(String(pattern)).toBe('<number ≥ 30>')
  expect(largest).toBeLessThan(1000 * 50)
})
