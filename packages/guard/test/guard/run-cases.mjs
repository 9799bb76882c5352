// Runs every case under the guard and prints what went wrong, by title.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { allowed, blocked, outside } from './cases.mjs'

const [bundle, journal] = process.argv.slice(2)
const require = createRequire(import.meta.url)
const root = process.cwd()
const { installGuard } = require(bundle)
const guard = installGuard({ root, writable: [outside.writable], journal })
const fs = require('node:fs')

async function expectBlocked(run, phrase) {
  await assert.rejects(async () => run(guard), /boildown blocked/)
  const [first] = guard.takeBlocked()
  assert[typeof phrase === 'string' ? 'equal' : 'match'](first, phrase)
}

async function expectAllowed(run) {
  await run(guard)
  assert.deepEqual(guard.takeBlocked(), [])
}

function expectOneGuard() {
  delete require.cache[bundle]
  assert.equal(require(bundle).installGuard({ root, writable: [root] }), guard)
}

const problems = {}
for (const [title, run, phrase] of [...blocked, ...allowed, ['a second copy', expectOneGuard]]) {
  await (phrase ? expectBlocked(run, phrase) : expectAllowed(run)).catch((error) => {
    problems[title] = error.stack
  })
  guard.takeBlocked()
  process.chdir(root)
  // These names are used again. Everything else is left for `removeScratch`.
  for (const name of ['a', 'new']) guard.exempt(() => fs.rmSync(name, { recursive: true, force: true }))
}
fs.writeSync(1, JSON.stringify(problems))
process.exit()
