/** What differs between Linux, macOS and Windows. `npm run test:systems` needs no shell, signal or symbolic link. */
import { existsSync, readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { folderWith, lines } from './support/cli.ts'
import { patiently, watchProcesses } from './support/processes.ts'
import { gist, isFullRun, Project, runners, section, someOf } from './support/project.ts'

const isWindows = process.platform === 'win32'
const withCrLf = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]))

describe.each(someOf(runners, 'vitest-4'))('%s, in a checkout with CRLF', (runner) => {
  let project
  let processes
  let messages
  beforeAll(async () => {
    project = new Project(runner).configure({ generalize: false })
    processes = watchProcesses(project)
    project.write({ 'src/Count.js': '' })
    const ignoresCase = existsSync(project.path('src/count.js'))
    project.write({ '.gitattributes': '*.js text eol=crlf\n' }).regress(
      withCrLf({
        'src/Count.js': `export const LIMIT = 10
export const countBig = (numbers) => numbers.filter((each) => each «>=¦>» LIMIT).length
export const a = () => «1¦2»
export const b = () => «3¦4»
`,
        'src/(é) 1/check.js': `export function parse(numbers) {
  while (String(numbers) === '13');
  if (numbers.includes(13)) throw new Error('unlucky')
}
`,
        'test/data.json': '[1, 2, 3, 7, 10, 13, 17, 19]\n',
        'test/a.test.js': `import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { parse } from '../src/(é) 1/check.js'
import { countBig } from '../src/${ignoresCase ? 'count' : 'Count'}.js'
test('hangs on the way', () => {
  const numbers = JSON.parse(readFileSync('test/data.json', 'utf8'))
  parse(numbers)
})
test('regression', () => {
  expect(countBig([1, 2, 3, 7, 10, 13, 17, 19])).toBe(4)
})
test('property', () => {
  fc.assert(fc.property(fc.array(fc.integer({ min: 5, max: 15 }), { minLength: 5 }), (list) => { parse([1, ...list]) }), { seed: 1 })
})
`,
      }),
    )
    ;({ messages } = await project.run([], { env: processes.env }))
  })

  test('a report names its files with slashes, from the root', () => {
    const message = messages['hangs on the way']
    expect(['[0, 13]', '[13, 0]']).toContain(gist(message))
    expect(message).toContain('numbers (test/data.json)')
    expect(project.read('.boildown/report.html')).toMatch(/parse \(src\/\(é\) 1\/check\.js:3:\d+\)/)
  })

  test('the baseline has the old file, in whichever case it is imported', () => {
    expect(gist(messages.regression)).toBe('[10]')
    expect(section(messages.regression, 'Before (HEAD)')).toBe('1')
  })

  test('the hunk is found, and has no carriage return', () =>
    expect(section(messages.regression, 'Minimal change')).toMatch(
      /^src\/Count\.js:2 \(1 of 3 hunks[^\r]*> LIMIT\)\.length$/,
    ))

  test("a property is run on the test's own copy of fast-check", () =>
    expect(gist(messages.property)?.match(/\d+/g).sort()).toEqual(['13', '5', '5', '5', '5']))

  test('no process is left, not even the one that hung, and no folder', async () => {
    expect(processes.replicas().length).toBeGreaterThan(2)
    await expect.poll(processes.livingReplicas, patiently).toEqual([])
    expect(readdirSync(project.temp).filter((name) => name.startsWith('boildown'))).toEqual([])
  })
})

describe.runIf(isFullRun)('the command line', () => {
  const check = `const text = require('node:fs').readFileSync(process.argv[2], 'utf8')
if (text.includes('bad')) throw new TypeError('cannot read ' + process.argv[2])`

  test("starts a package's program, which on Windows is a .cmd file", async () => {
    const [name, script] = isWindows
      ? ['check.cmd', '@node "%~dp0check.cjs" %*\r\n']
      : ['check', '#!/bin/sh\nexec node check.cjs "$@"\n']
    const input = 'a (1) & b.txt'
    const folder = folderWith({ [name]: script, 'check.cjs': check, [input]: lines(8, { 5: 'bad' }) })
    const { status, stderr } = await folder.run(
      input,
      '--out',
      'small.txt',
      '--no-generalize',
      '--',
      './check',
      '{}',
    )
    expect([status, stderr, folder.read('small.txt').trim()]).toEqual([0, '', 'bad'])
    expect(folder.leftInTemp()).toEqual([])
  })

  test('ends a command that hangs', async () => {
    const script = `if (require('node:fs').readFileSync(0, 'utf8').includes('b')) for (;;);`
    const folder = folderWith({ 'hang.cjs': script, 'in.txt': 'a\nb\n' })
    const args = ['in.txt', '--timeout', '10s', '--no-generalize', '--', process.execPath, 'hang.cjs']
    const { status } = await folder.start(args).ended
    expect([status, folder.read('in.reduced.txt').trim(), folder.leftInTemp()]).toEqual([0, 'b', []])
  })
})
