import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Project, runners, someOf } from './support/project.ts'

const files = {
  'src/check.js': `export function check(numbers) {
    if (numbers.length === 0) throw new Error('nothing to check')
    if (numbers.includes(13)) throw new Error('unlucky')
  }`,
  'setup.cjs': `exports.format = { name: 'broken', parse() { throw new Error('a fault in a parser') } }`,
  'red.test.js': `import { check } from './src/check.js'
    test('reduced', () => { const numbers = [1, 2, 3, 7, 10, 13, 17, 19]; check(numbers, 'https://example.com/a', process.env.API_TOKEN) })
    test('too short', () => { const few = [13]; check(few) })
    test('caught', () => { const text = 'a long text with 13 in it'; check(text) })`,
}

test.each(someOf(runners, 'jest-30'))(
  '%s: BOILDOWN_DEBUG=1 writes one log, which says why each test got what it got',
  async (runner) => {
    const project = new Project(runner).configure({ generalize: false, setup: './setup.cjs' }).write(files)
    const env = { BOILDOWN_DEBUG: '1', API_TOKEN: 'sk_live_51Hx9fQ2mZ7pLw3R' }
    await project.run()
    expect(existsSync(project.path('.boildown/debug.log'))).toBe(false)
    project.write({ '.boildown/debug.log': 'from an earlier run' })
    const { output } = await project.run([], { env })
    expect(output).toContain('the debug log is in .boildown/debug.log')
    const log = project.read('.boildown/debug.log')
    for (const line of [
      /^replica \d+ module: .*check\.js: codeUnderTest$/m,
      /^ +input: numbers = \[1, 2, 3/m,
      /^ +passed over by url: unnamed = 'https:/m,
      /^replica \d+ trial: \d+ confirm \w+ fails/m,
      /^supervisor \d+ finding: reduced: report$/m,
      /^supervisor \d+ finding: too short: no input: \w+/m,
      /error: the parser of the user's format: Error: a fault in a parser\n +at .*setup\.cjs/,
    ]) {
      expect(log).toMatch(line)
    }
    expect(log).not.toMatch(/from an earlier run|sk_live/)
  },
)
