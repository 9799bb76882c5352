import { readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners, section, someOf } from './support/project.ts'

const source = `export function words(text) {
  if (text.includes('~')) throw new SyntaxError('stray tilde')
  if (text.includes('^')) throw new RangeError('stray caret')
}
export function expectExactly(text, wanted) {
  if (text.includes(wanted)) throw new Error('found it')
}
export const refuse = (text) => expectExactly(text, '\\u001b]0;title\\u0007\\n::error::x\\n]]></failure>\\u0000')
export const refuseLong = (text) => expectExactly(text, 'line\\n'.repeat(45))`

const redTest = "test('red', () => { words('a long sentence with a ~ and a ^ in it') })"
const testFile = (tests) => `import { refuse, refuseLong, words } from './src/words.js'\n${tests}`
const projectWith = (runner, tests = redTest) =>
  new Project(runner).write({ 'src/words.js': source, 'words.test.js': testFile(tests) })

describe("Vitest's own features", () => {
  let project
  let messages
  beforeAll(async () => {
    project = new Project('vitest-4', 'vitest-only').configure({}, { globalSetup: 'global-setup.ts' })
    ;({ messages } = await project.run(['--mode', 'staging']))
  })

  test.each([
    'raw import',
    'for',
    'soft',
    'own expect',
    'input from a fixture',
    'row of an extended test',
    'fresh fixture',
    'provided value and flag',
  ])('%s', (title) => expect(gist(messages[title])).toBe('~'))

  test('global set-up runs once', () => expect(project.read('set-ups.log')).toBe('ran\n'))
})

describe.each(someOf(runners, 'jest-30'))('%s', (runner) => {
  test('include and exclude choose the files, and a setup module the judgement', async () => {
    const project = projectWith(runner).configure({
      include: '*.test.js',
      exclude: ['left.*'],
      setup: 'setup.mjs',
    })
    project.write({
      'left.test.js': testFile(redTest.replace('red', 'excluded')),
      'deep/other.test.js': testFile(redTest.replace('red', 'not included')).replace('./', '../'),
      'setup.mjs': "export const sameFailure = (error) => error.name === 'SyntaxError' && error.stack !== ''",
    })
    const { messages } = await project.run()
    expect([messages.red, messages.excluded, messages['not included']].map(gist)).toEqual([
      '~',
      undefined,
      undefined,
    ])
  })

  test('BOILDOWN=off turns it off', async () => {
    const { statuses, output } = await projectWith(runner).run([], { env: { BOILDOWN: 'off' } })
    expect(statuses.red).toBe('failed')
    expect(output).not.toContain('boildown:')
  })

  test('a wrong option is named, with the valid ones', async () => {
    const { status, output } = await projectWith(runner).configure({ timelimit: 5 }).run()
    expect(status).not.toBe(0)
    expect(output).toMatch(/unknown option 'timelimit'\. The valid ones are .*timeLimit/)
  })

  describe('hard cases in one run', () => {
    const titles = ['../../escape', '--bail (a|b) [x', 'twin']
    let project
    let run
    beforeAll(async () => {
      const long = "refuseLong('start ' + 'line\\n'.repeat(46))"
      project = projectWith(
        runner,
        `import { reduceOnFail } from 'boildown'
        test('wrapped', () => { reduceOnFail((text) => words(text))('a long sentence with a ~ in it') })
        test('twin', () => { words('harmless, and first with this title') })
        for (const title of ${JSON.stringify(titles)}) test(title, () => { words('a long sentence with a ~ in it') })
        test('../../long', () => { ${long} })
        test('controls', () => { refuse('before \\u001b]0;title\\u0007\\n::error::x\\n]]></failure>\\u0000 after') })
        ${runner.startsWith('jest') ? "test('done', (done) => { setTimeout(() => { try { words('a long sentence with a ~ in it'); done() } catch (error) { done(error) } }) })" : ''}`,
      ).configure({ generalize: false })
      run = await project.run()
    })

    test('a wrapped test is reduced once', () => {
      expect(run.messages.wrapped.match(/Minimal input:/g)).toHaveLength(1)
    })

    test.each([...titles, ...(runner.startsWith('jest') ? ['done'] : [])])(
      'finds the test %s again',
      (title) => expect(gist(run.messages[title])).toBe('~'),
    )

    test('long content is cut, and saved whole under a name of its own', () => {
      const [, path] = run.messages['../../long'].match(/saved whole in (\.boildown\/input-long-\w+\.txt)⟩/)
      expect(project.read(path)).toBe('line\n'.repeat(45))
      expect(readdirSync(project.path('.boildown'))).toContain('.gitignore')
    })

    test('control characters and workflow commands are spelled out', () => {
      expect(section(run.messages.controls, 'Minimal input')).toBe(
        '⟨ESC⟩]0;title⟨U+0007⟩\n⟨:⟩:error::x\n]]></failure>⟨NUL⟩',
      )
      for (const forbidden of ['\u001b', '\u0007', '\u0000']) expect(run.output).not.toContain(forbidden)
      expect(run.output).not.toMatch(/^\s*::/m)
    })
  })
})

describe('other reporters show the report', () => {
  const controls =
    "test('controls', () => { refuse('before \\u001b]0;title\\u0007\\n::error::x\\n]]></failure>\\u0000 after') })"

  test("Vitest's verbose, JUnit and GitHub reporters", async () => {
    const project = projectWith('vitest-4', `${redTest}\n${controls}`).configure({ generalize: false })
    const reporters = ['verbose', 'junit', 'github-actions'].map((name) => `--reporter=${name}`)
    const run = project.start(['run', ...reporters, '--outputFile.junit=junit.xml'])
    await run.closed
    expect(run.output).toMatch(/^Minimal input:\n {2}~$/m)
    expect(run.output.match(/^\s*::error.*/gm)).toEqual([
      expect.stringContaining('%0AMinimal input:%0A  ~%0A'),
      expect.stringContaining('title=words.test.js > controls'),
    ])
    const { JSDOM } = await import(project.path('node_modules/jsdom/lib/api.js'))
    const { document } = new JSDOM(project.read('junit.xml'), { contentType: 'text/xml' }).window
    expect([...document.querySelectorAll('failure')].map(({ textContent }) => gist(textContent))).toEqual([
      '~',
      expect.stringContaining(']]></failure>⟨NUL⟩'),
    ])
  })

  test("Jest's verbose and GitHub reporters", async () => {
    const project = projectWith('jest-30')
    project.configure({}, { verbose: true, reporters: [['boildown/jest', {}], 'default', 'github-actions'] })
    const { output } = await project.run([], { env: { GITHUB_ACTIONS: 'true' } })
    expect(output).toMatch(/^ {4}Minimal input:\n {6}~$/m)
    expect(output).toMatch(/^::error .*Minimal input:%0A +~%0A/m)
  })
})
