/** Every supported set-up, each with a crash, a snapshot's regression and a side effect, so that each use of a runner's private parts is run. */
import { realpathSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { gist, isFullRun, Project, section } from './support/project.ts'

function files(extension, limit, prelude = '') {
  const typed = (type) => (extension === 'ts' ? `: ${type}` : '')
  const from = extension === 'ts' ? '../src/sum' : '../src/sum.js'
  return {
    [`src/sum.${extension}`]: `
      export function check(numbers${typed('number[]')}) {
        if (numbers.includes(13)) throw new Error('unlucky')
      }
      export const countBig = (numbers${typed('number[]')}) => numbers.filter((each) => each ${limit}).length`,
    [`test/sum.test.${extension}`]: `${prelude}
      import { writeFileSync } from 'node:fs'
      import { check, countBig } from '${from}'
      let numbers${typed('number[]')}
      beforeEach(() => { numbers = [1, 2, 3, 7, 10, 13, 17, 19] })
      test('crash', () => {
        if (!numbers.includes(7)) writeFileSync('package.json', '{}')
        check(numbers)
      })
      test('regression', () => { expect(countBig(numbers)).toMatchInlineSnapshot(\`4\`) })`,
  }
}

async function expectReports(project, extension, { prelude, args, ...options } = {}) {
  project
    .write(files(extension, '>= 10', prelude))
    .commit()
    .write(files(extension, '> 10', prelude))
  const { messages, output } = await project.run(args, options)
  expect([gist(messages.crash), gist(messages.regression)], output).toEqual(['[7, 13]', '[10]'])
  expect(section(messages.regression, 'Before (HEAD)')).toBe('1')
  expect(output.match(/Minimal input:/g)).toHaveLength(2)
}

/** `npm test` has each version and each set-up at least once. */
const on = (runner, ...usual) => test.runIf(isFullRun || usual.includes(runner))

const plain = { generalize: false }
const needsDom = 'document.createElement("p")'

describe.each(['vitest-3', 'vitest-4', 'vitest-5'])('%s', (runner) => {
  on(runner, 'vitest-4')('vmThreads', () =>
    expectReports(new Project(runner).configure(plain, { pool: 'vmThreads' }), 'ts'),
  )

  on(runner, 'vitest-5')('threads and jsdom, in an inline project', () => {
    const projects = [{ test: { name: 'page', globals: true, pool: 'threads', environment: 'jsdom' } }]
    return expectReports(new Project(runner).configure(plain, { projects }), 'js', { prelude: needsDom })
  })

  on(runner, 'vitest-3')('forks, in a project with a config file of its own', () => {
    const project = new Project(runner).configure(plain, { projects: ['vitest.unit.config.mjs'] })
    project.write({
      'vitest.unit.config.mjs': "export default { test: { name: 'unit', globals: true, pool: 'forks' } }",
    })
    return expectReports(project, 'ts')
  })
})

test.runIf(isFullRun)('jest-29 with the oldest jest-circus, which has no test_started', () => {
  const testRunner = '<rootDir>/node_modules/oldest-circus/runner.js'
  return expectReports(new Project('jest-29').configure(plain, { testRunner }), 'js')
})

describe.each(['jest-29', 'jest-30'])('%s', (runner) => {
  on(runner, 'jest-30')('babel-jest and jsdom, in a project', () => {
    const transform = { '\\.js$': ['babel-jest', { plugins: ['@babel/plugin-transform-modules-commonjs'] }] }
    const projects = [{ displayName: 'page', transform, testEnvironment: 'jsdom' }]
    return expectReports(new Project(runner).configure(plain, { projects }), 'js', { prelude: needsDom })
  })

  on(runner, 'jest-29')('ts-jest', () => {
    const project = new Project(runner).configure(plain, { transform: { '\\.ts$': 'ts-jest' } })
    const compilerOptions = {
      strict: true,
      target: 'es2020',
      lib: ['es2020'],
      types: ['jest', 'node'],
      skipLibCheck: true,
      esModuleInterop: true,
      module: 'commonjs',
      // One version checks types, and the other only transpiles.
      isolatedModules: runner === 'jest-29',
    }
    return expectReports(project.write({ 'tsconfig.json': JSON.stringify({ compilerOptions }) }), 'ts')
  })

  on(runner, 'jest-30')('swc', () =>
    expectReports(new Project(runner).configure(plain, { transform: { '\\.ts$': '@swc/jest' } }), 'ts'),
  )

  on(runner, 'jest-29')('native ES modules', () => {
    const project = new Project(runner).configure(plain, { transform: {} })
    project.write({ 'package.json': '{ "type": "module" }' })
    return expectReports(project, 'js', { flags: ['--experimental-vm-modules'] })
  })
})

describe('an unsupported set-up gets one warning, and its tests run as usual', () => {
  async function expectWarning(project, warning) {
    const tests = files('js', '> 10')
    project.write({ ...tests, 'test/again.test.js': tests['test/sum.test.js'] })
    const { statuses, output } = await project.run()
    expect(statuses).toEqual({ crash: 'failed', regression: 'failed' })
    expect(output.match(/boildown: .*/g)).toEqual([expect.stringMatching(warning)])
  }

  test('an old Vitest, with a workspace', () => {
    const project = new Project('vitest-2').configure({}, { workspace: './workspace.json' })
    project.write({ 'workspace.json': '["./vitest.config.mjs"]' })
    return expectWarning(project, /Vitest 2\.\d+\.\d+ is not supported/)
  })

  test('another pool', () =>
    expectWarning(
      new Project('vitest-4').configure({}, { pool: 'vmForks' }),
      /the pool vmForks is not supported/,
    ))

  test("another runner than Jest's", () => {
    const project = new Project('jest-30').configure({}, { runner: './runner.cjs' })
    const jest = JSON.stringify(realpathSync(project.path('node_modules/jest')))
    project.write({
      'runner.cjs': `module.exports = require(require.resolve('jest-runner', { paths: [require.resolve('@jest/core', { paths: [${jest}] })] }))`,
    })
    return expectWarning(project, /a custom runner is not supported/)
  })
})
