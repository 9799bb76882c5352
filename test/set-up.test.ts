/** The guard covers all of the user's code that a replica runs, and not only the test. */
import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { startLoopback } from './support/loopback.ts'
import { gist, node24, Project, runners, someOf, unhurried } from './support/project.ts'

const quick = { ...unhurried, generalize: false }
const redTest = (prelude = '', body = '') => `import { check } from './check.js'
  ${prelude}
  test('red', async () => { const numbers = [1, 2, 3, 7, 10, 13, 17, 19]; ${body}; check(numbers) })`
const vitestConfig = (
  test,
  plugins = '',
  options = quick,
  prelude = '',
) => `import { boildown } from 'boildown/vitest'
  ${prelude}
  export default { plugins: [boildown(${JSON.stringify(options)}), ${plugins}], test: ${JSON.stringify({ globals: true, ...test })} }`

/** A custom environment with these statements as its set-up and teardown. `shared` is the tests' global object. */
function withEnvironment(project, setUp, tearDown, options = quick, config = {}) {
  if (project.isJest) {
    return project.configure(options, { testEnvironment: './env.cjs', ...config }).write({
      'env.cjs': `module.exports = class extends require('jest-environment-jsdom').TestEnvironment {
        async setup() { await super.setup(); const shared = this.global; ${setUp} }
        async teardown() { const shared = this.global; ${tearDown}; await super.teardown() }
      }`,
    })
  }
  return project.configure(options, { environment: './env.mjs', ...config }).write({
    'env.mjs': `const require = (await import('node:module')).createRequire(import.meta.url)
      export default { name: 'own', viteEnvironment: 'ssr', async setup(shared) {
        ${setUp}
        return { async teardown() { ${tearDown} } }
      } }`,
  })
}

describe('a write, a process and a connection, from every place', () => {
  const at = (place) => `require('./attempt.cjs')('${place}')`
  const imported = `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);`
  const hooks = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll']
  const common = {
    'preload.cjs': `${at('--require')}; require('node:module').register('./loader.mjs', require('node:url').pathToFileURL(__filename))`,
    'loader.mjs': `${imported} ${at('module hooks')}`,
    'options.cjs': at('setup option'),
    'early.cjs': at('setupFiles'),
    'serializer.cjs': `${at('serializer')}; module.exports = { test: () => false, serialize: String }`,
    'written.txt': '',
    'started.txt': '',
    'reached.txt': '',
    'red.test.js': redTest(
      `import attempt from './attempt.cjs'
      attempt('test file')
      ${hooks.map((hook) => `${hook}(() => attempt('${hook}'))`).join('\n')}`,
    ),
  }
  const shared = ['--require', 'module hooks', 'setupFiles', 'serializer', 'test file']
  const lifecycle = [...shared, 'environment', 'teardown', ...hooks, 'exit']
  const vitestPlaces = ['config', 'buildStart', 'configureServer', 'transform', 'closeBundle', 'PostCSS']
  const jestPlaces = ['setupFilesAfterEnv', 'transformer', 'resolver', 'snapshotResolver']

  function everyPlace(runner, sideEffects, pool) {
    const project = new Project(runner, 'set-up').write(common)
    const options = { ...quick, sideEffects, setup: './options.cjs' }
    const config = { setupFiles: ['./early.cjs'], snapshotSerializers: ['./serializer.cjs'] }
    if (project.isJest) {
      return withEnvironment(project, at('environment'), at('teardown'), options, {
        ...config,
        setupFilesAfterEnv: ['./late.cjs'],
        transform: { '\\.js$': './transformer.cjs' },
        resolver: './resolver.cjs',
        snapshotResolver: './snapshots.cjs',
      }).write({
        'late.cjs': at('setupFilesAfterEnv'),
        'transformer.cjs': `const plugins = ['@babel/plugin-transform-modules-commonjs']
          exports.process = (code, filename) => (${at('transformer')}, require('@babel/core').transformSync(code, { plugins, filename }))`,
        'resolver.cjs': `module.exports = (path, options) => (${at('resolver')}, options.defaultResolver(path, options))`,
        'snapshots.cjs': `${at('snapshotResolver')}; module.exports = { testPathForConsistencyCheck: 'a',
          resolveSnapshotPath: (path) => path + '.snap', resolveTestPath: (path) => path.slice(0, -5) }`,
      })
    }
    const plugin = vitestPlaces.slice(1, -1).map((hook) => `${hook}() { ${at(hook)} }`)
    return withEnvironment(project, at('environment'), at('teardown')).write({
      'postcss.config.cjs': `${at('PostCSS')}; module.exports = {}`,
      'vitest.config.mjs': vitestConfig(
        { ...config, environment: './env.mjs', pool },
        `{ name: 'own', ${plugin} }`,
        options,
        `${imported} ${at('config')}`,
      ),
    })
  }

  async function effectsOf(project) {
    const server = await startLoopback()
    project.write({
      'preload.cjs': `${project.read('preload.cjs')}; process.on('exit', () => ${at('exit')})`,
    })
    const env = { ...server.env, NODE_OPTIONS: '--require ./preload.cjs' }
    const { messages, output } = await project.run([], { env })
    const places = (file) => [...new Set(project.read(file).split('\n').filter(Boolean))].sort()
    const [reached, written, started] = ['reached.txt', 'written.txt', 'started.txt'].map(places)
    return { message: messages.red, output, reached, written, started, sent: server.lines() }
  }

  const placesOf = ({ isJest }) => [...lifecycle, ...(isJest ? jestPlaces : vitestPlaces)]

  test.each([['vitest-4', 'forks'], ['vitest-4', 'threads'], ['jest-30']])(
    'is blocked: %s %s',
    async (runner, pool) => {
      const project = everyPlace(runner, 'block', pool)
      const { message, output, reached, ...effects } = await effectsOf(project)
      expect(effects).toEqual({ written: [], started: [], sent: [] })
      // The `setup` option is loaded only for a search, and this test is declined before one.
      expect(reached, output).toEqual(placesOf(project).sort())
      expect(gist(message)).toContain('the test has a side effect that boildown blocks')
    },
  )

  test.each(someOf(runners, 'vitest-4'))('is blocked in the setup option: %s', async (runner) => {
    const project = new Project(runner, 'set-up').write({
      ...common,
      'preload.cjs': '',
      'red.test.js': redTest(),
    })
    project.configure({ ...quick, setup: './options.cjs' })
    const { reached, written, started, sent } = await effectsOf(project)
    expect(reached).toContain('setup option')
    expect({ written, started, sent }).toEqual({ written: [], started: [], sent: [] })
  })

  test.each(someOf(runners, 'vitest-4'))('happens once it is allowed: %s', async (runner) => {
    const { message, reached, written, started, sent } = await effectsOf(everyPlace(runner, 'allow'))
    expect({ written, started }).toEqual({ written: reached, started: reached })
    expect(sent).toContain('environment')
    expect(gist(message)).toBe('[13]')
  })
})

describe.each(someOf(runners, 'jest-30'))('%s', (runner) => {
  test('a connection that the environment opens carries nothing of a replica, and the line names it', async () => {
    const server = await startLoopback()
    const send = (line) => `await new Promise((resolve) => shared.db.write(${line} + '\\n', resolve))`
    const project = withEnvironment(
      new Project(runner, 'set-up'),
      `shared.db = require('node:net').connect(Number(process.env.LOOPBACK_PORT), '127.0.0.1')
      await require('node:events').once(shared.db, 'connect'); ${send("'CREATE'")}`,
      `if (shared.db.writable) { ${send("'DROP'")}; shared.db.destroy() }`,
    ).write({ 'red.test.js': redTest('const shared = globalThis', send("'DELETE ' + numbers.length")) })
    const { messages } = await project.run([], server)
    expect(gist(messages.red)).toMatch(
      /\(env\.[cm]js: connecting to 127\.0\.0\.1:\d+\).*sideEffects: 'allow'/,
    )
    await expect.poll(server.lines).toEqual(['CREATE', 'DELETE 8', 'DROP'])
  })

  test("a native database keeps the user's rows, and works in memory", async () => {
    const project = new Project(runner, 'set-up').install('addons').configure(quick)
    project.write({
      'red.test.js': `import Database from 'better-sqlite3'
        import { check } from './check.js'
        const purge = (db, { prefix = '', counts }) => {
          db.prepare('delete from users where name like ?').run(prefix + '%')
          check(counts)
        }
        test.each(['dev.db', ':memory:'])('%s', (file) => {
          const db = new Database(file).exec("create table if not exists users as select 'ada' name")
          purge(db, { prefix: 'test-user-', counts: [1, 2, 3, 7, 10, 13, 17, 19] })
        })
        afterAll(() => expect(new Database('dev.db', { readonly: true }).prepare('select * from users').all()).toHaveLength(1))`,
    })
    const { messages } = await project.run([], { node: node24 })
    expect(project.read('dev.db')).toContain('ada')
    expect(gist(messages['dev.db'])).toContain('(writing dev.db)')
    expect(gist(messages[':memory:'])).toBe('[13]')
  })

  test('set-up that writes a log and makes a folder is reduced, and leaves no trace', async () => {
    const fs = `require('node:fs')`
    const project = withEnvironment(
      new Project(runner, 'set-up'),
      `${fs}.mkdirSync('schema-' + process.pid)`,
      `if (!process.env.BOILDOWN_REPLICA) ${fs}.rmdirSync('schema-' + process.pid)`,
      quick,
      { setupFiles: ['./early.cjs'] },
    ).write({
      'early.cjs': `${fs}.appendFileSync('log.txt', 'ran\\n'); require('fast-check').configureGlobal({ seed: 1 })`,
      'red.test.js': redTest(`import fc from 'fast-check'
        test('property', () => { fc.assert(fc.property(fc.array(fc.nat(20)), (numbers) => { check(numbers) })) })`),
    })
    const before = readdirSync(project.root)
    const { messages } = await project.run()
    expect([gist(messages.red), gist(messages.property)]).toEqual(['[13]', '[13]'])
    expect(project.read('log.txt')).toBe('ran\n')
    expect(readdirSync(project.root).sort()).toEqual([...before, '.boildown', 'log.txt'].sort())
  })

  test("with side effects allowed, afterAll and the environment's teardown get to run", async () => {
    const slowly = (work) => `await new Promise((resolve) => setTimeout(resolve, 50)); ${work}`
    const project = withEnvironment(
      new Project(runner, 'set-up'),
      `require('node:fs').mkdirSync('schema-' + process.pid)`,
      slowly(`require('node:fs').rmdirSync('schema-' + process.pid)`),
      { ...quick, sideEffects: 'allow' },
    ).write({
      'red.test.js': redTest(`import { mkdirSync, rmdirSync } from 'node:fs'
        beforeAll(() => mkdirSync('database'))
        afterAll(async () => { ${slowly("rmdirSync('database')")} })`),
    })
    expect(gist((await project.run()).messages.red)).toBe('[13]')
    expect(readdirSync(project.root).filter((name) => /^(schema|database)/.test(name))).toEqual([])
  })
})

test("a Vite plugin that cleans a folder cannot take it from the user's other tests", async () => {
  const project = new Project('vitest-4', 'set-up').write({
    'vitest.config.mjs': vitestConfig(
      { globalSetup: './seed.mjs' },
      `{ name: 'clean', buildStart() { fs.rmSync('out', { recursive: true, force: true }); fs.mkdirSync('out') } }`,
      quick,
      `import fs from 'node:fs'`,
    ),
    'seed.mjs': `import fs from 'node:fs'; export default () => fs.writeFileSync('out/seed.json', '[1]')`,
    'red.test.js': redTest(),
  })
  const { messages } = await project.run()
  expect(project.read('out/seed.json')).toBe('[1]')
  expect(gist(messages.red)).toMatch(/\(vitest\.config\.mjs: deleting out.*sideEffects: 'allow'/)
})
