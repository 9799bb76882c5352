// Most real tests have short inputs and slow runs. Each limit is about a tenth above what it takes.
import { parse } from 'acorn'
import { expect, test } from 'vitest'
import { boil, range } from './session-driver.ts'

/** A test that cannot use an input unless it is `valid`. */
const strictly = (valid, fails) => (text) => (valid.test(text) ? fails.test(text) : 'unresolved')
const OPERAND = String.raw`(?:(?!WHEN|THEN|ELSE|END)[\w'=]+ ?)+`
const CASE = new RegExp(`^(?:SELECT )?CASE (?:WHEN ${OPERAND} THEN ${OPERAND} )+(?:ELSE ${OPERAND} )?END\\b`)

function evaluate(source) {
  try {
    return new Function(`'use strict'; ${source}`)()
  } catch {
    return undefined
  }
}

function exportsAType(source) {
  const name = /\btype (\w+)/.exec(source)?.[1]
  return new RegExp(`export \\{[^}]*\\b${name}\\b`).test(source)
}

const prose =
  'It was the best of times (said "Charles"),\tthe age of wisdom; the epoch of belief &amp; doubt. '
const path = `M${range(40, (n) => `${n * 7} ${n * 3}`).join('L')}`
const names = range(60, (n) => `name${n}`)

test.each([
  [
    'keywords',
    "SELECT CASE WHEN kind = 'foo' THEN 1 WHEN kind = 'bar' THEN 2 ELSE 4 END FROM items;",
    strictly(CASE, /THEN/),
    'CASE WHEN a THEN 0 END',
    64,
  ],
  [
    'names in order',
    'SELECT name FROM products WHERE price BETWEEN minimum AND maximum ORDER BY name',
    (text) => /BETWEEN \w+ AND \w+/.test(text),
    'BETWEEN a AND b',
    43,
  ],
  [
    'brackets around the culprit',
    'total: max((price * count), 0)',
    strictly(/^\w+: \w/, /: .*\*/),
    'a: b *',
    30,
  ],
  ['part of a word', 'send XMLHttpRequest_async now', (text) => /[A-Z]{2}[a-z]/.test(text), 'LHa', 20],
  ['white space', prose, (text) => text.includes('\t'), '\t', 17],
  ['a whole entity', prose, (text) => /&amp\b/.test(text), '&amp;', 15],
  ['the mark of an entity', prose, (text) => text.includes('&'), '&', 13],
  ['a length', prose.repeat(2), (text) => text.length >= 100, 'a'.repeat(100), 83],
  ['a precondition on length', 'correcthorsebattery', strictly(/^.{8}/, /h/), 'aaaaaaah', 35],
  [
    'a variable and its use',
    'const zero = 0;\nconst list = [1, 2].map((n) => n + 1);\nconst ratio = list[0] / zero;\nreturn ratio',
    (source) => evaluate(source) === Infinity,
    'return 1 / 0',
    98,
  ],
  [
    'declarations and their export',
    `${names.map((name, n) => (n === 41 ? `type ${name} = 1` : `const ${name} = ${n}`)).join('\n')}\nexport { ${names.join(', ')} }`,
    exportsAType,
    'type a = a\nexport { a }',
    29,
  ],
  [
    'two operands',
    'const label = ready ? "first" : `second`;',
    (source) => /".*`/s.test(source) && !!parse(source, { ecmaVersion: 2022 }),
    '"" ``',
    30,
  ],
  [
    'long equal parts',
    `<svg><g fill="red"><path d="${path}"/><rect/><path d="${path}"/></g></svg>`,
    (text) => /<path d="([^"]*)".*<path d="\1"/.test(text),
    '<g><path d=""/><path d=""/></g>',
    29,
  ],
])('%s', (_, input, fails, shown, mostRuns) => {
  const result = boil(input, fails)
  expect(result.shown).toBe(shown)
  expect(result.runs).toBeLessThanOrEqual(mostRuns)
})
