import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gist, Project, repository, runners, section, someOf } from './support/project.ts'

const files = {
  'Script.g4': readFileSync(join(repository, 'packages/api/test/antlr/Script.g4'), 'utf8'),
  'run.js': `export function run(source) {
  if (source.includes('else')) throw new Error('no branches')
}`,
}

describe.each(someOf(runners, 'jest-30'))('%s', (runner) => {
  test('a plugin takes a grammar and an algorithm, and templates from its setup module', async () => {
    const project = new Project(runner).write({
      ...files,
      'setup.cjs': `exports.tuning = { templates: [({ type }) => (type === 'expr' ? ['7'] : [])] }`,
      'a.test.js': `import { run } from './run.js'
test('inside', () => run('let a = 1; if ready { g(a); } else { h(a * 3); } let b = a + 4;'))
test('outside', () => run('let a = 1; let b = 2; let c = 3; let d = 4; let e = 5; let f = 6; else'))`,
    })
    const { messages } = await project
      .configure({ grammar: 'Script.g4', algorithm: 'gtr*', setup: 'setup.cjs' })
      .run()
    expect(gist(messages.inside)?.replace(/\s/g, '')).toBe('if7{}else{}')
    expect(section(messages.inside, 'Pattern')).toContain('<expr>')
    expect(gist(messages.outside)).toMatch(/^boildown: not reduced: the grammar rejects .* line 1, column 67/)
  })

  test('a wrapper compiles a grammar inside the runner', async () => {
    const project = new Project(runner).write({
      ...files,
      'a.test.js': `import { reduceOnFail } from 'boildown'
import { run } from './run.js'
test('wrapped', () => reduceOnFail(run, { grammar: 'Script.g4', timeLimit: 60000 })('if f(a) { g(a); } else {}'), 60000)`,
    })
    const { messages } = await project.configure(null).run()
    expect(gist(messages.wrapped)).toMatch(/^if \w \{\} else \{\}$/)
  })
})
