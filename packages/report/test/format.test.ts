import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatDeclined, formatReport, hasReport } from '../src/index.ts'

const input = { name: 'order', kind: 'value', extension: 'js', minimal: '{ qty: -1 }', keptFrom: [] }
const base = { inputs: [input], sizeBefore: 48210, sizeAfter: 23, runs: 96, milliseconds: 204 }
const format = (changes, options = {}) => formatReport({ ...base, ...changes }, { color: false, ...options })
const shown = (minimal, kind = 'text') =>
  format({ inputs: [{ ...input, kind, minimal }] })
    .split('\n')
    .slice(2)
    .map((line) => line.slice(2))
    .join('\n')

const nasty = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        '\n',
        '\r',
        ' ',
        '\t',
        '::error::x',
        '##[group]',
        '#',
        ':',
        'at',
        'at f (a.js:1:2)',
        'f@a.js:1:2',
      ),
      fc.constantFrom(
        '\u001b[2J',
        '\u009b',
        '\0',
        '\ud800',
        '\uffff',
        '\u202e',
        '\u2028',
        '⟨',
        '⟨LF⟩',
        '⟨empty⟩',
        '😀',
      ),
      fc.string({ unit: 'binary', maxLength: 2 }),
    ),
  )
  .map((pieces) => pieces.join(''))

describe('layout', () => {
  test('has each label on its own line, with its content under it', () => {
    const report = format({
      inputs: [
        {
          ...input,
          origin: 'orders.json',
          pattern: '{ qty: <number < 0> }',
          passes: '{ qty: 0 }',
          keptFrom: ['order.qty'],
        },
      ],
      failsWith: { error: 'RangeError: Invalid array length', at: 'expand (src/labels.ts:14:18)' },
      samples: { run: 100, failed: 100 },
    })
    expect(report.replace('\u200b', '').split('\n')).toEqual([
      'boildown: order (orders.json), 48,210 → 23 characters in 96 runs, 0.2 s',
      'Minimal input:',
      '  { qty: -1 }',
      'Fails with:',
      '  RangeError: Invalid array length',
      '    at expand (src/labels.ts:14:18)',
      'Pattern:',
      '  { qty: <number < 0> }',
      '  100 of 100 fresh samples fail the same way',
      'Passes:',
      '  { qty: 0 }',
      'Kept from:',
      '  order.qty',
    ])
  })

  test.each([
    [
      { samples: { run: 40, failed: 37 } },
      '37 of 40 fresh samples fail the same way; the rest are invalid or fail in another way',
    ],
    [
      { samples: { run: 2, failed: 2, areAll: true } },
      '2 of 2 samples fail the same way; the pattern gave no others',
    ],
    [
      { samples: { run: 100, failed: 100 }, allowsMore: true },
      'the same way\n  Other items and keys may surround these',
    ],
  ])('says what the figure of a pattern stands for: %j', (facts, words) => {
    const input = {
      name: 'list',
      kind: 'value',
      extension: 'js',
      minimal: '[0]',
      pattern: '[<number>]',
      keptFrom: [],
    }
    expect(format({ inputs: [input], ...facts })).toContain(words)
  })

  test('names each of several inputs', () => {
    const source = { ...input, name: 'source', kind: 'text', minimal: 'a\nb', keptFrom: ['line 3'] }
    expect(format({ inputs: [source, input] })).toContain(
      'Minimal input:\n  source:\n    a\n    b\n  order: { qty: -1 }\nKept from:\n  source: line 3',
    )
  })

  test('shows a baseline, an unconfirmed result and an early stop', () => {
    expect(format({ baseline: { revision: 'HEAD', before: '1', now: '2' } })).toContain(
      'Before (HEAD):\n  1\nNow:\n  2',
    )
    expect(format({ stillProduces: 'NaN' })).toMatch(/Still produces:\n {2}NaN\n.*unconfirmed/)
    expect(format({ stoppedBy: 'maxRuns' })).toMatch(/^.*stopped early: maxRuns/)
    expect(format({ stoppedBy: 'timeLimit', stoppedInPattern: true })).toMatch(
      /^.*looking for a pattern: timeLimit/,
    )
  })

  test('cuts long content and saves it whole', () => {
    const minimal = `a${'😀'.repeat(5000)}`
    const saved = []
    const save = (...args) => saved.push(args) && 'out/1.js'
    const report = format({ inputs: [{ ...input, minimal }] }, { save })
    expect(saved).toEqual([[minimal, 'js', 'input']])
    expect(report).toContain('😀\n  ⟨… 8,082 more characters, saved whole in out/1.js⟩')
  })

  test('is recognised again, in colour too', () => {
    for (const text of [format({}), format({}, { color: true }), formatDeclined('why')]) {
      expect(hasReport(`Error: boom\n\n${text}`)).toBe(true)
    }
    expect(hasReport("boildown: unknown option 'x'")).toBe(false)
  })
})

describe('nothing is said twice', () => {
  const bodyOf = (...args) =>
    format(...args)
      .replace('\u200b', '')
      .split('\n')
      .slice(3)
  const failsWith = { error: 'RangeError: too long', at: 'expand (a.js:1:2)' }
  const above = { text: 'RangeError: too long\n    at expand', at: failsWith.at }

  test.each([
    ['the error above', failsWith, []],
    ['another message', { ...failsWith, error: 'RangeError: too' }, ['Fails with:', '  RangeError: too']],
    [
      'another place',
      { ...failsWith, at: 'b.js:3:4' },
      ['Fails with:', '  RangeError: too long', '    at b.js:3:4'],
    ],
    ['two booleans', { ...failsWith, compared: { actual: 'false', expected: 'true' } }, []],
    [
      'two sides',
      { ...failsWith, compared: { actual: '[]', expected: '[1]' } },
      ['Fails with:', '  actual:   []', '  expected: [1]'],
    ],
  ])('Fails with, for %s', (_, failsWith, lines) => {
    expect(bodyOf({ failsWith }, { above })).toEqual(lines)
  })

  test('a crash of the new code is named once', () => {
    const baseline = { revision: 'HEAD', before: '1', now: 'throws RangeError: too long' }
    const start = ['Before (HEAD):', '  1', 'Now:']
    expect(bodyOf({ failsWith, baseline }, { above })).toEqual([...start, '  throws the error above'])
    expect(
      bodyOf({ failsWith, baseline }, { above: { ...above, text: 'RangeError: far too long' } }),
    ).toEqual([...start, '  throws RangeError: too long'])
  })

  test('an input that plays no part says so, and is not shown again', () => {
    const rows = { ...input, name: 'rows', minimal: '[]', pattern: '<array>', passes: '[]', isEmptied: true }
    expect(
      bodyOf({ inputs: [{ ...input, pattern: '{ qty: <number> }', passes: '{ qty: 0 }' }, rows] }),
    ).toEqual([
      '  rows: [] (the failure needs nothing in it)',
      'Pattern:',
      '  order: { qty: <number> }',
      'Passes:',
      '  order: { qty: 0 }',
    ])
  })

  test('of two long lines, what differs shows', () => {
    const cells = (from) => Array.from({ length: 30 }, (_, index) => `<td>${from + index}</td>`).join('')
    const row = (cell) => `<tr>${cells(100)}${cell}${cells(200)}</tr>`
    const baseline = { revision: 'HEAD', before: row('<td>old</td>'), now: row('<td>new</td>') }
    expect(bodyOf({ baseline })).toEqual([
      'Before (HEAD):',
      '  ⟨same⟩d><td>128</td><td>129</td><td>old</td><td>200</td><td>201</td><⟨same⟩',
      'Now:',
      '  ⟨same⟩d><td>128</td><td>129</td><td>new</td><td>200</td><td>201</td><⟨same⟩',
    ])
  })

  test('of two long texts, the lines that differ show', () => {
    const text = (word) =>
      Array.from({ length: 40 }, (_, index) => `row ${index === 20 ? word : index},`).join('\n')
    expect(
      bodyOf({ baseline: { revision: 'HEAD', before: text('old'), now: text('new') } }).slice(4),
    ).toEqual(['Now:', '  ⟨same⟩', '  row new,', '  ⟨same⟩'])
  })

  test.each([
    [`${'a'.repeat(5000)}~`, '⟨5,000 × "a"⟩~'],
    [`[${'0, '.repeat(99)}7]`, '[⟨99 × "0, "⟩7]'],
    [`id\n${'1,x\n'.repeat(30)}2,y`, 'id⟨30 × "\\n1,x"⟩\n2,y'],
    ['a'.repeat(80), 'a'.repeat(80)],
  ])('a long run in a text is folded: %#', (text, folded) => {
    expect(shown(text)).toBe(folded)
  })

  test('a passing input with a long run is folded, and not cut', () => {
    const run = 'a'.repeat(300)
    expect(bodyOf({ inputs: [{ ...input, kind: 'text', minimal: `${run}~`, passes: run }] })).toEqual([
      'Passes:',
      '  ⟨300 × "a"⟩',
    ])
  })

  const large = (value) => `[\n${Array.from({ length: 9 }, (_, index) => `  ${index + value},\n`).join('')}]`
  const full = { ...input, pattern: '<number>', passes: '0', keptFrom: ['a', 'b', 'c', 'd', 'e', 'f'] }

  test('a long report gives up its places, and then its passing input', () => {
    expect(bodyOf({ inputs: [full] })).toHaveLength(11)
    expect(bodyOf({ inputs: [{ ...full, minimal: large(0) }] }).slice(-6)).toEqual([
      'Passes:',
      '  0',
      'Kept from:',
      '  a',
      '  b',
      '  and 4 more',
    ])
    expect(bodyOf({ inputs: [{ ...full, minimal: large(0), passes: large(10) }] })).not.toContain('Passes:')
  })

  test('an agent gets the result and its pattern', () => {
    expect(bodyOf({ inputs: [full], samples: { run: 5, failed: 5 } }, { isBrief: true })).toEqual([
      'Pattern:',
      '  <number>',
    ])
  })
})

describe("users' text", () => {
  test.each([
    ['', '⟨empty⟩'],
    [' ', '⟨SP⟩'],
    ['a \r\n  b \n', 'a ⟨CR⟩\n  b⟨SP⟩⟨LF⟩'],
    ['\na\n\nb', '⟨LF⟩\na\n\nb'],
    ['\ufeff\u200b\ud800😀é', '⟨BOM⟩⟨U+200B⟩⟨U+D800⟩😀é'],
    ['at home: a::b', '⟨a⟩t home: a::b'],
    ['at home', 'at home'],
  ])('%j is shown as %j', (text, expected) => {
    expect(shown(text)).toBe(expected)
  })

  test('can be read back exactly', () => {
    const names = {
      SP: ' ',
      TAB: '\t',
      LF: '\n',
      CR: '\r',
      NUL: '\0',
      ESC: '\u001b',
      NBSP: '\u00a0',
      BOM: '\ufeff',
      empty: '',
    }
    const read = (text) =>
      text
        .replace(/⟨LF⟩\n/g, '\n')
        .replace(
          /⟨(.+?)⟩/g,
          (_, name) =>
            names[name] ??
            (name.length > 1 ? String.fromCodePoint(Number.parseInt(name.slice(2), 16)) : name),
        )
    fc.assert(
      fc.property(nasty, (text) => read(shown(text)) === text),
      { seed: 1, numRuns: 1000 },
    )
  })

  test('stays the same JavaScript in a value', () => {
    const evaluate = (code) => new Function(`return ${code}`)()
    fc.assert(
      fc.property(nasty, (text) => evaluate(shown(JSON.stringify(text), 'value')) === text),
      { seed: 1, numRuns: 500 },
    )
  })

  test('drives no terminal, workflow, XML parser or stack parser, from any field', () => {
    const isHarmless = (text, kind) => {
      const each = {
        name: text,
        origin: text,
        kind,
        extension: 'js',
        minimal: text,
        pattern: text,
        passes: text,
        keptFrom: [text],
      }
      const report = format({
        inputs: [each, each],
        failsWith: { error: text, at: text, compared: { actual: text, expected: text } },
        stillProduces: text,
        baseline: { revision: text, before: text, now: text },
      })
      const all = `${report}\n${formatDeclined(text)}`
      expect(all).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}\uffff\u202e\u2028]|^\s*::|##\[|\n\s*at\s.*:\d*:\d*/mu)
    }
    fc.assert(fc.property(nasty, fc.constantFrom('text', 'value'), isHarmless), { seed: 1, numRuns: 1000 })
  })
})
