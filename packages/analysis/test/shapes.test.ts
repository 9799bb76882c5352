/** The ways in which people write tests, in test/fixtures/shapes, and what each one boils down to. */
import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { open } from './support/analyse.ts'

const order = '{ items: [{ qty: -1 }] }'

const each = (titles, ...result) => titles.split(/; |\n\s*/).map((title) => [title, ...result])

const reduced = [
  ...each(
    `literal; template; tagged template; module variable; each row 1; each record; each table; describe.each
    enclosing loop 1; loop in the test; forEach in the test; beforeAll variable; file; file, async; file, callback
    file in a helper; file with its answer; text built in a loop; upstream of a pipeline; at collection
    only the pair that fails; awaited; returned promise; resolves; not.toThrow; callback; caught and failed
    code under test in the test file; declared in a helper; two bugs; written to a file; row deep in a table`,
    'crash',
    '~',
  ),
  ...each(
    `beforeEach variable; JSON file; imported JSON; builder; built in the test; spread
    answer of a mock; answer of a stub; answer of a stubbed fetch`,
    'crash',
    order,
  ),
  ...each(
    `mutated by the code; given to an object; into an object
    fed item by item; spread into arguments; made by a library from a callback`,
    'crash',
    '[13]',
  ),
  ...each(
    `round trip; round trip, node:assert; round trip, sides swapped; round trip, in a helper
    earlier literal is skipped`,
    'relation',
    "[',']",
  ),
  ...each('round trip, as a boolean; round trip, custom matcher; round trip, thrown by hand', 'relation', "[',']"),
  ...each('errors as data; errors counted', 'errors', '^'),
  ...each('error beside a flag; error taken out of a result', 'errors', '~'),
  // Under another name, chai's `expect` counts as code under test.
  ['round trip, chai', 'crash', "[',']"],
  ['base64', 'crash', 'Buffer.from([126])'],
  ['null is not a lost field', 'crash', '[{ name: null }]'],
  ['same complaint of a validator', 'crash', "{ users: [{ name: '' }] }"],
  ['passed as a callback', 'crash', "['~']"],
  ['options', 'crash', '~', '{ strict: true }'],
  ['options that must agree', 'relation', "[' ']"],
  ['two inputs', 'crash', '<', '>'],
  ['earlier boolean is a precondition', 'crash', 'x~'],
  ['wrong part', 'fixed', "'s"],
  ['wrong part, NaN', 'fixed', "{ items: [{ sku: 'b', qty: 1 }] }"],
  ['nothing can go', 'crash', 'exactly these words'],
  ['any input fails', 'crash', ''],
]

const fixed = each(
  `fixed number; fixed boolean; fixed absence; fixed, inside a boolean; fixed word; missing throw; fixed shape
  two literals; keyword in both texts; equal content is not the same value`,
)

const secret = 'zq8~kv3 wn5-xj2-pf7'
const withoutInput = [
  ['small input after a big one', [['tooSmall', 'a b']]],
  ['module used by other tests', [['tooSmall', 'a b']]],
  ['small input', [['tooSmall', 'a ~']]],
  ['path', [['path', '/usr/share/some/long/path/file.txt']]],
  ['no code under test', []],
  [
    'environment',
    [
      ['fromEnvironment', `${secret} and more`],
      ['optionsAlone', { strict: true }],
    ],
  ],
]

/** Two are green, and the supervisor reads the comment on the third. */
const others = ['each row 0', 'enclosing loop 0', 'ignored']

vi.stubEnv('SHAPES_SECRET', secret)
const files = readdirSync('test').filter((name) => name.endsWith('.test.js'))

describe.each(files)('%s', (name) => {
  const { titles } = open(name)
  const toKeep = []
  let analyse
  beforeAll(() => {
    ;({ analyse } = open(name))
  })
  const here = (rows) => rows.filter(([title]) => titles.includes(title))

  test.each(here(reduced))('reduces: %s', async (title, kind, ...minimal) => {
    const analysis = await analyse(title)
    const { shown, testToKeep } = await analysis.reduce()
    expect([analysis.kind, shown]).toEqual([kind, minimal])
    if (testToKeep) toKeep.push(testToKeep.replace('handles case', `pasted ${toKeep.length}`))
  })

  test.each(here(fixed))('needs a baseline: %s', async (title) =>
    expect(await analyse(title)).toMatchObject({ kind: 'fixed', reason: 'needs a baseline' }),
  )

  test.each(here(withoutInput))('has no input: %s', async (title, passedOver) =>
    expect(await analyse(title)).toMatchObject({ inputs: [], passedOver }),
  )

  test('each test to keep from the cases above is red where it is pasted', async () => {
    const file = open(name, [readFileSync(`test/${name}`, 'utf8'), ...toKeep].join('\n'))
    const pasted = file.titles.filter((title) => title.includes(' pasted '))
    // That file sets up mocks, on which any of its tests may rest.
    expect(pasted.length > 0).toBe(name !== 'fed.test.js')
    for (const title of pasted) {
      expect((await file.analyse(title)).message).not.toMatch(/ReferenceError|is not a function/)
    }
  })
})

test('accounts for every test', () => {
  const listed = [...reduced, ...fixed, ...withoutInput].map(([title]) => title)
  expect(files.flatMap((name) => open(name).titles).sort()).toEqual([...listed, ...others].sort())
})
