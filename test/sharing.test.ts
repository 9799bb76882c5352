import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { cli, folderWith } from './support/cli.ts'
import { patiently } from './support/processes.ts'
import { cleanEnvironment, isFullRun, Project, repository, runners, someOf } from './support/project.ts'
import { resultsIn, summaryOf } from './support/results.ts'

const report = (cwd, ...args) =>
  spawnSync(process.execPath, [cli, 'report', ...args], { cwd, env: cleanEnvironment(), encoding: 'utf8' })

function projectWith(runner, ...unwanted) {
  const project = new Project(runner, 'causes')
  for (const name of unwanted) rmSync(project.path(`test/${name}.test.js`))
  return project
}

describe.each(runners)('%s', (runner) => {
  test.runIf(isFullRun)('shards run at once, and `boildown report` merges what they found', async () => {
    const project = projectWith(runner, 'notes')
    const own = project.isJest ? [] : ['run', '--reporter=blob']
    const shards = [1, 2].map((index) => project.start([...own, `--shard=${index}/2`]))
    await Promise.all(shards.map(({ closed }) => closed))
    expect(shards.map(({ output }) => output.match(/boildown: (\d) failures boil/)[1]).sort()).toEqual([
      '2',
      '5',
    ])

    // As if each had run on a machine of its own, and the second had been run again on the first.
    cpSync(project.path('.boildown'), project.path('one'), { recursive: true })
    cpSync(project.path('.boildown'), project.path('two'), { recursive: true })
    for (const { test, path } of resultsIn(project, 'one'))
      if (test.name === 'counts labels') rmSync(project.path(path))
    for (const { test, path } of resultsIn(project, 'two'))
      if (test.file.includes('labels')) rmSync(project.path(path))
    const { status, stdout, stderr } = report(project.root, 'one', 'two', 'green', '--out', 'all')
    expect([status, stderr]).toEqual([0, 'boildown: green is not a folder. It is left out.\n'])
    expect(stdout).toMatch(/^boildown: 7 failures boil down to 2 causes\n[\s\S]*5 tests:[\s\S]*2 tests:/)
    expect(project.read('all/report.html')).toContain('7 failures boil down to 2 causes')

    if (project.isJest) return
    const merged = project.start(['run', '--merge-reports'])
    await merged.closed
    expect(merged.output.match(/^Minimal input:/gm)).toHaveLength(7)
    expect(resultsIn(project)).toHaveLength(7)
  })
})

test.each(someOf([...runners, 'jest-29'], 'jest-30'))(
  '%s: what is stored starts no run in watch mode',
  async (runner) => {
    const project = projectWith(runner, 'notes', 'labels', 'shipping')
    const watched = (title) => ({
      'test/watched.test.js': `import { checkNote } from '../src/shop.js'
      test('note', () => checkNote('const note = "leave it ~ at the door"; print(note);')) // ${title}`,
    })
    project.configure({ format: 'js' }).write(watched('first'))
    const run = project.start([project.isJest ? '--watchAll' : '--watch'])
    const count = (pattern) => run.output.match(pattern)?.length
    try {
      await expect.poll(() => summaryOf(run.output), patiently).toBeDefined()
      // A lone failure has been shown in full just above.
      expect(summaryOf(run.output)).toMatch(
        /^boildown: 1 failure boils down to 1 cause\n {2}Input file: .*\.js\n {2}Test to keep: .*\n {2}Page: .*$/,
      )
      // Long enough for a watcher to react. A slow one could only hide a fault.
      await setTimeout(1000)
      project.write(watched('second'))
      await expect.poll(() => count(/Page:/g), patiently).toBe(2)
      expect(count(/Tests:? +1 failed/g)).toBe(2)
    } finally {
      run.child.kill()
      await run.closed
    }
  },
)

test('a folder that cannot be written costs the files, and not the reports', async () => {
  const project = projectWith('vitest-4', 'notes', 'labels').write({ '.boildown': 'a file of mine' })
  const { status, output } = await project.run()
  expect(status).toBe(1)
  expect(output).toMatch(/results cannot be kept in \.boildown[\s\S]*2 causes[\s\S]*the page was not written/)
  expect(project.read('.boildown')).toBe('a file of mine')
})

describe('boildown report', () => {
  test('reads the files of version 1', () => {
    const { root } = folderWith({})
    const stored = `${repository}/test/fixtures/stored`
    const before = readdirSync(stored)
    const { stdout, stderr } = report(root, stored)
    expect(stderr).toBe('')
    expect(stdout).toMatch(/^boildown: 4 failures boil down to 3 causes\n/)
    for (const shown of ['{ items: [{ qty: <number < 0> }] }', "['||']", '[900]'])
      expect(stdout).toContain(shown)
    expect(readdirSync(stored)).toEqual(before)
  })

  test.each([
    [[], 3, '.boildown is not a folder'],
    [['--jason', '.'], 2, 'report takes folders'],
    [['nowhere'], 3, 'nowhere is not a folder'],
    [['.'], 0, 'hold no failures'],
  ])('with %j exits with %i', (args, expected, words) => {
    const { status, stdout, stderr } = report(folderWith({}).root, ...args)
    expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(words)])
  })
})
