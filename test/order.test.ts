import { describe, expect, test } from 'vitest'
import { isFullRun, Project, runners, section, someOf } from './support/project.ts'

const state = 'export const state = { a: 0, b: 0 }\nexport const isSound = () => !(state.a && state.b)'
const head = "import { isSound, state } from './state.js'\n"
const fillers = (from, count) =>
  Array.from({ length: count }, (_, index) => `test('filler ${from + index}', () => {})`).join('\n')
const victim = "test('victim', () => { expect(isSound()).toBe(true) })"

/** Runs the report's command as a shell would split it. */
async function repeat(project, message) {
  const [, command] = /To repeat: npx \w+ (?:run )?(.*)/.exec(message)
  return (await project.run(command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')))).statuses
}

const namesIn = (message) => section(message, 'Fails only after')?.split('\n').slice(0, -1)
const ran = (statuses) =>
  Object.fromEntries(Object.entries(statuses).filter(([, state]) => /^(pass|fail)/.test(state)))

describe.each(runners)('%s', (runner) => {
  test('one test among 200 is found in at most 20 runs, with a command that repeats it', async () => {
    const title = 'sets "$both" (a|b)'
    const polluter = `describe('state', () => { test('${title}', () => { state.a = state.b = 1 }) })`
    const project = new Project(runner).write({
      'state.js': state,
      'a.test.js': [head, fillers(0, 130), polluter, fillers(130, 69), victim].join('\n'),
    })
    const { victim: message } = (await project.run()).messages
    expect(namesIn(message)).toEqual([`a.test.js > state > ${title}`])
    expect(Number(/200 → 1 .* in (\d+) runs/.exec(message)[1])).toBeLessThanOrEqual(20)
    if (isFullRun)
      expect(ran(await repeat(project, message))).toEqual({ [title]: 'passed', victim: 'failed' })
  })

  test.runIf(isFullRun)('a red test that misses its clean-up', async () => {
    const red = "test('red', () => { state.a = state.b = 1; expect(1).toBe(2); state.a = 0 })"
    const project = new Project(runner).write({
      'state.js': state,
      'a.test.js': [head, red, victim].join('\n'),
    })
    expect(namesIn((await project.run()).messages.victim)).toEqual(['a.test.js > red'])
  })

  test.runIf(isFullRun)('two that only break it together, under a shuffle seed', async () => {
    const [a, b] = ['a', 'b'].map((key) => `test('sets ${key}', () => { state.${key} = 1 })`)
    const project = new Project(runner).write({
      'state.js': state,
      'a.test.js': [head, victim, fillers(0, 3), a, b].join('\n'),
    })
    const flagsFor = (seed) =>
      project.isJest
        ? ['--randomize', `--seed=${seed}`]
        : ['--sequence.shuffle.tests', `--sequence.seed=${seed}`]
    let message
    for (let seed = 1; !message; seed++) message = (await project.run(flagsFor(seed))).messages.victim
    expect(namesIn(message).sort()).toEqual(['a.test.js > sets a', 'a.test.js > sets b'])
    expect(ran(await repeat(project, message))).toEqual({
      'sets a': 'passed',
      'sets b': 'passed',
      victim: 'failed',
    })
  })
})

describe.each(someOf([...runners, 'vitest-3', 'vitest-5', 'jest-29'], 'vitest-4'))('%s', (runner) => {
  test('a test of another file in the same process', async () => {
    const os = "import os from 'node:os'\n"
    const project = new Project(runner).write({
      // Larger files run first.
      'b.test.js': `${os}${fillers(0, 2)}\ntest('patches', () => { os.constants.patched = true })${' '.repeat(200)}`,
      'a.test.js': `${os}test('victim', () => { expect(os.constants.patched).toBe(undefined) })`,
    })
    const flags = project.isJest ? ['--runInBand', '--no-cache'] : ['--no-isolate', '--no-file-parallelism']
    const { victim: message } = (await project.run(flags)).messages
    expect(namesIn(message)).toEqual(['b.test.js > patches'])
    expect(ran(await repeat(project, message))).toEqual({ patches: 'passed', victim: 'failed' })
  })
})
