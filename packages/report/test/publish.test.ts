import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { publish, removePage, saveOutput } from '../src/index.ts'
import { resultWith } from './results.ts'

let folder
const read = (name) => readFileSync(join(folder, name), 'utf8')
const overviewOf = (...causes) => ({ causes, unexplained: 0 })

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
    false,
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
  const summary = publish(overviewOf(many, ...many.map((each) => [each])), folder, false)
  expect(summary).toMatch(/case 4\n +and 7 more\n[\s\S]*\n10\. [\s\S]*\nand 3 more causes\n/)
  expect(read('report.html').match(/case 11/g)).toHaveLength(2)
})

test("a report.html of the user's is neither replaced nor removed", () => {
  writeFileSync(join(folder, 'report.html'), 'mine')
  expect(publish(overviewOf([resultWith({ minimal: 'x' })]), folder, false)).toMatch(
    /not written: .* a file of yours/,
  )
  removePage(folder)
  expect(read('report.html')).toBe('mine')
})

test("the oldest saved files go, but never one of the user's with a name like theirs", () => {
  writeFileSync(join(folder, '0123456789ab.js'), 'a chunk of a bundle')
  for (const path of [join(folder, '0123456789ab.js'), saveOutput(folder, 'oldest', 'js')])
    utimesSync(path, 1, 1)
  for (let count = 0; count < 205; count++) saveOutput(folder, `${count}`, 'js')
  const contents = readdirSync(folder).map(read)
  expect([contents.length, contents.includes('oldest'), contents.includes('a chunk of a bundle')]).toEqual([
    201,
    false,
    true,
  ])
})
