/** Smaller tests, through the real runners. packages/analysis/test/steps.test.ts has what can be cut. */
import { readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners, section } from './support/project.ts'

describe.each(runners)('%s', (runner) => {
  let messages
  let results
  const kept = (name) => results.find(({ test }) => test.name.endsWith(name)).regressionTest

  beforeAll(async () => {
    const project = new Project(runner).configure({ generalize: false, minimalChange: false }).regress({
      'src/app.js': `
        export class Shelf {
          books = []
          add(book) { this.books.push(book) }
          load(books) { this.books.push(...books) }
          sort() {}
          lend(id) { «this.books = this.books.filter((book) => book.id !== id)¦this.books.splice(this.books.findIndex((book) => book.id === id), 1)» }
          tell(listener) { listener(this.books.length) }
          late() { return this.books.filter(({ days }) => days «>¦>=» 30).length }
        }
        export const seen = new Set()
        export const visit = (page) => seen.add(«page.toLowerCase()¦page»)
        export class Rule { constructor(kind) { this.run = (value) => kind === 'any' || typeof value === kind } }
        export const oneOf = (rules) => ({ check: (value) => (rules.filter(({ run }) => run(value)).length > 1 ? «'ambiguous'¦'none'» : 'ok') })`,
      'app.test.js': `import { oneOf, Rule, Shelf, seen, visit } from './src/app.js'
const books = Array.from({ length: 30 }, (_, id) => ({ id, days: id === 12 ? 30 : 3 }))
describe('a shelf', () => {
  const first = { id: 1 }
  let shelf
  beforeEach(() => {
    shelf = new Shelf()
    shelf.add(first)
  })
  test('steps', () => {
    shelf.add({ id: 2 })
    shelf.lend(2)
    expect(shelf.books).toHaveLength(1)
    shelf.sort()
    shelf.lend(2)
    expect(shelf.books.length).toBe(1)
  })
  test('spy', () => {
    const listener = ${runner.startsWith('jest') ? 'jest' : 'vi'}.fn()
    shelf.sort()
    shelf.add({ id: 3 })
    shelf.lend(9)
    shelf.tell(listener)
    expect(listener).toHaveBeenCalledWith(2)
  })
})
test('both', () => {
  const shelf = new Shelf()
  shelf.add({ id: 77 })
  shelf.sort()
  shelf.load(books)
  shelf.sort()
  expect(shelf.late()).toBe(0)
})
test('made objects', () => {
  const schema = oneOf([new Rule('number'), new Rule('string'), new Rule('any')])
  expect(schema.check('hello')).toBe('ambiguous')
})
test('short', () => {
  const schema = oneOf([new Rule('string'), new Rule('any')])
  expect(schema.check('hello')).toBe('ambiguous')
})
test('shared state', () => {
  visit('home')
  visit('Shop')
  visit('help')
  visit('shop')
  expect(seen.size).toBe(3)
})
test('never passed', () => {
  const shelf = new Shelf()
  shelf.add({ id: 1 })
  shelf.add({ id: 2 })
  shelf.sort()
  expect(shelf.books.length).toBe(5)
})
`,
    })
    ;({ messages } = await project.run())
    const names = readdirSync(project.path('.boildown')).filter((name) => name.startsWith('result-'))
    results = names.map((name) => JSON.parse(project.read(`.boildown/${name}`)))
  })

  test('keeps the steps that matter, and offers them with the old answer', () => {
    const steps = 'const shelf = new Shelf()\nshelf.add(first)\nshelf.lend(2)\nexpect(shelf.books.length)'
    expect(section(messages.steps, 'Minimal test')).toBe(steps)
    expect([section(messages.steps, 'Before (HEAD)'), section(messages.steps, 'Now')]).toEqual(['1', '0'])
    const body = `const first = { id: 1 }\n${steps}.toEqual(1)`.replace(/^/gm, '  ')
    expect(kept('steps')).toBe(`test('steps (minimal)', () => {\n${body}\n})\n`)
  })

  test('a test with a spy gets a test to keep', () => {
    expect(kept('spy')).toContain('expect(listener.mock.calls).toEqual([[1]])')
  })

  test('a value from outside is reduced too, and shown once', () => {
    expect(section(messages.both, 'Minimal test')).toBe(
      'const shelf = new Shelf()\nshelf.load(books)\nexpect(shelf.late())',
    )
    expect(gist(messages.both)).toBe('[{ days: 30 }]')
  })

  test('objects that code made are shown as their source', () => {
    expect(section(messages['made objects'], 'Minimal test')).toContain(
      "oneOf([new Rule('string'), new Rule('any')])",
    )
    expect(messages.short).not.toContain('boildown:')
  })

  test('a result that rests on an earlier run is not printed', () => {
    expect(gist(messages['shared state'])).toContain('did not do the same when its file was loaded anew')
  })

  test('a fixed expectation with no baseline is declined', () => {
    expect(gist(messages['never passed'])).toContain('belongs to these exact steps')
  })
})
