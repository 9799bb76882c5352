/** Failures that do not always repeat, through the plugins and the command line. */
import { beforeAll, describe, expect, test } from 'vitest'
import { folderWith } from './support/cli.ts'
import { gist, Project, runners, section, someOf } from './support/project.ts'

function rateIn(message) {
  const [, failed, runs] =
    /(?:this result|as it stands, it) failed in (\d+) of (\d+) runs/.exec(message) ?? []
  return failed / runs
}

describe.each(someOf(runners, 'jest-30'))('%s', (runner) => {
  let messages
  beforeAll(async () => {
    const project = new Project(runner, 'flaky').configure({ generalize: false })
    const source = project.read('src/race.js').replace('sum - 13', '«sum¦sum - 13»')
    ;({ messages } = await project.regress({ 'src/race.js': source }).run())
  })

  test.each([
    ['one run in ten', 0.1, /^\[13\]$/],
    ['a candidate hangs', 0.4, /^\[13\]$/],
    ['a regression', 0.5, /^\[13\]$/],
    ['a property', 0.5, /^\[901\]$/],
    ['steps', 0.5, /^boildown: test, /],
    [
      'whatever the input',
      0.3,
      /not reduced: the test fails the same way when its input \(numbers\) is emptied/,
    ],
    ['flaky on the baseline too', 0.3, /not reduced: .* the test fails at times on HEAD too/],
  ])('%s, with its rate', (title, rate, result) => {
    expect(gist(messages[title])).toMatch(result)
    expect(Math.abs(Math.log(rateIn(messages[title]) / rate))).toBeLessThan(Math.log(1.5))
  })

  test('a loop keeps enough turns to fail often, and what is shown as passing never fails', () => {
    const message = messages['a loop bound']
    const turns = Number(/^\{ jobs: \[\{ kind: 'gc', turns: (\d+) \}\] \}$/.exec(gist(message))?.[1])
    expect(1 - 0.97 ** turns, message).toBeGreaterThan(0.6)
    expect(turns).toBeLessThan(150)
    expect(section(message, 'Passes')).toContain('turns: 0')
  })

  test('a test that only its own runs break is not taken for flaky', () => {
    expect(gist(messages['broken by its own runs'])).toMatch(/passed when it was run again, .* keep state/)
  })
})

test('the command line reduces a failure that shows in every other run', async () => {
  const script = `const fs = require('node:fs'), count = process.env.NOTES + '/count'
    fs.appendFileSync(count, '.')
    process.exit(Number(fs.statSync(count).size % 2 === 0 && fs.readFileSync(process.argv[1], 'utf8').includes('x')))`
  const folder = folderWith({ a: 'ab\nx\n' })
  const flags = ['--json', '--no-generalize', '--max-runs=70', '--out=b']
  const { stdout } = await folder.run('a', ...flags, '--', 'node', '-e', script, '{}')
  const { minimal, rate } = JSON.parse(stdout)
  expect([minimal, folder.read('b')]).toEqual(['x', 'x'])
  expect(rate.result.failed / rate.result.runs).toBe(0.5)
})
