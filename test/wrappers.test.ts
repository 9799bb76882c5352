import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { modulesOf, node24, repository, someOf } from './support/project.ts'

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'boildown-wrappers-')))

beforeAll(() => {
  const installed = join(scratch, 'node_modules/boildown')
  buildSync({
    entryPoints: [join(repository, 'packages/api/src/index.ts')],
    outfile: join(installed, 'index.js'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    define: { 'import.meta.filename': '__filename' },
  })
  symlinkSync(join(repository, 'node_modules'), join(installed, 'node_modules'))
  symlinkSync(join(repository, 'node_modules/fast-check'), join(scratch, 'node_modules/fast-check'))
})

afterAll(() => rmSync(scratch, { recursive: true }))

const everywhere = `
const assert = require('node:assert')
const { reduceOnFail } = require('boildown')
const numbers = Array.from({ length: 50 }, (_, index) => index)
const without7 = (list) => list.filter((n) => n !== 7)
function expand(list) {
  if (list.includes(7)) throw new RangeError('boom')
}
test('crash', () => reduceOnFail((list) => expand(list))(numbers))
test('assert', () => reduceOnFail(async (list) => assert.deepStrictEqual(without7(await list), list))(numbers))
test('frame', () => reduceOnFail((text) => assert.ok(!text.includes('at f (a.test.js:1:1)'), 'mine'))('x\\nat f (a.test.js:1:1)\\ny'))
`

const withExpect = `
const fc = require('fast-check')
test.each([[numbers]])('matcher', reduceOnFail((list) => { expect(without7(list)).toEqual(list) }))
test('helper', () => {
  function lacks7(list) { expect(list).not.toContain(7) }
  reduceOnFail((list) => {
    lacks7(list.length > 2 ? [] : list)
    lacks7(list)
  })(numbers)
})
test('snapshots', () => reduceOnFail((list) => {
  expect.assertions(2)
  expect(list.length).toMatchSnapshot()
  expect(list.length).toMatchInlineSnapshot()
  expand(list)
})(numbers))
test('slow', () => reduceOnFail(async (list) => {
  await new Promise((resolve) => setTimeout(resolve, 50))
  if (new Set(list).size > 40) throw new Error('slow boom')
})(numbers), 2000)
test('property', () => fc.assert(fc.property(fc.array(fc.nat(9)), reduceOnFail((list) => !list.includes(7))), { seed: 1 }))
test.each([[numbers]])('green', reduceOnFail((list) => { expect(list).toHaveLength(50) }))
`

const vitestOnly = `
test.extend({ seven: async ({}, use) => use(7) }).for([{ list: numbers }])('fixture', reduceOnFail(async ({ list }, { seven, expect, skip }) => {
  if (list.length === 0) skip()
  expect.soft(list.length).toBe(50)
  await expect(String(list.length)).toMatchFileSnapshot('length.txt')
  expect(list).not.toContain(seven)
}))
`

const jestOnly = `
test.each([[numbers]])('green done', reduceOnFail((list, done) => { setTimeout(done, 1) }))
test.each([[numbers]])('done', reduceOnFail((list, done) => { expand(list); done() }))
`

const inNode = `const { test } = require('node:test')${everywhere}`

const nodeSnapshots = `
test('snapshots', (t) => reduceOnFail((list, t) => {
  t.assert.snapshot(list.length)
  expand(list)
})(numbers, t))
`

const mismatch = `
const { reduceOnFail } = require('boildown')
test('mismatch', () => reduceOnFail((list) => { expect(list.length).toMatchInlineSnapshot('1') })([1, 2, 3]))
`

function run(node, args, source) {
  const cwd = mkdtempSync(join(scratch, 'project-'))
  writeFileSync(join(cwd, 'package.json'), '{}')
  writeFileSync(join(cwd, 'a.test.js'), source)
  const env = { PATH: process.env.PATH, NO_COLOR: '1' }
  const { stdout, stderr } = spawnSync(node, args, { cwd, env, encoding: 'utf8' })
  return { output: stdout + stderr, read: (file) => readFileSync(join(cwd, file), 'utf8') }
}

const count = (text, piece) => text.split(piece).length - 1
/** Vitest 3 and node:test print every error twice: as it happens, and under this heading. */
const details = (output) => output.split(/Failed Tests|failing tests:/).at(-1)
const minimal = (text) => /Minimal input:\n\s*(.*)/.exec(text)?.[1]

const vitest = (name) => [join(modulesOf(name), 'vitest/vitest.mjs'), 'run', '--globals']
const jest = (name) => [join(modulesOf(name), 'jest/bin/jest.js')]
const vitestReporters = [
  '--reporter=default',
  '--reporter=json',
  '--reporter=junit',
  '--outputFile.json=out.json',
  '--outputFile.junit=out.xml',
]
const jestReporters = ['--json', '--outputFile=out.json']

describe.each(
  someOf(
    [
      ['vitest-3', process.execPath],
      ['vitest-4', process.execPath],
      ['vitest-5', node24],
      ['jest-29', process.execPath],
      ['jest-30', process.execPath],
    ],
    'vitest-5',
    'jest-30',
  ),
)('reduceOnFail in %s', (name, node) => {
  const isJest = name.startsWith('jest')
  const command = isJest ? jest(name) : vitest(name)

  test('reports each failure once, and leaves the run as it was', () => {
    const source = everywhere + withExpect + (isJest ? jestOnly : vitestOnly)
    const { output, read } = run(
      node,
      [...command, ...(isJest ? jestReporters : vitestReporters), '-u'],
      source,
    )
    const results = JSON.parse(read('out.json')).testResults[0].assertionResults
    expect(results).toHaveLength(isJest ? 11 : 10)
    const failures = Object.fromEntries(
      results.map(({ title, failureMessages }) => [title, failureMessages.join('\n')]),
    )

    for (const { title, status, failureMessages } of results) {
      const isGreen = title.startsWith('green')
      expect([title, status, failureMessages.length]).toEqual([
        title,
        isGreen ? 'passed' : 'failed',
        isGreen ? 0 : 1,
      ])
    }
    for (const title of ['crash', 'assert', 'matcher', 'snapshots', 'property']) {
      expect([title, minimal(failures[title]), count(failures[title], 'boildown: ')]).toEqual([
        title,
        '[7]',
        1,
      ])
    }
    expect(JSON.parse(minimal(failures.helper))).toHaveLength(3)
    expect(output).toContain('arbitraries cannot generate')
    expect(minimal(failures.frame)).toBe('⟨a⟩t f (a.test.js:1:1)')
    // On a machine too busy to search, the test's own error must still be what is shown.
    expect(failures.slow).toMatch(/slow boom\n\nboildown: .*time-out/)

    const reports = count(details(output), 'Minimal input:') + count(details(output), 'not reduced:')
    expect(reports).toBe(results.filter(({ status }) => status === 'failed').length)
    expect(failures.crash).not.toContain('Fails with:')
    expect(output).not.toMatch(/a\.test\.js:1:1$|> +1 \|/m)

    expect(read('__snapshots__/a.test.js.snap').match(/^exports.*/gm)).toEqual([
      'exports[`snapshots 1`] = `50`;',
    ])
    expect(read('a.test.js')).toBe(source.replace('toMatchInlineSnapshot()', 'toMatchInlineSnapshot(`50`)'))
    if (isJest) {
      expect(failures.done).toContain('not reduced: a test that takes a done callback')
    } else {
      expect(minimal(failures.fixture)).toBe('{ list: [7] }')
      expect(read('length.txt')).toBe('50')
      expect(read('out.xml')).toContain('Minimal input:')
    }
  })

  test('declines a snapshot that differs', () => {
    const { output } = run(node, command, mismatch)
    expect(count(details(output), 'boildown: not reduced: a snapshot is a fixed expectation')).toBe(1)
  })
})

describe('reduceOnFail in node:test', () => {
  test.each([process.execPath, node24])('reports each failure once (%#)', (node) => {
    const { output } = run(node, ['--test', '--test-reporter=spec'], inNode)
    const summary = details(output)
    expect(summary.split('✖').slice(1).map(minimal)).toEqual(['[7]', '[7]', '⟨a⟩t f (a.test.js:1:1)'])
    expect(count(summary, 'Minimal input:')).toBe(3)
  })

  test('writes no candidate into a snapshot', () => {
    const { output, read } = run(node24, ['--test', '--test-update-snapshots'], inNode + nodeSnapshots)
    expect(minimal(output)).toBe('[7]')
    expect(read('a.test.js.snapshot').trim()).toBe('exports[`snapshots 1`] = `\n50\n`;')
  })
})
