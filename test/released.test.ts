/** What was written for version 0.1.0, or by it, still works. The fixtures and these expectations do not change. */
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { cli, folderWith, lines, sh } from './support/cli.ts'
import { cleanEnvironment, gist, Project, repository, runners, section, someOf } from './support/project.ts'
import { resultsIn } from './support/results.ts'

function node(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env: cleanEnvironment() })
  return [status, `${stdout}${stderr}`]
}

test('a program compiles and runs', () => {
  const project = new Project('vitest-4', 'released')
  const compilerOptions = {
    strict: true,
    module: 'node16',
    target: 'es2022',
    types: ['node'],
    typeRoots: [join(repository, 'node_modules/@types')],
    skipLibCheck: true,
  }
  project.write({ 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['program.mts'] }) })
  expect(node(project.root, join(repository, 'node_modules/typescript/bin/tsc'))).toEqual([0, ''])
  expect(node(project.root, 'program.mjs')).toEqual([0, 'all held\n'])
})

describe('the command line', () => {
  const complain = sh('if grep -q "~" {}; then echo "Error: tilde" >&2; exit 1; fi')
  const input = { 'in.txt': lines(4, { 2: 'a ~ b' }) }

  test('prints the fields of --json', async () => {
    const flags = '--match tilde --unresolved invalid --format text --algorithm auto --jobs 2 --seed 1'
    const limits = '--time-limit 10m --max-runs 500 --out small.txt'
    const folder = folderWith(input)
    const number = expect.any(Number)
    expect(await folder.json('in.txt', ...`${flags} ${limits}`.split(' '), ...complain)).toMatchObject({
      file: 'in.txt',
      out: 'small.txt',
      encoding: 'UTF-8',
      minimal: '~',
      failure: { status: 1, signal: null, timedOut: false, message: 'Error: tilde' },
      pattern: expect.stringContaining('~'),
      allowsMore: false,
      samples: { run: number, failed: number },
      passes: expect.any(String),
      keptFrom: [expect.stringContaining('3')],
      sizeBefore: 27,
      sizeAfter: 1,
      runs: number,
      milliseconds: number,
      complete: true,
    })
    expect(folder.read('small.txt')).toBe('~')
    expect(await folder.json('in.txt', '--max-runs', '3', ...complain)).toMatchObject({
      out: 'in.reduced.txt',
      complete: false,
      stoppedBy: 'maxRuns',
    })
  })

  test('takes a script, a grammar and the short flags', async () => {
    const folder = folderWith({
      'in.txt': 'a,(~),a',
      'list.json': JSON.stringify({ '<start>': ['<item>', '<item>,<start>'], '<item>': ['a', '(~)'] }),
      'test.sh': '#!/bin/sh\ngrep -q "~" "$1"',
    })
    const flags = 'in.txt --interesting ./test.sh --grammar list.json --no-generalize -j 1 -o small.txt'
    expect((await folder.run(...flags.split(' '))).status).toBe(0)
    expect(folder.read('small.txt')).toBe('(~)')
  })

  test.each([
    ['-h', /Usage:/],
    ['--help', /Usage:/],
    ['-v', /\d+\.\d+\.\d+/],
    ['--version', /\d+\.\d+\.\d+/],
  ])('answers %s', (flag, answer) =>
    expect(node(repository, cli, flag)).toEqual([0, expect.stringMatching(answer)]),
  )
})

const stored = join(repository, 'test/fixtures/stored/released')

test('`boildown report` opens the folder', () => {
  const folder = folderWith({})
  const [status, output] = node(folder.root, cli, 'report', stored, '--out', 'all')
  expect([status, output]).toEqual([
    0,
    expect.stringMatching(/^boildown: 4 failures boil down to 4 causes\n/),
  ])
  expect(folder.read('all/report.html')).toContain('leave it')
})

describe.each(someOf(runners, 'jest-30'))('%s, with every option, on the folder', (runner) => {
  let project
  let messages
  let statuses
  let output
  beforeAll(async () => {
    project = new Project(runner, 'released')
    project.configure(JSON.parse(project.read('options.json'))).commit()
    project.write({ 'src/price.js': project.read('src/price.js').replace('>= 10', '> 10') })
    cpSync(stored, project.path('.boildown'), { recursive: true })
    ;({ messages, statuses, output } = await project.run([], { env: { LATER: 'yes' } }))
  })

  test.each([
    ['value', '{ items: [{ qty: -1 }] }'],
    ['text', '~'],
    ['baseline', '[{ qty: 10 }]'],
  ])('opens the result of: %s, and comes to the same input', (title, minimal) => {
    expect(gist(messages[title])).toBe(minimal)
    expect(output).not.toContain('.aside')
  })

  test('runs the counterexample of a property that is now green', () => {
    expect(statuses.property).toBe('passed')
    expect(output).toMatch(/Minimal input:\s+\[900\][\s\S]*This counterexample is from an earlier run/)
  })

  test('starts a new failure from the stored cause', () => {
    expect(section(messages['same cause'], 'Pattern')).toContain('{ items: [{ qty: <number < 0> }] }')
    const { internal } = resultsIn(project).find(({ test }) => test.name === 'same cause')
    expect(internal.memo.precedents).toHaveLength(1)
  })

  test('leaves out the excluded file', () => expect(gist(messages.excluded)).toBeUndefined())

  test('keeps every file', () =>
    expect(readdirSync(project.path('.boildown'))).toEqual(expect.arrayContaining(readdirSync(stored))))
})
