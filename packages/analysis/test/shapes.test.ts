/** The ways in which people write tests, in test/fixtures/shapes, and what each one boils down to. */
import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { open } from './support/analyse.ts'
import { renamed } from './support/renamed.ts'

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
  ...each(
    'round trip, as a boolean; round trip, custom matcher; round trip, thrown by hand',
    'relation',
    "[',']",
  ),
  ...each('errors as data; errors counted', 'errors', '^'),
  ...each('error beside a flag; error taken out of a result', 'errors', '~'),
  // Under another name, chai's `expect` counts as code under test.
  ['round trip, chai', 'crash', "[',']"],
  ['base64', 'crash', '7e  |~|'],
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
  ...each(
    `rows from Array.from; long rows from map; rows from a factory; rows from a factory in the source
    rows listed by their calls; rows pushed in a loop; rows with one changed; rows taken apart
    rows copied on the way; rows with their index; rows saved at once; rows saved in turn; rows through a helper
    rows folded by a callback; rows folded by the code; rows folded in a loop; rows fed in a hook
    a list in the second place`,
    'crash',
    "[{ state: 'void' }]",
  ),
  ['rows of a Set', 'crash', "new Set([{ state: 'void' }])"],
  ...each(
    'rows of a Map; rows of a Map, forEach; a Map; a Map that is filled',
    'crash',
    "new Map([['', 'void']])",
  ),
  ...each('rows of an object; an object from entries', 'crash', "{ a: 'void' }"),
  ['a Map in a round trip', 'relation', "new Map([['', 'void']])"],
  ['a Map against its pairs', 'relation', "[['', 'void']]"],
  ['lines one by one', 'crash', "['~']"],
  ...each(
    'characters one by one; an object with methods; optional call; optional method; optional part',
    'crash',
    '~',
  ),
  ['optional result', 'errors', '~'],
  ['a revoked proxy nearby', 'crash', '~', '{}'],
  ...each('options in a variable; options of a constructor', 'crash', '~', '{ strict: true }'),
  ['data in the second place', 'crash', "{ entries: [{ state: 'void' }] }"],
  ['a record in the second place', 'crash', '{ seats: -1 }'],
  ['two records of one kind', 'crash', '{ stock: 1 }', '{ stock: -1 }'],
  ['the fields of a template', 'crash', '{town}', '{ town: 7 }'],
  ['settings that are the only data', 'crash', '{ sizes: [13] }'],
  ...each('round trip of a field; local round trip; local class', 'relation', "[',']"),
  ['instances in a list', 'crash', "[new Rule('string'), new Rule('any')]"],
  ['instances that the code changes', 'crash', '[new Counter(1)]'],
  ['instances inside data', 'crash', "['-1']"],
]

const fixed = each(
  `fixed number; fixed boolean; fixed absence; fixed, inside a boolean; fixed word; missing throw; fixed shape
  two literals; keyword in both texts; equal content is not the same value; a Map with one entry looked up`,
)

const secret = 'zq8~kv3 wn5-xj2-pf7'
const withoutInput = [
  ['small input after a big one', [['tooSmall', 'a b']]],
  ['module used by other tests', [['tooSmall', 'a b']]],
  ['small input', [['tooSmall', 'a ~']]],
  ['path', [['path', '/usr/share/some/long/path/file.txt']]],
  ['no code under test', []],
  ['a tag that makes an object', [['madeByLibrary', expect.anything()]]],
  ['rows made and fed in one loop', expect.arrayContaining([['madeInLoop', expect.anything()]])],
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
// The clock's file needs a runner's afterAll, so only test/shapes.test.ts has it.
const files = readdirSync('test').filter((name) => name.endsWith('.test.js') && name !== 'clock.test.js')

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
      expect((await file.analyse(title)).message).not.toMatch(
        /ReferenceError|'TypeError: \w+ is not a function/,
      )
    }
  })
})

describe.each(files)('%s with other names', (name) => {
  test.each([1, 2])('gives the same inputs and results (seed %i)', async (seed) => {
    const { titles, analyse } = open(name, renamed(readFileSync(`test/${name}`, 'utf8'), seed))
    for (const [title, kind, ...minimal] of reduced.filter(([each]) => titles.includes(each))) {
      // A result that is shown as source has the new names in it.
      if (title.startsWith('instances')) continue
      const analysis = await analyse(title)
      expect([title, analysis.kind, (await analysis.reduce?.())?.shown]).toEqual([title, kind, minimal])
    }
  })
})

test('accounts for every test', () => {
  const listed = [...reduced, ...fixed, ...withoutInput].map(([title]) => title)
  expect(files.flatMap((name) => open(name).titles).sort()).toEqual([...listed, ...others].sort())
})
