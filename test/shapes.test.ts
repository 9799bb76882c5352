/** The shapes in which a runner has a part. packages/analysis/test/shapes.test.ts has them all. */
import { beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners, section } from './support/project.ts'
import { pasteRegressionTests, resultsIn, runPasted } from './support/results.ts'

const order = '{ items: [{ qty: -1 }] }'
const noBaseline =
  /^boildown: not reduced: the expected result belongs to this exact input.* not in a git repository/

const each = (titles, result) => titles.split(/; |\n\s*/).map((title) => [title, result])

const reduced = [
  ...each(
    `literal; tagged template; each row 1; each record; each table; describe.each; beforeAll variable
    at collection; returned promise; resolves; not.toThrow; callback; caught and failed
    code under test in the test file; declared in a helper; written to a file; date of a beforeAll`,
    '~',
  ),
  ...each('beforeEach variable; JSON file; imported JSON; builder; answer of a mock', order),
  ...each('round trip; round trip, node:assert; round trip, chai', "[',']"),
  ['round trip, custom matcher', "[',']"],
  ['errors as data', '^'],
  ['given to an object', '[13]'],
  ['base64', '7e  |~|'],
  ['options', 'story: ~\noptions: { strict: true }'],
  ['same complaint of a validator', "{ users: [{ name: '' }] }"],
  ['wrong part', "'s"],
]

const declined = [
  ...each('fixed number; missing throw', noBaseline),
  ['nothing can go', /^boildown: not reduced: every smaller input that was tried passes/],
  ['any input fails', /^boildown: not reduced: the test fails the same way when its input .* is emptied/],
]

const silent = ['small input', 'environment', 'ignored']

const titles = [...reduced, ...declined].map(([title]) => title).concat(silent)

describe.each(runners)('%s', (runner) => {
  let messages
  let output
  let project
  beforeAll(async () => {
    const env = { SHAPES_SECRET: 'a secret with a tilde ~ in it' }
    project = new Project(runner, 'shapes')
    ;({ messages, output } = await project.run(['-t', `^(hooks |rows |.* test )?(${titles.join('|')})$`], {
      env,
    }))
  })

  test.each(reduced)('reduces: %s', (title, minimal) => expect(gist(messages[title])).toBe(minimal))
  test.each(declined)('declines: %s', (title, line) => expect(gist(messages[title])).toMatch(line))
  test.each(silent)('adds nothing: %s', (title) => expect(messages[title]).not.toMatch(/^boildown:/m))

  test('ran just these', () => expect(Object.keys(messages).sort()).toEqual(titles.toSorted()))

  test('prints the whole report, after the error', () => {
    const message = messages['JSON file']
    expect(message).toMatch(
      /^RangeError: Invalid array length\n\nboildown: order \(test\/data\/order\.json\), \d+ → 24 characters in \d+ runs/,
    )
    expect(message).not.toContain('Fails with:')
    expect(section(message, 'Pattern')).toMatch(/<number < 0>.*\n(\d+) of \1 fresh samples fail the same way/)
    expect(section(message, 'Passes')).toBe('{ items: [{ qty: 0 }] }')
    expect(section(message, 'Kept from')).toBe('order.items[4].qty = -3')
    expect(output).toMatch(/boildown: order \(test\/data\/order\.json\).*\n *Minimal input:/)
  })

  test('shows the two sides of an assertion as values', () => {
    expect(section(messages['round trip'], 'Fails with')).toMatch(/actual: +\['', ''\]\nexpected: \[','\]$/)
  })

  test("gives the telling line of a validator's message", () => {
    expect(section(messages['same complaint of a validator'], 'Fails with')).toBe('Error: 0.email: Required')
  })

  test('shows a caught error in the words of the test', () => {
    expect(section(messages['caught and failed'], 'Fails with')).toMatch(/^AssertionError/)
  })

  test('says that a kept wrong part is unconfirmed, and gives it no pattern', () => {
    expect(section(messages['wrong part'], 'Still produces')).toContain("'S")
    expect(messages['wrong part']).toMatch(/unconfirmed/i)
    expect(messages['wrong part']).not.toContain('Pattern:')
  })

  test('keeps as JSON a value that was read from JSON', () => {
    const jsonOf = (name) =>
      resultsIn(project)
        .find(({ test }) => test.name === name)
        .json?.map((each) => JSON.parse(each))
    expect(['JSON file', 'builder'].map(jsonOf)).toEqual([[{ items: [{ qty: -1 }] }], undefined])
  })

  test('every test to keep is red where it is pasted', async () => {
    const without = pasteRegressionTests(project)
    expect(without).toEqual(expect.arrayContaining(['wrong part', 'callback', 'answer of a mock']))
    for (const title of ['literal', 'options', 'given to an object', 'declared in a helper', 'round trip']) {
      expect(without).not.toContain(title)
    }
    expect(await runPasted(project)).toEqual(['failed'])
  })
})
