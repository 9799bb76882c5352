/** What reaches the readers of a run other than a person at a terminal: an agent, a UI or an editor, and a tool. */
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { cli } from './support/cli.ts'
import { cleanEnvironment, isFullRun, Project, section, someOf } from './support/project.ts'

const files = {
  'src/check.js': "export function check(list) { if (list.includes(13)) throw new Error('unlucky') }",
  'a.test.js': `import { check } from './src/check.js'
    test('takes numbers', () => { check([1, 2, 3, 7, 10, 13, 17, 19]) })
    test('adds', () => { expect(1 + 1).toBe(process.env.SUM ? 2 : 3) })`,
  'editor.mjs': `import { appendFileSync } from 'node:fs'
    export default class {
      onTestCaseAnnotate({ name }, annotation) {
        appendFileSync('annotations.txt', JSON.stringify({ name, ...annotation }) + '\\n')
      }
    }`,
}

const reportIn = ({ root }) =>
  JSON.parse(
    spawnSync(process.execPath, [cli, 'report', '--json'], { cwd: root, env: cleanEnvironment() }).stdout,
  )

describe.each(someOf(['vitest-3', 'vitest-4', 'vitest-5'], 'vitest-4'))('%s', (runner) => {
  const hasAgent = runner !== 'vitest-3'
  let project
  let run
  beforeAll(async () => {
    project = new Project(runner).configure({ generalize: false }).write(files)
    run = await project.run(['--reporter=./editor.mjs', ...(hasAgent ? ['--reporter=agent'] : [])])
  })

  test('an editor gets the input and a page, and the project no new folder', () => {
    const [input, page] = project
      .read('annotations.txt')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const bodyOf = ({ attachment }) => Buffer.from(attachment.body, 'base64').toString()
    expect([input.name, bodyOf(input)]).toEqual(['takes numbers', 'export default [13]\n'])
    expect(bodyOf(page)).toMatch(/^<!doctype html>.*takes numbers/s)
    expect(existsSync(project.path('.vitest-attachments'))).toBe(false)
  })

  test.runIf(hasAgent)('an agent gets the shortest report', () => {
    expect(run.messages['takes numbers']).toMatch(/\nboildown: .*\nMinimal input:\n {2}\[13\]\n\n/)
    expect(run.output).toMatch(
      /boil.? down to 1 cause\n {2}Test to keep: \.boildown.keep-takes-numbers-\w{8}\.js, .*\n\n/,
    )
  })

  test('a tool gets the causes, and what was not reduced for as long as it is red', async () => {
    const notReduced = [{ file: 'a.test.js', name: 'adds', reason: expect.stringContaining('input') }]
    expect(reportIn(project)).toMatchObject({
      failures: 2,
      causes: [{ inputs: [{ minimal: '[13]' }] }],
      notReduced,
    })
    await project.run(['-t', 'adds'], { env: { SUM: 'right' } })
    expect(reportIn(project)).toMatchObject({ failures: 1, notReduced: [] })
  })
})

test.runIf(isFullRun)("Jest's agent reporter gets the shortest report too", async () => {
  const project = new Project('jest-30').configure({}, { reporters: ['boildown/jest', 'agent'] }).write(files)
  const message = (await project.run()).messages['takes numbers']
  expect([section(message, 'Minimal input'), section(message, 'Kept from')]).toEqual(['[13]', undefined])
})
