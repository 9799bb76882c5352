import { beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners, section } from './support/project.ts'
import { pasteRegressionTests, resultsIn, runPasted } from './support/results.ts'

const order = '{ items: [{ qty: -1 }] }'
const noBaseline =
  /^boildown: not reduced: the expected result belongs to this exact input.* not in a git repository/

const each = (titles, result) => titles.split(/; |\n\s*/).map((title) => [title, result])

const reduced = [
  ...each(
    `literal; template; tagged template; module variable; each row 1; each record; each table; describe.each
    enclosing loop 1; loop in the test; forEach in the test; beforeAll variable; file; file, async; file, callback
    file in a helper; file with its answer; text built in a loop; upstream of a pipeline; at collection
    only the pair that fails; awaited; returned promise; resolves; not.toThrow; callback; caught and failed
    code under test in the test file; declared in a helper; two bugs`,
    '~',
  ),
  ...each('beforeEach variable; JSON file; imported JSON; builder; built in the test; spread', order),
  ...each('mutated by the code; given to an object; into an object', '[13]'),
  ...each(
    `round trip; round trip, node:assert; round trip, chai; round trip, sides swapped; round trip, in a helper
    earlier literal is skipped`,
    "[',']",
  ),
  // A yes or no cannot tell the comma from the empty string, which is lost too.
  ...each('round trip, as a boolean; round trip, custom matcher; round trip, thrown by hand', "['']"),
  ...each('errors as data; errors counted', '^'),
  ...each('answer of a mock; answer of a stub; answer of a stubbed fetch', order),
  ...each('fed item by item; spread into arguments; made by a library from a callback', '[13]'),
  ...each('written to a file; row deep in a table; error beside a flag; error taken out of a result', '~'),
  ['base64', 'Buffer.from([126])'],
  ['null is not a lost field', '[{ name: null }]'],
  ['same complaint of a validator', "{ users: [{ name: '' }] }"],
  ['passed as a callback', "['~']"],
  ['options', 'story:\n  ~\noptions:\n  { strict: true }'],
  ['options that must agree', "[' ']"],
  ['two inputs', 'left:\n  <\nright:\n  >'],
  ['earlier boolean is a precondition', 'x~'],
  ['wrong part', "'s"],
  ['wrong part, NaN', "{ items: [{ sku: 'b', qty: 1 }] }"],
]

const declined = [
  ...each(
    `fixed number; fixed boolean; fixed absence; fixed, inside a boolean; fixed word; missing throw; fixed shape
    two literals; keyword in both texts; equal content is not the same value`,
    noBaseline,
  ),
  ['nothing can go', /^boildown: not reduced: every smaller input that was tried passes/],
  ['any input fails', /^boildown: not reduced: the failure does not depend on the input/],
]

const silent = [
  'small input after a big one',
  'module used by other tests',
  'small input',
  'path',
  'no code under test',
  'environment',
  'ignored',
]

describe.each(runners)('%s', (runner) => {
  let messages
  let output
  let project
  beforeAll(async () => {
    const env = { SHAPES_SECRET: 'a secret with a tilde ~ in it' }
    project = new Project(runner, 'shapes')
    ;({ messages, output } = await project.run([], { env }))
  })

  test.each(reduced)('reduces: %s', (title, minimal) => expect(gist(messages[title])).toBe(minimal))
  test.each(declined)('declines: %s', (title, line) => expect(gist(messages[title])).toMatch(line))
  test.each(silent)('adds nothing: %s', (title) => expect(messages[title]).not.toMatch(/^boildown:/m))

  test('accounts for every red test', () => {
    const listed = [...reduced, ...declined].map(([title]) => title)
    expect(Object.keys(messages).sort()).toEqual([...listed, ...silent].sort())
  })

  test('prints the whole report, after the error', () => {
    const message = messages['JSON file']
    expect(message).toMatch(
      /^RangeError: Invalid array length\n\nboildown: order \(test\/data\/order\.json\), \d+ → 24 characters in \d+ runs/,
    )
    expect(section(message, 'Fails with')).toMatch(
      /^RangeError: Invalid array length\n.*at src\/shop\.js:2:\d+$/,
    )
    expect(section(message, 'Pattern')).toMatch(/<number < 0>.*\n(\d+) of \1 fresh samples fail the same way/)
    expect(section(message, 'Passes')).toBe('{ items: [{ qty: 0 }] }')
    expect(section(message, 'Kept from')).toBe('order.items[4].qty')
    expect(output).toMatch(/boildown: order \(test\/data\/order\.json\).*\n *Minimal input:/)
  })

  test('shows the two sides of an assertion as values', () => {
    expect(section(messages['round trip'], 'Fails with')).toMatch(/actual: +\['', ''\]\nexpected: \[','\]$/)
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
