/** Cases in which a result could mislead, or a reason could be untrue. */
import { execFileSync } from 'node:child_process'
import { rmSync, utimesSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { cleanEnvironment, gist, isFullRun, Project, runners, section, someOf } from './support/project.ts'

const plain = { generalize: false, minimalChange: false }

describe.each(someOf(runners, 'vitest-4'))('%s', (runner) => {
  let messages
  beforeAll(async () => {
    const project = new Project(runner).configure(plain).regress({
      'src/app.js': `
        export const status = (body) => { try { body.parcels.map(({ address }) => «address?.zip¦address.zip»); return 201 } catch { return 500 } }
        export const paid = (bills) => bills.filter(({ state }) => state «=== 'paid'¦!== 'open'»).length
        export const billed = (members) => members.filter((m) => «m.trial === false && m.seats > 0¦!m.trial && m.seats !== 0»).length
        const steps = { squeeze: (text) => text.replace(/«[ \\t]¦ »+/g, ' '), bracket: (text) => '[' + text + ']' }
        export const tidy = (text, { only = Object.keys(steps) }) => only.reduce((each, name) => steps[name](each), text)
        export function setIn(target, path) {
          for (const key of path) if ((target = target[key]) === «null¦undefined») throw new Error('no such path: ' + path.join('/'))
        }
        export const highest = (readings) => Math.max(...readings.map(({ value }) => Math.min(«100¦1000», value)))
        export const index = (rows) => rows.map(({ tags }) => { «¦if (tags.length > 1) for (const start = Date.now(); Date.now() - start < 300; );» })
        export const link = (href, { base }) => (href.startsWith('«#¦##»') ? href : base + href)
        export const load = (title, { retries }) => { if (retries < 0) throw new RangeError('retries') }
        export const TOKEN = [1, 2, 3, 4, 5, 6, 7, 8]
        export const refuse = (list) => { if (list === TOKEN) throw new Error('the very same list') }`,
      'src/spec/count.js': 'export const count = (list) => list.filter((each) => each «>=¦>» 10).length',
      'app.test.js': `import * as app from './src/app.js'
        import { count } from './src/spec/count.js'
        import { randomUUID } from 'node:crypto'
        const rows = (make) => Array.from({ length: 20 }, (_, id) => make(id))
        test('null', () => { expect(app.status({ parcels: rows((id) => ({ id, address: id === 13 ? null : { zip: 'z' + id } })) })).toBe(201) })
        test('word', () => { expect(app.paid(rows((id) => ({ id, state: id === 7 ? 'void' : 'paid' })))).toBe(19) })
        test('types', () => { expect(app.billed(rows((id) => ({ id, seats: id === 13 ? -2 : 1, trial: id % 5 === 0 })))).toBe(15) })
        test('options', () => { expect(app.tidy('one   two\\tthree    four', { only: ['squeeze'], width: 80 })).toBe('one two three four') })
        test('message', () => { expect(() => app.setIn({ home: null }, ['home', 'street', 'number'])).toThrow('no such path: home/street/number') })
        test('random', () => { expect(app.highest(rows((id) => ({ id: randomUUID(), at: new Date(), value: id === 7 ? 115 : id })))).toBe(100) })
        test('time', () => {
          const all = [{ tags: [] }, { tags: ['a', 'b'] }, { tags: [] }]
          const start = Date.now()
          app.index(all)
          expect(Date.now() - start).toBeLessThan(250)
        })
        test('short', () => { expect(app.link('#top', { base: 'root:', kinds: ['image', 'link'] })).toBe('#top') })
        test('second choice', () => { app.load('a title that plays no part', { retries: -400 }) })
        test('identity', () => { app.refuse(app.TOKEN) })
        test('folder', () => { expect(count([1, 2, 3, 7, 10, 13, 17, 19])).toBe(4) })`,
    })
    ;({ messages } = await project.run())
  })

  test.each([
    ['null', '{ parcels: [{ address: null }] }'],
    ['word', "[{ state: 'void' }]"],
    ['types', '[{ seats: -1, trial: false }]'],
    ['options', "text: ⟨TAB⟩\noptions: { only: ['squeeze'] }"],
    ['message', "['home', '']"],
    ['random', '[{ value: 101 }]'],
    ['time', "[{ tags: ['', ''] }]"],
    ['short', undefined],
    ['second choice', '{ retries: -1 }'],
    ['identity', expect.stringContaining('not in the same way on a copy of it')],
    ['folder', '[10]'],
  ])('%s', (title, minimal) => expect(gist(messages[title])).toEqual(minimal))

  test('says what the culprit was', () =>
    expect(section(messages.word, 'Kept from')).toBe("bills[7].state = 'void'"))
})

test('a pattern is tried on the constants in the code, on both sides', async () => {
  const project = new Project('jest-30').configure({}).regress({
    'app.js': `exports.paid = (bills) => bills.filter(({ state }) => state «=== 'paid'¦!== 'open'»).length`,
    'app.test.js': `const { paid } = require('./app.js')
      const bills = Array.from({ length: 20 }, (_, id) => ({ id, state: id === 7 ? 'void' : 'paid' }))
      test('paid', () => { expect(paid(bills)).toBe(19) })`,
  })
  const { messages } = await project.run()
  expect(section(messages.paid, 'Pattern')).toContain('[{ state: <string, not "open" or "paid"> }]')
})

describe('the baseline', () => {
  const files = (source = 'src/cart.js', from = source) => ({
    [source]:
      'exports.total = (rows) => rows.reduce((sum, { qty }) => sum + (qty «>=¦>» 300 ? qty - 1 : qty), 0)',
    'a.test.js': `const { total } = require('./${from}')
      test('total', () => { const rows = [{ qty: 1 }, { qty: 22 }, { qty: 300 }]; expect(total(rows)).toBe(322) })`,
  })
  const jest = () => new Project('jest-30').configure(plain, { transform: {} })
  const answer = async (project, options) => gist((await project.run([], options)).messages.total)
  const reduced = '[{ qty: 300 }]'

  test.runIf(isFullRun)('serves a submodule', async () => {
    const inner = new Project('jest-30').regress({ 'cart.js': files()['src/cart.js'] })
    const project = jest()
      .write({ 'a.test.js': files('lib/cart.js')['a.test.js'] })
      .commit()
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.root, 'lib')
    project.commit().write({ 'lib/cart.js': inner.read('cart.js') })
    expect(await answer(project)).toBe(reduced)
  })

  test('reads through a filter, and in a hook that sets GIT_DIR', async () => {
    const project = jest().commit()
    project.git('config', 'filter.store.clean', 'base64')
    project.git('config', 'filter.store.smudge', 'base64 -d')
    project.write({ '.gitattributes': 'src/* filter=store' }).regress(files('src/babel-plugin.js'))
    utimesSync(project.path('a.test.js'), 1, 1)
    expect(await answer(project, { env: { GIT_DIR: '.git', GIT_INDEX_FILE: 'nowhere' } })).toBe(reduced)
  })

  test.runIf(isFullRun)('serves a deleted file under Vite 7', async () => {
    const project = new Project('vitest-3').configure(plain).write({
      'helpers.ts': 'export const off = (qty: number) => (qty >= 300 ? 1 : 0)',
      'cart.ts': `import { off } from './helpers'
        export const total = (rows) => rows.reduce((sum, { qty }) => sum + qty - off(qty), 0)`,
      'a.test.js': files()['a.test.js'].replace(/.*/, "import { total } from './cart'"),
    })
    rmSync(project.commit().path('helpers.ts'))
    project.write({ 'cart.ts': 'export const total = (rows) => rows.reduce((sum, { qty }) => sum + qty, 0)' })
    expect(await answer(project)).toBe(reduced)
  })

  test('names a built folder, and shows how the test fails there', async () => {
    const project = jest()
      .write({ '.gitignore': 'node_modules\ndist' })
      .regress(files('src/cart.js', 'dist/cart.js'))
    project.write({ 'dist/cart.js': project.read('src/cart.js') })
    expect(await answer(project)).toMatch(
      /on HEAD the test fails too \(.*toBe.*\), and the test loads dist, which git ignores/,
    )
  })

  test('names a dependency that has changed', async () => {
    const lock = '{ "packages": { "node_modules/money": {\n  "version": "«1.2.0¦2.0.0»" } } }'
    const [[source, text], test] = Object.entries(files())
    const project = jest().regress({
      [source]: text.replace(/«.*»/, '>'),
      [test[0]]: test[1],
      'package-lock.json': lock,
    })
    expect(await answer(project)).toContain('(money from 1.2.0 to 2.0.0)')
  })

  test.runIf(isFullRun)("names a file that a partial clone lacks, and git's own refusal", async () => {
    const origin = jest().regress(files()).commit()
    origin.git('config', 'uploadpack.allowFilter', 'true')
    const project = jest()
    const clone = ['clone', '--quiet', '--filter=blob:none', `file://${origin.root}`, 'clone']
    execFileSync('git', clone, { cwd: project.root, env: cleanEnvironment() })
    const cwd = project.path('clone')
    expect(await answer(project, { cwd })).toContain(
      'this partial clone lacks src/cart.js as it was on HEAD~1',
    )
    const env = {
      GIT_TEST_ASSUME_DIFFERENT_OWNER: '1',
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
    }
    expect(await answer(project, { cwd, env })).toContain(
      'git refuses to read the repository: fatal: detected dubious',
    )
  })
})

describe('set-ups', () => {
  const files = {
    'src/check.js':
      "export function check(numbers) { if (numbers.includes(13) && numbers.includes(7)) throw new Error('unlucky') }",
    'red.test.js': `import { check } from './src/check.js'
      test('red', () => { check([1, 2, 3, 7, 10, 13, 17, 19]) })`,
  }

  test.each(someOf(runners, 'jest-30'))(
    'a stored result is searched again once the code has changed: %s',
    async (runner) => {
      const project = new Project(runner).configure(plain).write(files)
      expect(gist((await project.run()).messages.red)).toBe('[7, 13]')
      project.write({ 'src/check.js': files['src/check.js'].replace(' && numbers.includes(7)', '') })
      expect(gist((await project.run()).messages.red)).toBe('[13]')
    },
  )

  test('a browser project beside, a provided Map, a long temporary path and a TypeScript setup module', async () => {
    const project = new Project('vitest-4').write({
      ...files,
      'global.js': "export default (project) => { project.provide('codes', new Map([['a', 1n]])) }",
      'hooks.ts':
        'enum Kind { Plain = "Error" }\nexport const sameFailure = (error: Error) => error.name === Kind.Plain',
      'vitest.config.mjs': `import { boildown } from 'boildown/vitest'
        const provider = { name: 'playwright', options: {}, serverFactory() { throw new Error('the browser was started') } }
        const web = { name: 'web', include: ['none'], browser: { enabled: true, provider, instances: [{ browser: 'chromium' }] } }
        const unit = { name: 'unit', globals: true, globalSetup: './global.js' }
        export default { plugins: [boildown({ setup: './hooks.ts', generalize: false })], test: { projects: [{ test: unit }, { test: web }] } }`,
    })
    const long = `${'long-name-'.repeat(11)}/.keep`
    const env = { TMPDIR: project.write({ [long]: '' }).path(long, '..') }
    expect(gist((await project.run(['--project=unit'], { env })).messages.red)).toBe('[7, 13]')
  })

  test('viteModuleRunner: false gets one warning', async () => {
    const project = new Project('vitest-5').configure(plain, { experimental: { viteModuleRunner: false } })
    const { output } = await project.write({ ...files, 'package.json': '{ "type": "module" }' }).run()
    expect(output.match(/boildown: .*/g)).toEqual([
      expect.stringContaining('viteModuleRunner: false is not supported'),
    ])
  })

  test.runIf(isFullRun)('beside a property of fast-check 3, a plain test is reduced', async () => {
    const project = new Project('jest-29')
      .configure(plain)
      .write(files)
      .write({
        'red.test.js': `import fc from 'fast-check'
        ${files['red.test.js']}
        test('property', () => { fc.assert(fc.property(fc.nat(), (each) => { check([each, 7, 13]) })) })`,
      })
    const { messages } = await project.run()
    expect([gist(messages.red), gist(messages.property)]).toEqual([
      '[7, 13]',
      expect.stringContaining('fast-check 4 or 5'),
    ])
  })
})
