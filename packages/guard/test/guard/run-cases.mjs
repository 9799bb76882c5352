// Runs every case under the guard and prints what went wrong, by title.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { allowed, blocked } from './cases.mjs'

const root = process.cwd()
const guard = globalThis[Symbol.for('boildown.guard')]
guard.enter('search')

async function expectBlocked(run, phrase) {
  await assert.rejects(async () => run(guard), /boildown blocked/)
  const [first] = guard.takeBlocked()
  assert[typeof phrase === 'string' ? 'equal' : 'match'](first, phrase)
}

async function expectAllowed(run) {
  await run(guard)
  assert.deepEqual(guard.takeBlocked(), [])
}

const problems = {}
for (const [title, run, phrase] of [...blocked, ...allowed]) {
  await (phrase ? expectBlocked(run, phrase) : expectAllowed(run)).catch((error) => {
    problems[title] = error.stack
  })
  guard.takeBlocked()
  process.chdir(root)
  // These names are used again. Everything else is left for the journal.
  for (const name of ['a', 'new']) guard.exempt(() => fs.rmSync(name, { recursive: true, force: true }))
}
fs.writeSync(1, JSON.stringify(problems))
process.exit()
