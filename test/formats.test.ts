import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gist, Project, repository, runners, someOf } from './support/project.ts'

const manual = readFileSync(join(repository, 'docs/formats.md'), 'utf8')
const [, example] = /```js\n(\/\/ ini-format\.mjs\n.*?)```/s.exec(manual)
const [, promised] = /```ini\n(.*?)\n```/s.exec(manual)

const settings = Array.from(
  { length: 30 },
  (_, i) => `[server${i}]\nhost = h${i}\nport = ${i === 17 ? -1 : i}\n`,
)

/** For each format that needs a parser, a text and its result. */
const DOCUMENTS = {
  yaml: ['a: [1, "BAD"]\nb: 2\n', 'BAD'],
  css: ['p { top: 0; color: BAD }', 'a{a:BAD}'],
  html: ['<p>a</p><script>f("BAD")</script>', 'BAD'],
  xml: ['<list><item>BAD</item></list>', '<a>BAD</a>'],
  rust: ['fn main() { f(1, "BAD"); }', 'BAD;'],
  markdown: ['# A\n\n- *BAD*\n', 'BAD'],
}

describe.each(someOf(runners, 'jest-30'))('%s', (runner) => {
  test("takes the manual's format from a setup module, and loads parsers for a synchronous wrapper", async () => {
    const project = new Project(runner).configure({ setup: './ini-format.mjs' }).write({
      'ini-format.mjs': example,
      'servers.ini': settings.join('\n'),
      'job.py': 'def run(job):\n    for step in job:\n        step(1 << 4)\n',
      'config.js': `export function loadConfig(text) {
        if (/port ?= ?-1/.test(text)) throw new RangeError('negative port')
        if (text.includes('<<')) throw new SyntaxError('no shifts')
      }`,
      'config.test.js': `import { readFileSync } from 'node:fs'
        import { loadConfig } from './config.js'
        test('ini', () => { loadConfig(readFileSync('servers.ini', 'utf8')) })
        test('py', () => { loadConfig(readFileSync('job.py', 'utf8')) })`,
      'wrapped.test.js': `import { reduceOnFail } from 'boildown'
        for (const [format, [text]] of Object.entries(${JSON.stringify(DOCUMENTS)})) {
          const check = reduceOnFail((each) => expect(each).not.toContain('BAD'), { format, timeLimit: 600000 })
          test(format, () => { check(text) }, 600000)
        }`,
    })
    const { messages } = await project.run()
    expect(gist(messages.ini)).toBe(promised)
    expect(gist(messages.py)).toBe('0 << 0')
    for (const [format, [, minimal]] of Object.entries(DOCUMENTS))
      expect(gist(messages[format])).toBe(minimal)
  })
})

test('a parser is loaded only by a text that needs it', () => {
  const script = `const { reduce } = require('./dist/index.cjs')
    const loaded = () => Object.keys(require.cache).join().match(/(?<=@lezer[\\\\/])(yaml|css|html|xml|markdown)/g)
    const boil = (input) => reduce(input, (each) => !JSON.stringify(each).includes('x'))
    boil({ a: 'some x, and more', b: ['1,2'] })
      .then(() => console.log(loaded()))
      .then(() => boil('a:\\n  - x\\n'))
      .then(() => console.log(loaded()))`
  const output = execFileSync(process.execPath, ['-e', script], {
    cwd: repository,
    encoding: 'utf8',
    env: {},
  })
  expect(output).toBe("null\n[ 'yaml' ]\n")
})
