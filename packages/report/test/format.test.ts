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
    const source = { ...input, name: 'source', kind: 'text', minimal: 'a', keptFrom: ['line 3'] }
    expect(format({ inputs: [source, input] })).toContain(
      'Minimal input:\n  source:\n    a\n  order:\n    { qty: -1 }\nKept from:\n  source: line 3',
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
    expect(saved).toEqual([[minimal, 'js']])
    expect(report).toContain('😀\n  ⟨… 8,002 more characters, saved whole in out/1.js⟩')
  })

  test('is recognised again, in colour too', () => {
    for (const text of [format({}), format({}, { color: true }), formatDeclined('why')]) {
      expect(hasReport(`Error: boom\n\n${text}`)).toBe(true)
    }
    expect(hasReport("boildown: unknown option 'x'")).toBe(false)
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
