import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { digest } from '@boildown/formats'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { publish, publishData, removePage, saverFor } from '../src/index.ts'
import { resultWith } from './results.ts'

let folder
const plain = { color: false }
const read = (name) => readFileSync(join(folder, name), 'utf8')
const overviewOf = (...causes) => ({ causes, unreduced: [] })

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'boildown-publish-'))
  vi.stubEnv('GITHUB_STEP_SUMMARY', join(folder, 'job.md'))
})

afterEach(() => {
  rmSync(folder, { recursive: true })
  vi.unstubAllEnvs()
})

test("a test's text stays text in the terminal and in the job summary", () => {
  const text = '````\n<img src=x>\n::error::x\u001b[2J'
  const summary = publish(
    overviewOf([resultWith({ name: text, minimal: text }), resultWith({ minimal: 'x' })]),
    folder,
    plain,
  )
  expect(summary).not.toMatch(/^\s*::/m)
  expect(summary).not.toContain('\u001b')
  expect(read('job.md')).toMatch(
    /^\n### boildown: 2 failures boil down to 1 cause\n\n`{5}text\n[\s\S]*<img[\s\S]*\n`{5}\n$/,
  )
})

test('a long list of causes or tests is cut in the terminal, and whole on the page', () => {
  const many = Array.from({ length: 12 }, (_, index) =>
    resultWith({ name: `case ${index}`, minimal: `${index}` }),
  )
  const summary = publish(overviewOf(many, ...many.map((each) => [each])), folder, plain)
  expect(summary).toMatch(/case 4\n +and 7 more\n[\s\S]*\n10\. [\s\S]*\nand 3 more causes\n/)
  expect(read('report.html').match(/case 11/g)).toHaveLength(2)
})

test("a report.html of the user's is neither replaced nor removed", () => {
  writeFileSync(join(folder, 'report.html'), 'mine')
  expect(publish(overviewOf([resultWith({ minimal: 'x' })]), folder, plain)).toMatch(
    /not written: .* a file of yours/,
  )
  removePage(folder)
  expect(read('report.html')).toBe('mine')
})

test("the oldest saved files go, an earlier version's too, but never one of the user's with a name like theirs", () => {
  const save = saverFor(folder, 'a test')
  const earlier = `${digest('earlier')}.js`
  const files = { '0123456789ab.js': 'a chunk', 'chunk-01234567.js': 'a chunk', [earlier]: 'earlier' }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  for (const path of [...Object.keys(files).map((name) => join(folder, name)), save('oldest', 'js', 'input')])
    utimesSync(path, 1, 1)
  for (let count = 0; count < 205; count++) save(`${count}`, 'js', 'input')
  const contents = readdirSync(folder).map(read)
  expect(contents).toHaveLength(202)
  expect(contents.filter((content) => Number.isNaN(Number(content)))).toEqual(['a chunk', 'a chunk'])
})

test('the page marks where two long results differ, and nothing in an input that plays no part', () => {
  const row = (word) => `${Array.from({ length: 40 }, (_, index) => index).join(', ')}, ${word}.`
  const result = resultWith({
    minimal: 'x',
    baseline: { revision: 'HEAD', before: row('old'), now: row('new') },
  })
  result.report.inputs.push({ ...result.report.inputs[0], name: 'tags', minimal: '', isEmptied: true })
  result.originals = [
    ['a', 'x'],
    ['', 'every tag'],
  ]
  publish(overviewOf([result]), folder, plain)
  expect(read('report.html').match(/(?<=<mark>).*?(?=<)/g)).toEqual(['old', 'new', 'x'])
})

describe('a run with a change, an earlier test and a failure that was not reduced', () => {
  const hunk = { file: 'src/cart.js', line: 14, lines: ['- qty += more', '+ qty = more'], focus: 1 }
  const change = { revision: 'HEAD', total: 23, hunks: [hunk] }
  const earlierTests = { tests: [{ file: 'b.test.js', name: 'finds the cheapest' }] }
  const overview = {
    causes: [
      [resultWith({ name: 'adds twice', minimal: '~', regressionTest: 'test()', change })],
      [resultWith({ name: 'lists', minimal: '', inputs: [], earlierTests })],
    ],
    unreduced: [{ test: { file: 'c.test.js', name: 'waits', index: 0 }, reason: 'the test timed out.' }],
  }

  test('has them in its summary and on its page', () => {
    const summary = publish(overview, folder, { color: false, standsAlone: true })
    expect(summary).toMatch(/^boildown: 2 of 3 failures boil down to 2 causes\n/)
    expect(summary).toMatch(/Change: +src\/cart.js:14 \(1 of 23 hunks since HEAD\)\n +- qty \+= more\n/)
    expect(summary).toMatch(/Only after: +b.test.js > finds the cheapest\n/)
    expect(summary).toContain('Not reduced\n  c.test.js > waits\n    the test timed out.\n')
    for (const part of [
      '<ins>+ qty = more</ins>',
      'b.test.js &gt; finds the cheapest',
      'The test timed out.',
    ])
      expect(read('report.html')).toContain(part)
  })

  test('gives an agent a line for each cause, and the test to keep', () => {
    expect(publish(overview, folder, { color: false, isBrief: true }).split('\n').slice(1)).toEqual([
      '1. The change at src/cart.js:14 (1 test)',
      expect.stringMatching(/^ {2}Test to keep: .*keep-adds-twice-\w{8}\.js, to paste into a.test.js$/),
      '2. What finds the cheapest leaves behind (1 test)',
    ])
  })

  test('gives a tool the same as data', () => {
    const data = JSON.parse(JSON.stringify(publishData(overview, folder).data))
    expect(data).toMatchObject({
      failures: 3,
      causes: [
        {
          tests: [{ file: 'a.test.js', name: 'adds twice' }],
          inputs: [{ name: 'input', minimal: '~' }],
          change: { hunks: [{ file: 'src/cart.js', line: 14 }] },
        },
        { inputs: [], earlierTests },
      ],
      page: join(folder, 'report.html'),
    })
    expect(data.notReduced).toEqual([{ file: 'c.test.js', name: 'waits', reason: 'the test timed out.' }])
    expect(readFileSync(data.causes[0].inputFiles[0], 'utf8')).toBe('~')
  })
})
