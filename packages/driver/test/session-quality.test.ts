// Limits on size and on runs, so that neither can slip unseen.
import { parse as parseBabel } from '@babel/parser'
import { parse } from 'acorn'
import { expect, test } from 'vitest'
import { boil, drive, range } from './session-driver.ts'

const lines = (count, make) => range(count, make).join('\n')
const program = lines(
  30,
  (i) => `function f${i}(x, y) {
  if (x > ${i}) return g(x, "s${i}") // note ${i === 9 ? 'TODO' : 'this'} down
  const z = [y, x ${i === 17 ? '**' : '+'} 2]
}`,
)
const holds = (text) => (value) => (typeof value === 'string' ? value : JSON.stringify(value)).includes(text)
const matching = (pattern) => (text) => pattern.test(text)
const nested = (depth, core) => range(depth).reduce((inner) => [inner], core)

function hasDuplicateIds(rows) {
  const ids = rows.map((row) => row.id).filter((id) => id !== undefined)
  return new Set(ids).size < ids.length
}

function validSchemaWithDefault(text) {
  const defined = new Set(['Int', ...Array.from(text.matchAll(/type (\w+) ?\{/g), ([, name]) => name)])
  const resolves = [...text.matchAll(/: ?(\w+)/g)].every(([, name]) => defined.has(name))
  return resolves ? /type \w+ ?\{[^{}]*: ?\w+ = 7[^{}]*\}/.test(text) : 'unresolved'
}

test.each([
  ['a threshold', [5, 123_456, 7], (list) => list.some((n) => n > 300), '[301]', 25],
  ['a sum', range(40), (list) => list.reduce((a, b) => a + b, 0) > 100, '[101]', 64],
  [
    'equal parts',
    range(200, (i) => ({ id: `u${i === 150 ? 20 : i}` })),
    hasDuplicateIds,
    "[{ id: '' }, { id: '' }]",
    41,
  ],
  ['a length', 'some text '.repeat(9), (text) => text.replace(/ /g, '').length >= 5, 'aaaaa', 19],
  ['one of many keys', { alpha: 1, beta: { gamma: [null] } }, holds('null'), '{ a: null }', 8],
  ['a Map', new Map(range(50, (i) => [`k${i}`, i])), (map) => map.has('k7'), "new Map([['k7', 0]])", 17],
  ['bytes', Buffer.from(range(5000, (i) => (i === 777 ? 255 : 1))), (b) => b.includes(255), 'ff  |.|', 35],
  [
    'a deep value',
    nested(10_000, 'x'),
    (list) => range(10_000).reduce((v) => (Array.isArray(v) ? v[0] : v), list) === 'x',
    "['x']",
    56,
  ],
  ['a deep text', `${'('.repeat(10_000)}x${')'.repeat(10_000)};f();`, holds('(x)'), '(x)', 63],
  ['an operator', program, holds('**'), '0 ** 0', 33],
  ['a comment', program, holds('TODO'), 'TODO', 32],
  ['source in a value', { code: program }, holds('**'), "{ a: '0 ** 0' }", 37],
  ['an ESTree', parse(program, { ecmaVersion: 2022, locations: true }), holds('"**"'), '0 ** 0', 30],
  ['a Babel tree', parseBabel(program), holds('"s12"'), '"s12"', 36],
  [
    'JSON',
    JSON.stringify(
      range(50, (i) => ({ v: i === 30 ? null : i })),
      null,
      2,
    ),
    holds('null'),
    'null',
    15,
  ],
  [
    'CSS',
    lines(99, (i) => `.c${i} {\n  top: ${i === 40 ? '-' : ''}1px;\n}`),
    matching(/\{.*-.*\}/s),
    'a{a:-}',
    33,
  ],
  [
    'HTML',
    `<ul>${lines(99, (i) => `<li><b id="${i}">x</b></li>`)}</ul>`,
    matching(/<b id="7">.*<\/b>/),
    '<b id="7"></b>',
    48,
  ],
  [
    'YAML',
    lines(99, (i) => `k${i}:\n  list:\n    - ${i === 5 ? '~' : i}`),
    matching(/:\n +- ~/),
    ':\n - ~',
    39,
  ],
  [
    'a schema',
    lines(60, (i) => `type T${i} {\n  n: Int${i === 33 ? ' = 7' : ''}\n  next: T${(i + 1) % 60}\n}\n`),
    validSchemaWithDefault,
    'type a { : Int = 7 }',
    70,
  ],
])('%s', (_, input, fails, shown, mostRuns) => {
  const result = boil(input, fails)
  expect(result.shown).toBe(shown)
  expect(result.runs).toBeLessThanOrEqual(mostRuns)
})

test('two large inputs that must stay equal', () => {
  const inputs = ['a', 'b'].map((name) => ({ name, value: range(300, (i) => ({ n: i, s: `x${i}` })) }))
  const result = drive(inputs, (a, b) => JSON.stringify(a) === JSON.stringify(b) && holds('x77')(a))
  expect(result.inputs.map(({ shown }) => shown)).toEqual(["['x77']", "['x77']"])
  expect(result.runs).toBeLessThanOrEqual(150)
})

test('source that parsed is only ever offered as source that parses', () => {
  const { trials, inputs } = boil(program, holds('"s12"'), { generalize: true })
  for (const trial of trials) parse(trial.values()[0], { ecmaVersion: 2022 })
  expect(inputs[0].keptFrom).toEqual(['line 50'])
})
