import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { gist, isFullRun, Project, runners, section, someOf } from './support/project.ts'
import { pasteRegressionTests, resultsIn, runPasted, summaryOf } from './support/results.ts'

const runsOf = (message) => Number(message.match(/ in (\d+) runs?, /)[1])
const isRemembered = (message) => message.includes('from an earlier run')
const orders = [40, 61, 82, 143].map((size) => `prints the labels of ${size} items`).concat('counts labels')
const property = 'any parcels can be weighed'
/** No value of this seed is too heavy. */
const unlucky = { SEED: '2' }

function edit(project, from, to) {
  expect(project.read('src/shop.js')).toContain(from)
  project.write({ 'src/shop.js': project.read('src/shop.js').replace(from, to) })
}

// The runs of one project, each of which goes on from the last.
describe.each(someOf(runners, 'vitest-4'))('%s', (runner) => {
  let project
  let run

  describe('the first run', () => {
    let summary
    beforeAll(async () => {
      project = new Project(runner, 'causes').configure({ baseline: false })
      // With this variable the minimal input passes, and no test does. An edit would start every search anew.
      edit(project, 'new Array(qty)', 'new Array(qty === -1 && process.env.MENDED ? 0 : qty)')
      project.commit()
      run = await project.run([], { env: { GITHUB_STEP_SUMMARY: join(project.temp, 'summary.md') } })
      summary = summaryOf(run.output)
    })

    test('groups failures by signature and pattern, across files, and not by message', () => {
      expect(summary).toMatch(/^boildown: 10 failures boil down to 5 causes\n/)
      const causes = summary.split(/^\d\. /m).slice(1)
      expect(
        causes.map((cause) =>
          cause
            .match(/Input: +(.*)\n[\s\S]*?(\d) tests?:/)
            .slice(1)
            .join(' in '),
        ),
      ).toEqual(['{ items: [{ qty: -1 }] } in 5', "['||'] in 2", '^ in 1', '~ in 1', '[900] in 1'])
      expect(causes[0]).toMatch(/^RangeError: Invalid array length, in slots \(src\/shop\.js:2:\d+\)\n/)
      expect(causes[0]).toContain('{ items: [{ qty: <number < 0> }] }')
      expect(causes[0]).toContain('test/shipping.test.js > counts labels')
    })

    test('searches once for a cause, and gives its later failures a few runs and their own places', () => {
      const [searched, ...later] = orders
        .map((title) => run.messages[title])
        .sort((a, b) => runsOf(b) - runsOf(a))
      expect(section(searched, 'Pattern')).toContain('100 of 100 fresh samples')
      for (const message of later) {
        expect(runsOf(message)).toBeLessThan(40)
        expect(section(message, 'Pattern')).toMatch(/<number < 0>.*\n5 of 5 fresh samples/)
      }
      expect(orders.map((title) => section(run.messages[title], 'Kept from'))).toEqual(
        ['31].qty = -2', '52].qty = -3', '73].qty = -4', '134].qty = -5', '30].qty = -4'].map(
          (end) => `order.items[${end}`,
        ),
      )
    })

    test('saves each minimal input, a test to keep with samples, and the page', async () => {
      const files = [...summary.matchAll(/Input file: +(.*)/g)].map(([, path]) => path)
      expect((await import(project.path(files[0]))).default).toEqual({ items: [{ qty: -1 }] })
      expect([files[2].slice(-4), project.read(files[2])]).toEqual(['.txt', '^'])
      const [, kept] = summary.match(/Test to keep: (.*), to paste into test\//)
      expect(project.read(kept).match(/qty: -/g).length).toBeGreaterThan(3)
      expect(project.read('.boildown/report.html')).toContain('10 failures boil down to 5 causes')
    })

    test('writes the job summary, and nothing that git sees', () => {
      const [title, ...rest] = summary.split('\n\n')
      expect(readFileSync(join(project.temp, 'summary.md'), 'utf8')).toContain(
        `### ${title}\n\n\`\`\`text\n${rest.join('\n\n')}\n\`\`\`\n`,
      )
      expect(project.git('status', '--short')).toBe('')
    })
  })

  describe('the next run', () => {
    let damaged
    let newer
    beforeAll(async () => {
      const pathOf = (name) => resultsIn(project).find(({ test }) => test.name === name).path
      ;[damaged, newer] = [pathOf('a note with a tilde'), pathOf('a note with a caret')]
      project.write({ [damaged]: project.read(damaged).slice(0, 99), [newer]: '{"version":2}' })
      const coverage = project.isJest
        ? ['--coverage', '--coverageReporters=lcovonly', '--collectCoverageFrom=**/*.{js,mjs}']
        : [
            '--coverage',
            '--coverage.reporter=lcovonly',
            '--coverage.reportOnFailure',
            '--coverage.include=**/*.{js,mjs}',
          ]
      run = await project.run(coverage, { env: { ...unlucky, MENDED: 'yes' } })
    })

    test('confirms a failure that is still there, with no search and with figures of its own', () => {
      for (const message of [
        run.messages['a row survives the trip'],
        run.messages['an address survives the trip'],
      ]) {
        expect([gist(message), isRemembered(message), runsOf(message)]).toEqual(["['||']", true, 19])
        expect(section(message, 'Pattern')).toContain('5 of 5 fresh samples')
      }
    })

    test('searches again where the stored input passes now', () => {
      for (const title of orders) {
        expect(gist(run.messages[title])).toBe('{ items: [{ qty: -2 }] }')
        expect(isRemembered(run.messages[title])).toBe(false)
      }
    })

    test('sets a damaged file and a newer one aside', () => {
      expect(run.output).toContain(`boildown: ${damaged} is damaged. It was set aside`)
      expect(run.output).toContain(`boildown: ${newer} is from a newer version of boildown.`)
      expect(project.read(`${newer}.aside`)).toBe('{"version":2}')
      expect(gist(run.messages['a note with a tilde'])).toBe('~')
    })

    test('shows a counterexample that this seed did not find, and leaves its test green', () => {
      expect(run.statuses[property]).toBe('passed')
      expect(run.output).toMatch(
        /> any parcels can be weighed\nboildown: .* in 2 runs.*\nMinimal input:\n {2}\[900\]\nFails with:\n {2}RangeError: too heavy\n[^>]*still fails/,
      )
    })

    test('keeps its files out of the coverage', () => {
      expect(project.read('coverage/lcov.info')).toContain('src/shop.js')
      expect(project.read('coverage/lcov.info')).not.toContain('.boildown')
    })
  })

  test('the tests to keep are red, then green with the fix, and all is forgotten', async () => {
    expect(pasteRegressionTests(project)).toEqual([property])
    expect(await runPasted(project)).toEqual(['failed'])

    edit(project, 'qty === -1 && process.env.MENDED ? 0 : qty', 'Math.max(0, qty) | 0')
    edit(project, "field.replace('|'", "field.replaceAll('|'")
    edit(project, "note.includes('~') || note.includes('^')", 'false')
    edit(project, 'weight >= 900', 'weight > 1000')
    const { status, output } = await project.run([], { env: unlucky })
    expect([status, output.match(/boildown.*:.*/g)]).toEqual([0, null])
    expect(resultsIn(project)).toEqual([])
    expect(existsSync(project.path('.boildown/report.html'))).toBe(false)
  })
})

test.runIf(isFullRun)(
  'a test to keep compiles under ts-jest, though its inputs lack what their type asks for',
  async () => {
    const compilerOptions = {
      strict: true,
      target: 'es2020',
      types: ['jest'],
      skipLibCheck: true,
      module: 'commonjs',
    }
    const project = new Project('jest-30').configure({}, { transform: { '\\.ts$': 'ts-jest' } }).write({
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'slots.ts':
        'export const slots = (items: { sku: string; qty: number }[]) => items.map(({ qty }) => new Array(qty))',
      'slots.test.ts': `import { slots } from './slots'
      it('has slots', () => { slots([{ sku: 'first', qty: 2 }, { sku: 'second', qty: -3 }]) })`,
    })
    expect(summaryOf((await project.run()).output)).toMatch(/Test to keep: \S+\.ts, /)
    expect(pasteRegressionTests(project)).toEqual([])
    expect(project.read('slots.test.ts')).toContain('it.each([\n  [[{ qty: -1 }]],')
    expect(await runPasted(project)).toEqual(['failed'])
  },
)
