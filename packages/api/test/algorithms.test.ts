// The worked examples of the papers.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { boil, drive, range } from '../../driver/test/session-driver.ts'
import { reduce } from '../src/reduce.ts'
import { calculator } from './grammars.ts'

const ALGORITHMS = ['ddmin', 'hdd', 'hdd+', 'hdd*', 'gtr', 'gtr*', 'perses']
const tight = (text) => text.replace(/\s/g, '')
const has =
  (...parts) =>
  (text) =>
    parts.every((part) => tight(text).includes(part))

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'corpus-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return folder
}

describe('ddmin', () => {
  test('cuts lines and then characters, whatever the syntax', () => {
    const page = '<td>\n<SELECT NAME="priority" MULTIPLE SIZE=7>\n<OPTION VALUE="P1">P1\n</SELECT>\n</td>\n'
    const { minimal, trials } = boil(page, (text) => /<SELECT[^>]*>/.test(text), { algorithm: 'ddmin' })
    expect(minimal).toBe('<SELECT>')
    expect(trials[0].text()).toBe('<td>\n<SELECT NAME="priority" MULTIPLE SIZE=7>\n')
    expect(boil('f(g(1));', has('g('), { algorithm: 'ddmin', format: 'js' }).minimal).toBe('g(')
  })

  test('goes from subsets to complements to finer parts', () => {
    const { minimal, trials } = boil('12345678', has('1', '7', '8'), { algorithm: 'ddmin' })
    expect(minimal).toBe('178')
    const steps = ['', '1234', '5678', '12', '34', '56', '78', '345678', '125678', '1278']
    expect(trials.slice(0, steps.length).map((trial) => trial.text())).toEqual(steps)
  })
})

describe('HDD', () => {
  const program =
    'function f() { let x; let y; if (x != 0) { y = x } else { return 0 } while (y != 0) { y-- } return y }'

  test('leaves a minimal string in place of a condition', () => {
    const { minimal } = boil(program, has('lety', 'y--'), { algorithm: 'hdd', format: 'js' })
    expect(tight(minimal)).toBe('functionf(){lety;while(0){y--}}')
  })

  test('keeps the path to a division by zero', () => {
    const grammar = {
      '<start>': ['<E>'],
      '<E>': ['<E>+<E>', '<E>*<E>', '<E>/<E>', '<E>-<E>', '(<E>)', '<N>'],
      '<N>': [...'1235'],
    }
    const { minimal } = boil('((1+(2*3))/(2-2))+(3*5)', has('/(2-2)'), { algorithm: 'hdd', grammar })
    expect(minimal).toBe('(1/(2-2))+1')
  })

  test.each([
    ['hdd', 'leta;f(b)'],
    ['hdd+', 'f(b)'],
    ['hdd*', 'f(b)'],
  ])('%s gives %s when a use deep down holds a declaration', (algorithm, expected) => {
    const fails = (text) => /f\(.*b/.test(text) && (!text.includes('(a') || text.includes('let a'))
    expect(tight(boil('let a; f(a, b)', fails, { algorithm, format: 'js' }).minimal)).toBe(expected)
  })

  test('needs fewer runs for the same result with each kind of preprocessing', () => {
    const grammar = {
      '<start>': ['<value>'],
      '<value>': ['<number>', '<array>'],
      '<array>': ['[<value>,<value>,<value>]'],
      '<number>': ['<digit>', '<decimal>'],
      '<decimal>': ['<digit>.<digit>'],
      '<digit>': [...'0123456789'],
    }
    const fails = (text) => /^\[[1-9],[1-9]\.[1-9],/.test(text)
    const off = { squeeze: false, hideTokens: false, cache: false }
    const run = (tuning) => boil('[2,7.5,[1,8,2]]', fails, { algorithm: 'hdd*', grammar, tuning })
    const baseline = run(off)
    expect(baseline.minimal).toBe('[2,7.5,0]')
    for (const tuning of [...Object.keys(off).map((name) => ({ ...off, [name]: true })), {}]) {
      expect(run(tuning).minimal).toBe(baseline.minimal)
      expect(run(tuning).runs).toBeLessThan(baseline.runs)
    }
  })
})

describe('GTR', () => {
  const gtr = (text, fails, options) => boil(text, fails, { algorithm: 'gtr', format: 'js', ...options })
  const running = 'if (!c) { var a = 5; } else { isNaN(2); }'

  test('pulls a statement out of its branch', () => {
    expect(tight(gtr(running, has('vara=5')).minimal)).toBe('{vara=5;}')
    expect(tight(gtr(running, has('vara=5'), { algorithm: 'gtr*' }).minimal)).toBe('vara=5;')
  })

  test('takes two calls out of a loop, which HDD cannot', () => {
    const loop = 'for (var i = 0; i < 10; i++) { if (p || q) { one(); } if (r) { two(); } }'
    const fails = has('one();', 'two();')
    expect(tight(gtr(loop, fails, { algorithm: 'gtr*' }).minimal)).toBe('{one();two();}')
    expect(tight(gtr(loop, fails, { algorithm: 'hdd*' }).minimal)).toBe('for(;;){if(0){one();}if(0){two();}}')
  })

  test('goes back to an earlier node of a level', () => {
    const grammar = {
      '<start>': ['<set>;<do>'],
      '<set>': ['a=<set>', 'b=0'],
      '<do>': ['if(a)<do>', 'crash(b)'],
    }
    const fails = (text) => has('b=0', 'crash(b)')(text) && (!text.includes('(a)') || text.includes('a='))
    expect(gtr('a=b=0;if(a)crash(b)', fails, { grammar }).minimal).toBe('b=0;crash(b)')
  })

  test('restructures nothing with the deletion template alone', () => {
    const { minimal } = gtr(running, has('vara=5'), { tuning: { templates: ['delete'] } })
    expect(tight(minimal)).toBe('if(!c){vara=5;}')
  })

  test("applies a user's templates", () => {
    const unwrap = ({ type, children }) =>
      type === 'ObjectExpression' ? children.map((entry) => entry.children[1]) : []
    const zero = ({ type }) => (type === 'NumericLiteral' ? ['0'] : [])
    const fails = (text) => /^f\(.*g\(\d+\)/.test(text)
    expect(gtr('f({ k: g(123) })', fails, { tuning: { templates: ['delete', unwrap, zero] } }).minimal).toBe(
      'f(g(0))',
    )
    expect(() => gtr('f(1)', fails, { tuning: { templates: [() => 'x'] } })).toThrow('must return a list')
  })

  test('learns from a corpus not to try what the language forbids', () => {
    const corpus = folderWith({
      'a.js': 'if (!a) { var b = 1; f(b); } else { g(); }',
      'b.js': 'var c; if (c) { f(c, 2); } if (c) {}',
    })
    const [blind, filtered] = [{}, { corpus }].map((tuning) => gtr(running, has('if(', 'vara=5'), { tuning }))
    expect(tight(filtered.minimal)).toBe('if(c){vara=5;}')
    expect(blind.session.malformed()).toBeGreaterThan(0)
    expect(filtered.session.malformed()).toBe(0)
    expect(filtered.runs).toBeLessThan(blind.runs)
  })

  test('learns the shape of values, which have no grammar', () => {
    const leaf = (id) => ({ type: 'leaf', id })
    const examples = [
      { type: 'box', id: 1, items: [leaf(2)], note: 'a' },
      { type: 'box', id: 3, items: [] },
    ]
    const corpus = folderWith({ 'examples.json': JSON.stringify(examples) })
    const input = { type: 'box', id: 5, items: [leaf(6), leaf(7)], note: 'b' }
    const fails = (value) => JSON.stringify(value).includes('7')
    expect(gtr(input, fails, { algorithm: 'gtr*' }).minimal).toEqual({ id: 7 })
    const { minimal } = gtr(input, fails, { tuning: { corpus, templates: ['delete'] } })
    expect(minimal).toMatchObject({ id: 5, items: [{ id: 7 }] })
    expect(minimal).not.toHaveProperty('note')
  })
})

test('Perses reduces an expression to its double parentheses', () => {
  const fails = (text) => /\(\(.*\)\)/.test(text)
  const { minimal } = boil('1 + ((2 * 3 / 4))', fails, { algorithm: 'perses', grammar: calculator })
  expect(minimal).toMatch(/^\(\([234]\)\)$/)
})

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('reduces a value through `reduce`', async () => {
    const orders = range(30, (id) => ({ id, qty: id === 17 ? -1 : 1 }))
    const { minimal } = await reduce(orders, (list) => !list.some((order) => order.qty < 0), { algorithm })
    expect(minimal).toEqual([{ qty: -1 }])
  })

  test('copes with every kind of value, and leaves the values of an options object alone', () => {
    const shared = {
      at: new Date(5),
      pattern: /a+b/g,
      bytes: Uint8Array.of(1, 2, 3),
      source: 'let a = f(1);',
    }
    const value = { map: new Map([[shared, new Set([1n, shared])]]), sparse: Array(9), shared, f() {} }
    value.self = value
    const inputs = [
      { name: 'value', value },
      { name: 'options', value: { depth: 12, other: 'x' }, keysOnly: true },
    ]
    const fails = (each, options) =>
      each.shared?.bytes?.includes?.(2) && each.self?.self && 'depth' in options
    const { inputs: reduced, sizeBefore, sizeAfter } = drive(inputs, fails, { algorithm })
    expect(fails(reduced[0].value(), reduced[1].value())).toBe(true)
    expect(reduced[1].value()).toEqual({ depth: 12 })
    expect(sizeAfter).toBeLessThan(sizeBefore * 0.75)
  })

  test('gives its best so far when it is stopped', () => {
    const text = range(20, (index) => `f(${index});`).join('\n')
    const run = (maxRuns) => boil(text, has('f(7)', 'f(15)'), { algorithm, format: 'js', maxRuns })
    const runs = run().runs - 1
    const stopped = run(runs)
    expect(stopped).toMatchObject({ complete: false, confirmed: true, runs })
    expect(stopped.minimal.length).toBeLessThan(text.length)
  })
})

test.each([
  [{ algorithm: 'dd' }, "option 'algorithm' must be one of 'auto', 'ddmin'"],
  [{ tuning: { squeze: true } }, "unknown option 'tuning.squeze'. The valid ones are squeeze, "],
  [{ tuning: { templates: ['swap'] } }, "option 'tuning.templates' must be a list of functions"],
  [{ tuning: { corpus: 'no/such/folder' } }, /cannot read 'tuning.corpus'.*such/],
])('says what is wrong with %j', async (options, message) => {
  await expect(reduce('a', () => false, options)).rejects.toThrow(message)
})
