import { describe, expect, test } from 'vitest'
import { patiently, watchProcesses } from './support/processes.ts'
import { gist, Project, runners } from './support/project.ts'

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

describe.each(runners)('%s', (runner) => {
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
    return { run, processes }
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

  test('a killed parent leaves no process', async () => {
    const { run, processes } = await stalledRun()
    expect(processes.livingReplicas()).not.toEqual([])
    run.child.kill('SIGKILL')
    await expect.poll(processes.livingReplicas, patiently).toEqual([])
  })

  test('a limit gives the best so far and says so, the same in every run', async () => {
    const project = projectWith(runner, "test('red', () => check(numbers))").configure({ maxRuns: 4 })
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
