import { readdirSync, rmSync, statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { patiently, watchProcesses } from './support/processes.ts'
import { gist, isFullRun, Project, runners } from './support/project.ts'

/** All that a run leaves for the user, apart from boildown's own text. */
async function outcomeOf(runner, options, args) {
  const project = new Project(runner, 'mixed').configure(options)
  const { status, statuses, messages, output } = await project.run(args)
  const files = ['src', 'test', 'coverage']
    .filter((folder) => readdirSync(project.root).includes(folder))
    .flatMap((folder) =>
      readdirSync(project.path(folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => statSync(project.path(file)).isFile())
  const contents = files.map((file) => [file, project.read(file).replaceAll(project.root, '')])
  const errors = Object.entries(messages).map(([title, message]) => [title, message.split('\n')[0]])
  const logged = output
    .match(/^\s*words of \d+ characters$/gm)
    ?.map((line) => line.trim())
    .sort()
  return {
    messages,
    same: {
      status,
      statuses,
      logged,
      errors: Object.fromEntries(errors),
      files: Object.fromEntries(contents),
    },
  }
}

describe.each(runners)('%s', (runner) => {
  const isJest = runner.startsWith('jest')
  const coverage = isJest
    ? ['--coverage', '--coverageReporters=lcovonly']
    : ['--coverage', '--coverage.reporter=lcovonly', '--coverage.reportOnFailure']

  async function compare(args) {
    const [without, withPlugin] = await Promise.all([
      outcomeOf(runner, null, args),
      outcomeOf(runner, {}, args),
    ])
    expect(withPlugin.same).toEqual(without.same)
    return withPlugin
  }

  test('results, console output, updated snapshots and coverage are the same', async () => {
    const { messages, same } = await compare(['-u', ...coverage])
    expect(same.files['coverage/lcov.info']).toContain('words.js')
    expect(same.files['test/__snapshots__/mixed.test.js.snap']).toContain('ANOTHER SENTENCE')
    expect(same.logged).toContain('words of 9 characters')
    expect(Object.fromEntries(Object.entries(messages).map(([title, text]) => [title, gist(text)]))).toEqual({
      red: '~',
      'concurrent and red': '~',
      'snapshots, then red': '~',
      'red on every retry': '~',
      'red on every repeat': '~',
      'expected to fail, and green': undefined,
    })
  })

  test.runIf(isFullRun)('so they are in a shard that bails out', async () => {
    const { messages } = await compare(['--shard=2/2', '--bail=1'])
    expect(Object.values(messages).map(gist)).toContain('~')
  })

  test('green tests, and red ones with plainly no input, start no replica and load nothing', async () => {
    const project = new Project(runner).write({
      'src/add.js': 'export const add = (a, b) => a + b',
      'add.test.js': `import { add } from './src/add.js'
        test('red', () => { expect(add(1, 2)).toBe(4) })
        test('untouched', () => {
          expect(Object.getOwnPropertyNames(globalThis).filter((name) => /boildown/i.test(name))).toEqual([])
          expect(String(() => 'as it was written')).toMatch(/^\\(\\) => ['"]as it was written['"]$/)
        })`,
    })
    const processes = watchProcesses(project)
    const { statuses, output } = await project.run([], processes)
    expect(statuses).toEqual({ red: 'failed', untouched: 'passed' })
    expect(output).not.toContain('boildown:')
    expect(processes.replicas()).toEqual([])
  })

  test.runIf(isFullRun || isJest)('a fault inside boildown costs the report and nothing else', async () => {
    const project = new Project(runner, 'mixed').configure({ setup: 'broken.cjs' })
    project.write({ 'broken.cjs': "throw new Error('no luck')" })
    const { status, messages } = await project.run(['-t', '^red$'])
    expect(status).toBe(1)
    expect(messages.red).toMatch(/^SyntaxError: stray tilde\n\nboildown: not reduced: .*no luck.*\n+ +at /)
  })

  test.runIf(isFullRun || !isJest)(
    'in watch mode the failure shows first, the report follows, and an edit cancels the work',
    async () => {
      const project = new Project(runner, 'mixed')
      rmSync(project.path('test'), { recursive: true })
      const testWith = (body) => ({
        'watched.test.js': `import { words } from './src/words.js'\ntest('watched', async () => { ${body} }, 600_000)`,
      })
      project.write(testWith("words('a long sentence with a ~ in it')"))
      const processes = watchProcesses(project)
      const run = project.start([isJest ? '--watchAll' : '--watch'], processes)
      try {
        await expect.poll(() => run.output, patiently).toMatch(/1 failed[\s\S]*Minimal input:\n {2}~/)

        const before = processes.replicas().length
        const stall = 'if (process.env.BOILDOWN_REPLICA) await new Promise(() => setInterval(() => {}, 1000))'
        project.write(testWith(`${stall}; words('a second sentence with a ~ in it')`))
        await expect.poll(() => processes.replicas().length, patiently).toBeGreaterThan(before)
        // Jest overlooks an edit that is made while it runs.
        await expect
          .poll(() => run.output, patiently)
          .toMatch(/Minimal input:[\s\S]*(Ran all test|Waiting for file|Watching for file)/)

        project.write(testWith("words('mended')"))
        await expect.poll(() => run.output, patiently).toMatch(/1 passed/)
        await expect.poll(processes.livingReplicas, patiently).toEqual([])
        expect(run.output.match(/^Minimal input:/gm)).toHaveLength(1)
      } finally {
        run.child.kill()
        await run.closed
      }
    },
  )
})
