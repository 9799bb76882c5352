/** What a report costs, in counts. Times are in bench/overhead.mjs. */
import { beforeAll, describe, expect, test } from 'vitest'
import { suites } from '../bench/overhead-suites.mjs'
import { watchProcesses } from './support/processes.ts'
import { gist, Project, runners, section, someOf } from './support/project.ts'

async function runWithLog(project, args = []) {
  const { messages } = await project.run(args, { env: { BOILDOWN_DEBUG: '1' } })
  const log = project.read('.boildown/debug.log')
  return { messages, log, count: (pattern) => log.split('\n').filter((line) => pattern.test(line)).length }
}

describe.each(someOf(runners, 'jest-30'))('%s', (runner) => {
  describe('two files with one regression', () => {
    let run
    beforeAll(async () => {
      const { files } = suites.regression
      const again = files['0.test.js'].replace("'red'", "'again'")
      const project = new Project(runner).regress({ ...files, '1.test.js': again })
      run = await runWithLog(project, ['--maxWorkers=1'])
      for (const title of ['red', 'again'])
        expect(section(run.messages[title], 'Pattern')).toContain('qty: 10')
    })

    test('share one replica of each kind', () => {
      expect(run.count(/task: .*in a new replica/)).toBe(2)
    })

    test('take a bounded number of runs and messages', () => {
      const messages = [...run.log.matchAll(/after (\d+) messages/g)].reduce(
        (sum, [, n]) => sum + Number(n),
        0,
      )
      expect(run.count(/ run:/)).toBeGreaterThan(200)
      expect(run.count(/ run:/)).toBeLessThan(690)
      expect(messages).toBeGreaterThan(200)
      expect(messages).toBeLessThan(1280)
    })
  })

  test('a test with nothing to reduce gets no replica again, until its file changes', async () => {
    const project = new Project(runner).regress(suites['nothing-again'].files)
    const { env, replicas } = watchProcesses(project)
    async function startsReplica() {
      const before = replicas().length
      await project.run([], { env })
      return replicas().length > before
    }
    expect([await startsReplica(), await startsReplica()]).toEqual([true, false])
    project.write({ '0.test.js': `${project.read('0.test.js')}\n// Edited` })
    expect(await startsReplica()).toBe(true)
  })
})

test("Vitest's replicas transform only the test file and what has changed", async () => {
  const project = new Project('vitest-4').configure({ generalize: false }).regress(suites.library.files)
  const { messages, count } = await runWithLog(project)
  expect(gist(messages.red)).toBe('[{ qty: 10, price: 1 }]')
  expect(count(/step\d+\.ts: taken from the user's run/)).toBe(2 * 70)
  expect(count(/total\.ts: taken from the user's run/)).toBe(1)
})

test("ts-jest's type checker is started only for a file that uses a const enum", async () => {
  const compilerOptions = { target: 'es2020', lib: ['es2020'], types: ['jest'], skipLibCheck: true }
  const testOf = (name, bad) => `import { check } from './check'
    test('${name}', () => { const numbers = [1, 2, 3, 7, 10, 13, 17, 19]; check(numbers, ${bad}) })`
  const project = new Project('jest-30').configure(
    { generalize: false },
    { transform: { '\\.ts$': 'ts-jest' } },
  )
  project.write({
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'luck.ts': 'export const enum Luck { Bad = 13 }',
    'check.ts':
      "export function check(numbers: number[], bad: number) { if (numbers.includes(bad)) throw new Error('unlucky') }",
    'plain.test.ts': testOf('plain', 13),
    'enum.test.ts': `import { Luck } from './luck'\n${testOf('enum', 'Luck.Bad')}`,
  })
  const { messages, count } = await runWithLog(project, ['--maxWorkers=1'])
  expect([gist(messages.plain), gist(messages.enum)]).toEqual(['[13]', '[13]'])
  expect(count(/enum\.test\.ts: needs ts-jest's type checker/)).toBe(1)
  expect(count(/plain\.test\.ts: needs/)).toBe(0)
})
