import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { modulesOf, node24 } from '../../../test/support/user-project.mjs'
import { guardedProject } from './guarded-project.ts'

const sql = (open) => `async (path, more = '') => {
  const db = ${open}
  db.exec('create table if not exists t (x); insert into t values (1); ' + more)
  db.close()
}`

/** Each writes a row into the database at `path`. */
const writers = {
  'better-sqlite3': sql(`new (require('better-sqlite3'))(path)`),
  libsql: sql(`new (require('libsql'))(path)`),
  'node:sqlite': sql(`new (require('node:sqlite').DatabaseSync)(path)`),
  lmdb: `async (path) => { const db = require('lmdb').open(path); await db.put('x', 1); await db.close() }`,
  'classic-level': `async (path) => {
    const db = new (require('classic-level').ClassicLevel)(path)
    await db.open()
    await db.put('x', '1')
    await db.close()
  }`,
}

const environment = { node: node24, NODE_PATH: modulesOf('addons') }

/** Gives `done` or `blocked` for each list of arguments. */
async function write({ run }, name, calls, more = {}) {
  const script = `
    const write = ${writers[name]}
    const outcome = (error) => /boildown blocked/.test(error.message + error.cause?.message) ? 'blocked' : error.stack
    for (const args of ${JSON.stringify(calls)}) console.log(await write(...args).then(() => 'done', outcome))`
  const { stdout } = await run(['-e', `(async () => { ${script} })()`], { ...environment, ...more })
  return stdout.trim().split('\n')
}

test.each(Object.keys(writers))('%s writes to a scratch database, and to none from before', async (name) => {
  const project = guardedProject()
  expect(await write(project, name, [['data']], { NODE_OPTIONS: '' })).toEqual(['done'])
  fs.symlinkSync('data', join(project.root, 'link'))
  const before = project.snapshot()
  const outcomes = await write(project, name, [['data'], ['link'], ['scratch'], ['scratch']])
  expect(outcomes).toEqual(['blocked', 'blocked', 'done', 'done'])
  project.removeScratch()
  expect(project.snapshot()).toEqual(before)
})

test.each(['better-sqlite3', 'libsql', 'node:sqlite'])(
  '%s works in memory, and opens no file from SQL',
  async (name) => {
    const project = guardedProject()
    const before = project.snapshot()
    const statements = [
      "insert into t values ('; attach')",
      "/* first */ ATTACH 'old' || '.db' as old; create table old.t (x)",
      "vacuum into 'old.db'",
    ]
    const calls = statements.map((statement) => [':memory:', statement])
    expect(await write(project, name, calls)).toEqual(['done', 'blocked', 'blocked'])
    expect(project.snapshot()).toEqual(before)
  },
)

test.each([
  [[], 'loading the native add-on unheard-of, which is not in trustedAddons'],
  [['unheard-of'], 'loaded'],
])('with trustedAddons %j, an unknown add-on gives: %s', async (trustedAddons, outcome) => {
  const { root, run } = guardedProject({ trustedAddons })
  const known = await run(
    ['-p', `require('classic-level'), Object.keys(require.cache).find((file) => file.endsWith('.node'))`],
    environment,
  )
  fs.copyFileSync(known.stdout.trim(), join(root, 'old/addon.node'))
  fs.writeFileSync(join(root, 'old/package.json'), '{ "name": "unheard-of" }')
  const script = `try { require('./old/addon.node'); console.log('loaded') } catch ({ message }) { console.log(message) }`
  expect((await run(['-e', script], environment)).stdout).toContain(outcome)
})
