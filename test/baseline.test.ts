import { readdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { gist, isFullRun, Project, runners, section, someOf } from './support/project.ts'
import { pasteRegressionTests, runPasted } from './support/results.ts'

const only = (title) => ['-t', `^${title}$`]
const plain = { generalize: false }
const threshold = '[{ qty: 10 }]'

function edit(project, file, from, to) {
  expect(project.read(file)).toContain(from)
  project.write({ [file]: project.read(file).replace(from, to) })
}

const breakPrice = (project) => edit(project, 'src/price.js', '>= 10', '> 10')

/** Everything under a folder, to show that none of it changed. */
function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  )
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'latin1')]))
}

describe.each(someOf(runners, 'vitest-4'))('%s', (runner) => {
  describe('a change in the working tree', () => {
    let messages
    let gitBefore
    let project
    beforeAll(async () => {
      project = new Project(runner, 'regression')
      expect((await project.run(['-u'])).status).toBe(0)
      project.commit()
      breakPrice(project)
      edit(project, 'src/cart.js', '>= 10', '> 10')
      edit(project, 'src/text.js', '[a-z +]', '[a-z ]')
      edit(project, 'src/text.js', "' ')\n", "' ').replace(/ \\+/g, '+')\n")
      // A file that was only touched is what makes git refresh its index.
      project.write({ 'package.json': project.read('package.json') })
      gitBefore = contentsOf(project.path('.git'))
      ;({ messages } = await project.run())
    })

    test.each([
      ['number', threshold, '9', '10'],
      ['promised number', threshold, '9', '10'],
      ['boolean', threshold, 'true', 'false'],
      ['object', threshold, '{ lines: 1, bulk: 1 }', '{ lines: 1, bulk: 0 }'],
      [
        'named keys',
        threshold,
        '{ bulk: 1 }',
        '{ bulk: 0 }\nBoth show only the keys that toMatchObject names',
      ],
      ['text', threshold, "'pallet'", "'box'"],
      ['contained text', threshold, "'pallet'", "'box'"],
      ['inline snapshot', threshold, '9', '10'],
      ['file snapshot', threshold, "'pallet'", "'box'"],
      ['missing throw', threshold, 'throws Error: too many', 'does not throw'],
      ['missing throw, then more', threshold, 'throws Error: too many', 'does not throw'],
      ['calls of a mock', threshold, "[['bulk', 10]]", '[]'],
      ['after another assertion', threshold, '1', '0'],
      ['wrong refusal', '+', "[{ word: '+' }]", 'throws the error above'],
      ['crash in a getter', '+', 'does not throw', 'throws the error above'],
      ['error list', '+', '[]', `[{ message: 'unexpected "+"' }]`],
    ])('%s', (title, minimal, before, now) => {
      const message = messages[title]
      expect([gist(message), section(message, 'Before (HEAD)'), section(message, 'Now')]).toEqual([
        minimal,
        before,
        now,
      ])
    })

    test('keeps formatted text formatted', () => {
      expect(gist(messages['stays formatted'])).toMatch(/^\S \+$/)
    })

    test('leaves the repository as it was', () => {
      expect(contentsOf(project.path('.git'))).toEqual(gitBefore)
      expect(project.git('status', '--short')).toBe(' M src/cart.js\n M src/price.js\n M src/text.js\n')
    })

    test('each test to keep is red now, and green on the old code', async () => {
      const without = pasteRegressionTests(project)
      expect(without).toEqual(['calls of a mock', 'crash in a getter'])
      expect(await runPasted(project)).toEqual(['failed'])
      project.git('checkout', 'src')
      expect(await runPasted(project)).toEqual(['passed'])
    })
  })

  test('finds the merge base of a branch, in a worktree of a monorepo', async () => {
    const project = new Project(runner, 'regression').configure(plain)
    const [source, tests] = ['packages/shop/src', 'packages/shop/test']
    project.write({ 'packages/shop/.keep': '' })
    renameSync(project.path('src'), project.path(source))
    renameSync(project.path('test'), project.path(tests))
    const config = project.isJest ? 'jest.config.json' : 'vitest.config.mjs'
    renameSync(project.path(config), project.path('packages/shop', config))
    project.commit()
    const base = project.git('rev-parse', '--short=7', 'HEAD').trim()
    const tree = join(project.temp, 'tree')
    project.git('worktree', 'add', '-b', 'feature', tree)
    symlinkSync(project.path('node_modules'), join(tree, 'node_modules'), 'junction')
    project.root = tree
    edit(project, `${source}/price.js`, '>= 10', '> 10')
    project
      .commit()
      .write({ [`${source}/later.js`]: 'export {}' })
      .commit()
    const { messages } = await project.run(only('number'), { cwd: project.path('packages/shop') })
    expect([gist(messages.number), section(messages.number, `Before (${base})`)]).toEqual([threshold, '9'])
  })

  test('serves deleted and renamed files, through absolute aliases, beside generated ones', async () => {
    const project = new Project(runner, 'regression')
    const source = project.path('src')
    if (project.isJest) project.configure(plain, { moduleNameMapper: { '^~/(.*)$': `${source}/$1` } })
    else project.configure(plain, {}, { resolve: { alias: { '~': source } } })
    project.write({
      '.gitignore': 'node_modules\ngenerated.js\n',
      'src/generated.js': 'export const start = 0',
    })
    edit(
      project,
      'src/cart.js',
      "from './price.js'",
      "from '~/price.js'\nimport { start } from './generated.js'",
    )
    edit(project, 'src/cart.js', 'lineTotal(item), 0', 'lineTotal(item), start')
    project.commit()
    const inlined = project.read('src/price.js').replace('>= 10', '> 10')
    project.write({
      'src/basket.js': project.read('src/cart.js').replace("import { lineTotal } from '~/price.js'", inlined),
    })
    for (const file of ['src/price.js', 'src/cart.js']) rmSync(project.path(file))
    edit(project, 'test/regression.test.js', 'src/cart.js', 'src/basket.js')
    const { messages } = await project.run(only('number'))
    expect([gist(messages.number), section(messages.number, 'Before (HEAD)')]).toEqual([threshold, '9'])
  })
})

test.runIf(isFullRun)('a folder of 2,000 modules that has moved does not hold up the run', async () => {
  const project = new Project('jest-30', 'regression').configure(plain)
  const moduleOf = (id) => Array.from({ length: 80 }, (_, k) => `exports.f${k} = ${id * 1000 + k}`).join('\n')
  project.write(
    Object.fromEntries(Array.from({ length: 2000 }, (_, id) => [`other/m${id}.js`, moduleOf(id)])),
  )
  project.commit().git('mv', 'other', 'moved')
  breakPrice(project)
  expect(gist((await project.run(only('number'))).messages.number)).toBe(threshold)
})

test('goes back to the last commit, and declines a test that never passed', async () => {
  const project = new Project('vitest-4', 'regression').configure(plain).commit()
  breakPrice(project)
  project.commit()
  edit(project, 'test/regression.test.js', 'resolves.toBe(63)', 'resolves.toBe(1)')
  const { messages } = await project.run(only('(promised )?number'))
  expect(section(messages.number, 'Before (HEAD~1)')).toBe('9')
  expect(gist(messages['promised number'])).toMatch(/not reduced: .*on HEAD~1 the test fails too/)
})

describe('without a baseline', () => {
  async function lineFor(prepare) {
    const project = new Project('vitest-4', 'regression').commit()
    breakPrice(project)
    project.commit()
    prepare(project)
    return gist((await project.run(only('number'))).messages.number)
  }

  test('a shallow clone is told to fetch more', async () => {
    const line = await lineFor((project) =>
      project.write({ '.git/shallow': project.git('rev-parse', 'HEAD') }),
    )
    expect(line).toMatch(/not reduced: .*fetch-depth/)
  })

  test('false turns it off', async () => {
    expect(await lineFor((project) => project.configure({ baseline: false }))).toMatch(
      /baseline option is false/,
    )
  })

  test('a revision is one argument', async () => {
    const line = await lineFor((project) => project.configure({ baseline: 'HEAD --output=x; echo' }))
    expect(line).toContain('git does not know the revision HEAD --output=x; echo.')
  })
})
