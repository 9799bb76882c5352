/** Runs every piece of JavaScript in the manual, and follows every link. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { gist, Project, repository } from './support/project.ts'

const read = (file) => readFileSync(join(repository, file), 'utf8')
const manual = readdirSync(join(repository, 'docs'), { recursive: true }).map((name) => `docs/${name}`)
const pages = ['README.md', 'CONTRIBUTING.md', ...manual].filter((page) => page.endsWith('.md'))
const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^```[jt]s\n(.*?)^```/gms)].map(([, code], index) => ({
    title: `${page}, block ${index + 1}`,
    code,
    file: code.match(/^\/\/ (\S+\.m?js)\n/)?.[1],
  })),
)
const isConfig = ({ file }) => file?.includes('.config.')

/** A comment that states a result becomes an assertion. */
function asTestFile({ title, code }, given) {
  const imports = code.match(/^import .*$/gm) ?? []
  const names = given.filter((name) => !imports.some((line) => line.match(/\w+/g).includes(name)))
  const body = code
    .replace(/^import .*$/gm, '')
    .replace(/^\/\/ minimal is (.*)/gm, 'expect(minimal).toEqual($1)')
    .replace(/^\/\/ pattern: (.*)/gm, (_, shown) => `expect(String(pattern)).toBe(${JSON.stringify(shown)})`)
  const declare = /^test\b/m.test(body) ? 'describe' : 'test'
  return `import { ${names} } from './given.js'\n${imports.join('\n')}\n${declare}('${title}', async () => {\n${body}\n}, 120_000)`
}

test('the examples run, with the results that they state', async () => {
  const project = new Project('vitest-4', 'manual').configure(null, { isolate: false, maxWorkers: 1 })
  const exported = project.read('given.js').matchAll(/^export (?:\{ (.*) \}|\w+ (\w+))/gm)
  const given = [...exported].flatMap(([, list, name]) => list?.split(', ') ?? name)
  project.write({ 'grammars/Script.g4': read('packages/api/test/antlr/Script.g4') })
  const examples = blocks.filter((block) => !isConfig(block))
  for (const [index, block] of examples.entries()) {
    project.write(
      block.file ? { [block.file]: block.code } : { [`${index}.test.ts`]: asTestFile(block, given) },
    )
  }
  const { status, output } = await project.run()
  expect(status, output).toBe(0)
  expect(output).toContain(`Test Files  ${examples.filter(({ file }) => !file).length} passed`)
})

const distinctConfigs = new Map(blocks.filter(isConfig).map((block) => [block.code, block]))

test.each([...distinctConfigs.values()])('$title is a whole config', async ({ file, code }) => {
  const project = new Project(file.startsWith('jest') ? 'jest-30' : 'vitest-4').write({
    [file]: code,
    'check.cjs': "exports.check = (text) => { if (text.includes('~')) throw new Error('tilde') }",
    'red.test.js':
      "const { check } = require('./check.cjs')\ntest('red', () => { check('a sentence with a ~ in it') })",
  })
  const { messages } = await project.run([`--config=${file}`, ...(project.isJest ? [] : ['--globals'])])
  expect(gist(messages.red)).toBe('~')
})

test.each(pages)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (file) =>
    read(file)
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .replace(/^#+ |[^\w -]/g, '')
          .toLowerCase()
          .replaceAll(' ', '-'),
      )
  const prose = read(page).replace(/^```.*?^```|`[^`\n]*`/gms, '')
  const links = [...prose.matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)]
  const broken = links.filter(([, path, anchor]) => {
    const file = path === '' ? page : join(dirname(page), path)
    return !existsSync(join(repository, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
