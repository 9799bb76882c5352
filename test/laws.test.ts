/** What holds for every entry point, since one driver serves them all. */
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reduce, reduceGenerated, reduceOnFail } from '../packages/api/src/index.ts'
import { Project, repository, runners, section, someOf } from './support/project.ts'

const numbers = Array.from({ length: 200 }, (_, index) => (index % 50 === 25 ? 1000 + index : index))

/** Fails on two large numbers. With `once`, each input but the first fails only the first time it is seen. */
function check(list, seen, once) {
  const key = JSON.stringify(list)
  const isRepeat = once && seen.includes(key) && seen[0] !== key
  seen.push(key)
  if (list.filter((each) => each > 999).length > 1 && !isRepeat) throw new Error('two large numbers')
}

function fromReport(text, seen) {
  const minimal = section(text, 'Minimal input')
  const runs = Number(/ in (\d+) runs?/.exec(text)?.[1])
  return {
    seen,
    runs,
    isStopped: text.includes('stopped early'),
    minimal: minimal?.match(/\d+/g).map(Number),
    text,
  }
}

async function inProcess(start, once) {
  const seen = []
  const result = await start((list) => check(list, seen, once)).catch((error) => ({ error }))
  if (result.runs === undefined) return { seen, text: result.error.message }
  return { seen, runs: result.runs, isStopped: !result.complete, minimal: result.minimal.flat() }
}

const thrownResult = (work) =>
  Promise.resolve()
    .then(work)
    .catch((error) => (error.cause ?? error).boildown ?? { error: error.cause ?? error })

/** The same check in another process, where `seen` is a file. */
const checkSource = (once) => `const fs = require('node:fs')
  const seen = fs.readFileSync(__dirname + '/seen.txt', 'utf8').split('\\n').filter(Boolean)
  // A replica loads this again to run the test to keep, which is another test.
  const isSearch = process.env.BOILDOWN_REPLICA && seen.length === 0
  module.exports = (list) => {
    if (isSearch || process.argv[2]?.endsWith('list.json')) fs.appendFileSync(__dirname + '/seen.txt', JSON.stringify(list) + '\\n')
    ;(${check})(list, seen, ${once})
  }`
const seenIn = (project) => project.read('seen.txt').split('\n').filter(Boolean)

const plugin = (runner) => async (options, once) => {
  const project = new Project(runner).configure({ ...options, sideEffects: 'allow', baseline: false }).write({
    'seen.txt': '',
    'check.cjs': checkSource(once),
    'red.test.js': `import check from './check.cjs'
      test('red', () => { const list = ${JSON.stringify(numbers)}; check(list) })`,
  })
  return fromReport((await project.run()).messages.red, seenIn(project))
}

async function commandLine({ maxRuns }, once) {
  const project = new Project('jest-30')
  project.write({
    'seen.txt': '',
    'list.json': JSON.stringify(numbers),
    'check.cjs': checkSource(once),
    'main.cjs': `let list = []
      try { list = [JSON.parse(require('node:fs').readFileSync(process.argv[2], 'utf8'))].flat() } catch {}
      require(${JSON.stringify(project.path('check.cjs'))})(list)`,
  })
  const flags = ['--jobs=1', '--no-generalize', `--max-runs=${maxRuns}`]
  const args = [join(repository, 'bin/boildown.js'), 'list.json', ...flags, '--', 'node', 'main.cjs', '{}']
  const { stdout, stderr } = await promisify(execFile)('node', args, { cwd: project.root }).catch(
    (error) => error,
  )
  return fromReport(stdout + stderr, seenIn(project))
}

const entryPoints = {
  reduce: (options, once) => inProcess((body) => reduce(numbers, body, options), once),
  reduceGenerated: (options, once) => {
    const generate = (random) => Array.from({ length: random.int(0, 99) }, () => random.int(0, 2000))
    return inProcess((body) => reduceGenerated(generate, body, options), once)
  },
  wrapper: (options, once) =>
    inProcess((body) => thrownResult(() => reduceOnFail(body, options)(numbers)), once),
  async property(options, once) {
    const lists = fc.array(fc.nat(2000), { maxLength: 99, size: 'max' })
    const assert = (wrap) => (body) =>
      thrownResult(() => fc.assert(wrap(fc.property(lists, body)), { seed: 1 }))
    const alone = await inProcess(
      assert((property) => property),
      once,
    )
    const wrapped = await inProcess(
      assert((property) => reduceOnFail(property, options)),
      once,
    )
    // The runs of fast-check's own search and shrinker are not boildown's.
    return { ...wrapped, first: alone.seen[0], seen: wrapped.seen.slice(alone.seen.length) }
  },
  ...Object.fromEntries(someOf(runners, 'jest-30').map((runner) => [runner, plugin(runner)])),
  'command line': commandLine,
}

describe.each(Object.entries(entryPoints))('%s', (_, run) => {
  test('maxRuns counts every run of the test, and a stop gives the best so far, checked again', async () => {
    const { seen, runs, isStopped, minimal, text, first = seen[0] } = await run({ maxRuns: 9 }, false)
    expect({ seen: seen.length, runs, isStopped }, text).toEqual({ seen: 9, runs: 9, isStopped: true })
    expect(() => check(minimal, [])).toThrow()
    expect(JSON.stringify(minimal).length).toBeLessThan(first.length)
    expect(seen.at(-1)).toBe(JSON.stringify(minimal))
  })

  test('a result that does not fail again is not given', async () => {
    const { minimal, text } = await run({ maxRuns: 12 }, true)
    expect(minimal).toBeUndefined()
    expect(text).toMatch(/does not repeat|does not fail the same way|did not fail/)
  })
})
