import { chmodSync, existsSync, readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { patiently, watchProcesses } from './support/processes.ts'
import { gist, Project, runners, someOf } from './support/project.ts'

const check = `import { writeFileSync } from 'node:fs'
export function check(numbers) {
  if (numbers.includes(13)) throw new Error('unlucky')
}
export function checkOrStall(numbers) {
  if (numbers.length === 1) {
    writeFileSync('stalled', '')
    for (;;);
  }
  check(numbers)
}`

const projectWith = (runner, tests) =>
  new Project(runner).write({
    'src/check.js': check,
    'check.test.js': `import { check, checkOrStall } from './src/check.js'
      const numbers = Array.from({ length: 64 }, (_, index) => index)
      const pause = (time) => new Promise((resolve) => setTimeout(resolve, time))
      ${tests}`,
  })

describe.each(someOf(runners, 'vitest-4'))('%s', (runner) => {
  /** Starts a run whose search is stuck in a candidate, after it has gained something. */
  async function stalledRun() {
    // A slow original earns its candidates a long patience.
    const project = projectWith(
      runner,
      "test('stalls', async () => { await pause(numbers.length === 64 ? 600 : 0); checkOrStall(numbers) })",
    )
    const processes = watchProcesses(project)
    const run = project.start(project.isJest ? [] : ['run'], processes)
    await expect.poll(() => project.read('stalled'), patiently).toBe('')
    return { project, run, processes }
  }

  test('Ctrl-C prints the best result so far, and leaves no process', async () => {
    const { run, processes } = await stalledRun()
    run.child.kill('SIGINT')
    await run.closed
    expect(run.output).toMatch(
      /stopped early: it was interrupted.*\nMinimal input:\n {2}\[(\d+, ){0,3}13(, \d+){0,3}\]/,
    )
    await expect.poll(processes.livingReplicas, patiently).toEqual([])
  })

  test('a killed parent leaves no process, and the next run clears its files', async () => {
    const { project, run, processes } = await stalledRun()
    expect(processes.livingReplicas()).not.toEqual([])
    run.child.kill('SIGKILL')
    await run.closed
    await expect.poll(processes.livingReplicas, patiently).toEqual([])
    const ours = () => readdirSync(project.temp).filter((name) => name.startsWith('boildown'))
    expect(ours()).toHaveLength(1)
    await project.run(['-t', 'no such test'])
    expect([ours(), existsSync(project.path('stalled'))]).toEqual([[], false])
  })

  test('Ctrl-C before there is a result shows the failure itself', async () => {
    const project = projectWith(
      runner,
      `import { writeFileSync } from 'node:fs'
      if (process.env.BOILDOWN_REPLICA) for (writeFileSync('stalled', ''); ; );
      test('red', () => check(numbers))`,
    )
    const run = project.start(project.isJest ? [] : ['run'])
    await expect.poll(() => project.read('stalled'), patiently).toBe('')
    run.child.kill('SIGINT')
    await run.closed
    expect(run.output).toMatch(/check\.test\.js > red\n.*unlucky/)
    expect(existsSync(project.path('stalled'))).toBe(false)
  })

  test('under --bail the run ends at the red file, with its report and one summary', async () => {
    // The red file is the largest, so it starts first. The others end while it is being reduced.
    const project = projectWith(runner, "test('red', () => check(numbers))")
    const green = `import { existsSync } from 'node:fs'
    test('green', async () => {
      while (!existsSync('go')) await new Promise((go) => setTimeout(go, 20))
    }, 6e4)`
    project.write({
      ...Object.fromEntries([1, 2, 3, 4].map((index) => [`green${index}.test.js`, green])),
      'setup.cjs': `exports.onProgress = () => require('node:fs').writeFileSync('go', '')`,
    })
    const args = project.isJest ? ['--bail', '-w', '2'] : ['--bail', '1', '--maxWorkers', '2']
    const { status, output } = await project.configure({ generalize: false, setup: './setup.cjs' }).run(args)
    expect([status, output.match(/^\s*Test (Suites:|Files )/gm).length]).toEqual([1, 1])
    expect(output).toContain('Minimal input:')
    expect(output).not.toMatch(/[234] passed/)
  })

  test('a run leaves nothing in the temporary folder that it would not leave without the plugin', async () => {
    const project = projectWith(runner, "test('red', () => check(numbers))").commit()
    await project.configure(null).run()
    const before = readdirSync(project.temp)
    project.write({ 'src/check.js': `${check}\n// A change, so that a baseline replica starts too.` })
    expect(gist((await project.configure({ generalize: false }).run()).messages.red)).toBe('[13]')
    expect(readdirSync(project.temp)).toEqual(before)
  })

  test("the user's process needs no process.binding, and a replica without it declines", async () => {
    const project = projectWith(runner, "test('red', () => check(numbers))").write({
      // The guard is the first preload, so only a Node of its own can take the function from it.
      'node.sh': `#!/bin/sh\nNODE_OPTIONS="--require ./no-binding.cjs $NODE_OPTIONS" exec "${process.execPath}" "$@"`,
      'no-binding.cjs': `delete process.binding; process.execPath = __dirname + '/node.sh'`,
    })
    chmodSync(project.path('node.sh'), 0o755)
    const { messages, output } = await project.run([], { node: project.path('node.sh') })
    expect(gist(messages.red), output).toContain('cannot start here (this Node has no process.binding)')
  })

  test('a limit gives the best so far and says so, the same in every run', async () => {
    const project = projectWith(runner, "test('red', () => check(numbers))").configure({ maxRuns: 8 })
    const reportOf = async () => (await project.run()).messages.red.replace(/[\d.]+ s\b/, '')
    const report = await reportOf()
    expect(report).toContain('stopped early: maxRuns was reached')
    expect(JSON.parse(gist(report))).toSatisfy((kept) => kept.includes(13) && kept.length < 64)
    expect(await reportOf()).toBe(report)
  })

  test('a limit that only cuts the pattern short does not doubt the result', async () => {
    const project = projectWith(runner, "test('red', () => check(numbers))").configure({ maxRuns: 60 })
    expect((await project.run()).messages.red).toContain(
      'stopped while looking for a pattern: maxRuns was reached',
    )
  })

  test('the failures that totalTimeLimit leaves out are counted in one line', async () => {
    const tests = 'for (let index = 0; index < 30; index++) test(`red ${index}`, () => check(numbers))'
    const { status, messages, output } = await projectWith(runner, tests)
      .configure({ totalTimeLimit: 1 })
      .run()
    expect([status, Object.values(messages).filter(gist)]).toEqual([1, []])
    expect(output.match(/^boildown: .*/gm)).toEqual([
      expect.stringMatching(/^boildown: 30 failures not reduced: /),
    ])
  })
})
