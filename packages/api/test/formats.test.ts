// Documents are reduced by their own structure. Each check reads its input with an independent parser.
import { parse as parseScript } from 'acorn'
import { describe, expect, test } from 'vitest'
import { boil, range } from '../../driver/test/session-driver.ts'
import { css, csv, jsonLines, xml, yaml } from '../../formats/test/references.ts'
import { reduce } from '../src/index.ts'

const repeat = (make) => range(40, (i) => make(i, i === 23 ? 'BAD' : `ok${i}`)).join('')
const holds = (value) => JSON.stringify(value).includes('BAD')
const mentions = (pattern) => (text) => pattern.test(text)

function declares(text) {
  let found = false
  css(text).walkDecls('color', ({ value }) => {
    found ||= holds(value)
  })
  return found
}

/** Skips the lines above the header, as a reader of real files does. */
const namesBad = (delimiter) => (text) =>
  csv(text.slice(text.search(/^.*name/m)), { columns: true, delimiter, trim: true }).some(
    ({ name }) => name === 'BAD',
  )

const table = `id,city,name,price,note\n${repeat((i, name) => `${i},Oslo,${name},${i}.5,"a b"\n`)}`
const records = `{\n  "rows": [\n${repeat((i, name) => `    { "id": ${i}, "name": "${name}" },\n`)}    0\n  ]\n}\n`

/** Each has its text, its check, the result, and the most runs. */
const DOCUMENTS = {
  'a.yaml': [
    `paths:\n${repeat((i, name) => `  /p${i}/{id}:\n    # note\n    tags:\n      - x: ${i}\n        y: ${name}\n`)}`,
    (text) => holds(yaml(text)),
    'BAD',
    45,
  ],
  'a.css': [
    `@media print {\n${repeat((i, name) => `  .c${i} > p {\n    top: ${i}px;\n    color: ${name};\n  }\n`)}}\n`,
    declares,
    'a{color:BAD}',
    100,
  ],
  'a.xml': [
    `<?xml version="1.0"?>\n<list>\n${repeat((i, name) => `  <item n="${i}">\n    <tag id="${name}">x</tag>\n  </item>\n`)}</list>\n`,
    (text) => xml(text).some(({ attributes }) => attributes.id === 'BAD'),
    '<a id="BAD"/>',
    60,
  ],
  'a.html': [
    `<!doctype html>\n<ul>\n${repeat((i, name) => `  <li class=c${i}>one<br>\n    <em title="t">${name}</em>\n`)}</ul>\n`,
    mentions(/<em[^>]*>BAD<\/em>/),
    '<em>BAD</em>',
    100,
  ],
  'a.md': [
    repeat((i, name) => `## Part ${i}\n\n- one *two*\n  - see [the ${name} page](http://a.b/${i})\n\n`),
    mentions(/\[[^\]]*BAD[^\]]*\]\([^)]*\)/),
    '[BAD]()',
    75,
  ],
  'a.csv': [table, namesBad(','), 'name\nBAD', 85],
  'a.json': [records, (text) => holds(JSON.parse(text.replace(/^\uFEFF|\/\/.*/g, ''))), '"BAD"', 40],
  'a.jsonl': [
    repeat((i, name) => `{"id": ${i}, "tags": ["x", "${name}"]}\n`),
    (text) => holds(jsonLines(text)),
    '"BAD"',
    45,
  ],
  'a.sql': [
    repeat(
      (i, name) => `SELECT a, b\nFROM t${i} LEFT JOIN u ON x = y\nWHERE c > ${i} AND d = f('${name}', 1);\n`,
    ),
    mentions(/SELECT\s+\w.*\sWHERE\s.*'BAD'/s),
    "SELECT a WHERE 'BAD'",
    170,
  ],
  'a.graphql': [
    repeat(
      (i, name) => `"""About ${i}"""\ntype T${i} {\n  id: ID!\n  f(a: Int, b: E = ${name}): [Int]\n}\n\n`,
    ),
    mentions(/\{[^{}]*\([^()]*BAD[^()]*\)[^{}]*\}/),
    '{(BAD)}',
    120,
  ],
  'a.toml': [
    repeat((i, name) => `[[server]]\nport = ${i} # note\n\ntags = [\n  "x",\n  "${name}",\n]\n`),
    mentions(/\[\[server\]\][^[]*\[[^[\]]*"BAD"[^[\]]*\]/),
    '[[server]]\n["BAD"]',
    200,
  ],
}

/** A candidate that its parser refuses is a wasted run, so they are counted. */
function expectReduced(text, file, fails, shown, mostRuns) {
  let refused = 0
  const check = (candidate) => {
    try {
      return fails(candidate)
    } catch {
      refused++
      return 'unresolved'
    }
  }
  const result = boil(text, check, { file })
  expect(result.shown).toBe(shown)
  expect(result.runs).toBeLessThanOrEqual(mostRuns)
  expect(refused).toBeLessThanOrEqual(2)
}

describe.each(Object.entries(DOCUMENTS))('%s', (file, [text, ...expected]) => {
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`
  test('as it is', () => expectReduced(text, file, ...expected))
  test('saved on Windows', () => expectReduced(windows, file.toUpperCase(), ...expected))
  test('saved on Windows, with no file name', () => expectReduced(windows, undefined, ...expected))
})

test.each([
  ['semicolons', table.replaceAll(',', ';').replaceAll('.', ','), ';'],
  ['tabs', table.replaceAll(',', '\t'), '\t'],
  ['a title', `Prices\n\n${table}`, ','],
  ['a title that fills its row', `Prices,,,,\n,,,,\n${table}`, ','],
  ['spaces after the commas', table.replaceAll(',', ', '), ','],
])('CSV with %s', (_, text, delimiter) => {
  for (const file of ['a.csv', undefined]) expectReduced(text, file, namesBad(delimiter), 'name\nBAD', 85)
})

test.each([
  ['a.json', `// Settings\n${records.replace('[', '[ // all')}`],
  ['a.css', DOCUMENTS['a.css'][0].replaceAll('  ', '\t')],
])('%s with comments or tabs', (file, text) => {
  for (const name of [file, undefined]) expectReduced(text, name, ...DOCUMENTS[file].slice(1))
})

test.each([
  ['a.yaml', 'a: [1, 2\n\tb: BAD }\n'],
  ['a.css', 'a { color: BAD; b { top: "0 }'],
  ['a.xml', '<a><b c=>BAD</a <'],
  ['a.csv', 'a,b\n1,"BAD\n2,3\n'],
  ['a.jsonl', '{"a": 1}\n{"a": BAD\n'],
])('a damaged %s is reduced as text', (file, text) => {
  expect(boil(text, holds, { file }).shown).toBe('BAD')
})

test('a table loses its columns whole', () => {
  const wide = range(4, (row) => range(200, (column) => `r${row}c${column}`).join(',')).join('\n')
  const fails = (text) => csv(text).some((row) => row.includes('r2c50') && row.includes('r2c150'))
  expectReduced(wide, 'a.csv', fails, 'r2c50,r2c150', 90)
})

describe('a text inside another keeps its own structure', () => {
  const script = repeat((i, name) => `function f${i}(x) { return x ? g(1, "${name}") : [x] }\n`)
  const inner = (pattern, parse) => (text) => {
    const [, code] = pattern.exec(text) ?? []
    return code !== undefined && holds(parse(code))
  }
  const asScript = (code) => parseScript(code, { ecmaVersion: 2022 })

  test.each([
    [
      'a.html',
      `<p>a</p><script>\n${script}</script>`,
      /<script>(.*)<\/script>/s,
      asScript,
      '<script>"BAD"</script>',
    ],
    [
      'a.html',
      `<p>a</p><style>\n${DOCUMENTS['a.css'][0]}</style>`,
      /<style>(.*)<\/style>/s,
      (code) => declares(code) && 'BAD',
      '<style>{color:BAD}</style>',
    ],
    ['a.md', `# A\n\n~~~js\n${script}~~~\n\nb\n`, /~~~js\n(.*)\n~~~/s, asScript, '~~~js\n"BAD"\n~~~'],
    ['a.md', `---\n${DOCUMENTS['a.yaml'][0]}---\n\nb\n`, /---\n(.*)\n---/s, yaml, '---\nBAD\n---'],
  ])('%s %#', (file, text, pattern, parse, shown) => {
    const fails = inner(pattern, parse)
    const { trials, ...result } = boil(text, (each) => attempt(fails, each), { file })
    expect(result.shown).toBe(shown)
    // Only the last few characters are cut without regard to the inner language.
    const large = trials.map((trial) => trial.values()[0]).filter(({ length }) => length > 60)
    expect(large.filter((each) => attempt(fails, each) === 'unresolved')).toEqual([])
  })

  test.each([
    [records, JSON.parse, `{ a: '"BAD"' }`],
    [DOCUMENTS['a.xml'][0], xml, `{ a: '<b c="BAD"/>' }`],
  ])('in a string of a value %#', (body, parse, shown) => {
    const fails = (value) =>
      Object.values(value).some((each) => typeof each === 'string' && holds(parse(each)))
    expect(boil({ status: 200, body }, (value) => attempt(fails, value)).shown).toBe(shown)
  })
})

function attempt(fails, input) {
  try {
    return fails(input)
  } catch {
    return 'unresolved'
  }
}

describe("a user's format", () => {
  /** Lines of `name=value`, under a first line that must stay. */
  const format = {
    name: 'env',
    parse(text) {
      if (!/^#env(\n\w+=\w+)*$/.test(text)) throw new SyntaxError('not env')
      return Array.from(text.matchAll(/\n(\w+)=(\w+)/g), ({ 0: all, 1: name, index: start }) => {
        const [middle, end] = [start + 1 + name.length, start + all.length]
        const children = [
          { type: 'name', start: start + 1, end: middle },
          { type: 'value', start: middle + 1, end },
        ]
        return { type: 'setting', start, end, children }
      })
    },
  }
  const settings = `#env${repeat((i, name) => `\nkey${i}=${name}`)}`
  const isFine = (text) => !holds(text)

  test('judges every candidate, and names the holes', async () => {
    const seen = []
    const { minimal, pattern } = await reduce(settings, (text) => seen.push(text) && !/=BAD/.test(text), {
      format,
    })
    expect(minimal).toBe('#env\na=BAD')
    expect(String(pattern)).toBe('#env\n<name>=BAD')
    for (const text of seen) format.parse(text)
  })

  test('gives way to the built-in ones on an input that it rejects', async () => {
    expect((await reduce(records, isFine, { format })).minimal).toBe('"BAD"')
  })

  test.each([
    [() => undefined, /'odd' returned undefined in place of a node/],
    [async () => [], /'odd' returned Promise.* in place of a node/s],
    [() => ({ type: 'a', start: 0, end: 9999 }), /'odd' returned a 'a' node at 0-9999/],
    [undefined, /'format' must be .*\{ name, parse\(text\) \}/],
  ])('is told what is wrong with it %#', async (parse, message) => {
    await expect(reduce(settings, isFine, { format: { name: 'odd', parse } })).rejects.toThrow(message)
  })
})
