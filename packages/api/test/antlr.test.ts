import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { boil, range } from '../../driver/test/session-driver.ts'
import { reduce } from '../src/reduce.ts'
import { reduceOnFail } from '../src/wrapper/reduce-on-fail.ts'

const folder = mkdtempSync(join(tmpdir(), 'antlr-'))
cpSync(join(import.meta.dirname, 'antlr'), folder, { recursive: true })
// The cache goes here too, so that every run of these tests compiles.
vi.stubEnv('TMPDIR', folder)
vi.setConfig({ testTimeout: 60_000 })
afterAll(() => rmSync(folder, { recursive: true }))

function written(name, text) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

const grammar = join(folder, 'Script.g4')
const filler = range(40, (index) => `let v${index} = f(${index}, "😀") + 2; /* ${index} */`).join('\n')
const script = `${filler}\nIF a { g(1, 2 * (b / 0), c); } else { h(); }\n${filler}`

describe('a combined grammar', () => {
  test('reduces by its rules, and names the holes of the pattern', async () => {
    const dividesByZero = (text) => /\/ *0(?![\d.])/.test(text.replace(/\/\*.*?\*\//g, ''))
    const { minimal, pattern } = await reduce(script, (text) => !dividesByZero(text), { grammar })
    expect(minimal).toMatch(/^\w \/ 0;$/)
    expect(String(pattern)).toBe('<expr> / 0;')
    const samples = pattern.sample(30)
    expect(new Set(samples).size).toBeGreaterThan(15)
    // A sample outside the grammar would be rejected here.
    for (const sample of samples) boil(sample, dividesByZero, { grammar, maxRuns: 0 })
  })

  test('knows what is optional, what is repeated and what is the least that a rule can be', () => {
    const fails = (text) => /g\(.*c\)/.test(text)
    const { minimal } = boil(script, fails, { grammar, algorithm: 'hdd' })
    expect(minimal.replace(/\s/g, '')).toBe('IFa{g(c);}')
    const long = boil('let x = 1 + 2 * f(3) - 4;', (text) => text.includes('*'), {
      grammar,
      algorithm: 'hdd',
    })
    expect(long.minimal).toBe('let a = 0 * a;')
  })

  test('keeps a comment that matters, though the lexer skips it', () => {
    expect(boil(script, (text) => text.includes('/* 17 */'), { grammar }).minimal).toBe('/* 17 */')
  })

  test('reads past a byte order mark', () => {
    const { minimal } = boil('\uFEFFa;\r\nf(b);', (text) => text.includes('b'), {
      grammar,
      algorithm: 'gtr*',
    })
    expect(minimal.trim()).toBe('b;')
  })

  test('begins at the rule that is asked for', () => {
    expect(boil('f(1, 2) + 3', (text) => text.includes('2'), { grammar: `${grammar}#expr` }).minimal).toBe(
      '2',
    )
    expect(() => boil('a', () => true, { grammar: `${grammar}#nothing` })).toThrow("no parser rule 'nothing'")
  })

  test.each([
    ['a;\nf("😀", );', 'line 2, column 9: unexpected ");"'],
    ['a;\n  b ? c', 'line 2, column 5: unexpected "? c"'],
    ['if a {', 'line 1, column 7: unexpected end of input'],
  ])('says where it rejects %j', async (text, place) => {
    await expect(reduce(text, () => false, { grammar })).rejects.toThrow(`rejects input at ${place}`)
  })

  test('works in a synchronous wrapper', () => {
    const wrapped = reduceOnFail(
      (source) => {
        if (source.includes('else')) throw new Error('no branches')
      },
      { grammar },
    )
    expect(() => wrapped(script)).toThrow(/Minimal input:\n {2}IF \w \{\} else \{\}\n/)
    expect(() => wrapped('else')).toThrow('not reduced: the grammar rejects source at line 1, column 1')
  })
})

test.each(['NoteParser.g4', 'NoteLexer.g4'])('a split grammar with modes loads from %s', (name) => {
  const note = 'Dear {{name|trim|upper}},\n% a remark\nsee {{date}}.'
  const { minimal } = boil(note, (text) => /\{.*upper/.test(text), { grammar: join(folder, name) })
  expect(minimal).toBe('{{upper}}')
})

test('a grammar with code is read without it, and gives way to plain text with a warning', () => {
  const rules = `s : ({this.ok()}? W | '#' W)* EOF ; BANG : '#' {this.isFirst()}? ~[\\n]* -> skip ; W : [a-z] ;`
  const options = { grammar: written('Coded.g4', `grammar Coded; ${rules}`), algorithm: 'hdd' }
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  expect(boil('a#bc', (text) => text.includes('#'), options).minimal).toBe('#a')
  expect(boil('#!?', (text) => text.includes('?'), options).minimal).toBe('#!?')
  expect(warn).not.toHaveBeenCalled()
  expect(boil('a ? b', (text) => text.includes('?'), options).minimal.trim()).toBe('?')
  expect(warn.mock.calls[0][0]).toMatch(/rejects input at line 1, column 2.*predicates/)
})

test.each([
  ["grammar Bad;\ns : 'a'\n  | ( 'b' ;", /Bad\.g4 has a fault at line 3, column 11: /],
  ["grammar Bad;\ns : 'a' other ;", /Bad\.g4 has a fault at line 2, column 9: .*undefined rule: other/],
  ["grammar Bad;\ns : t 'a' ;\nt : s 'b' ;", /Bad\.g4 has a fault.*mutually left-recursive/],
  ['parser grammar Bad;\noptions { tokenVocab = Lost; }\ns : A ;', /Lost\.g4 does not exist/],
  ['parser grammar Bad;\ns : A ;', /names no lexer/],
  ["lexer grammar Bad;\nA : 'a' ;", /Give the path of its parser grammar/],
])('says what is wrong with %j', async (text, message) => {
  await expect(reduce('a', () => false, { grammar: written('Bad.g4', text) })).rejects.toThrow(message)
})

test('compiles once, again when a file changes, and says what to install', () => {
  const project = join(folder, 'project')
  mkdirSync(join(project, 'node_modules'), { recursive: true })
  buildSync({
    entryPoints: [join(import.meta.dirname, '../src/reduce.ts')],
    outfile: join(project, 'boildown.cjs'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    define: { 'import.meta.filename': '__filename' },
  })
  const note = join(folder, 'NoteParser.g4')
  const program = `require('./boildown.cjs').reduce('a{{b}}', (text) => !text.includes('{b'), { grammar: process.argv[1] })
    .then((result) => console.log(result.minimal), (error) => console.log(error.message))`
  const run = () =>
    spawnSync(process.execPath, ['-e', program, note], {
      cwd: project,
      env: { TMPDIR: folder },
      encoding: 'utf8',
    }).stdout
  const install = (name) =>
    symlinkSync(join(import.meta.dirname, '../../../node_modules', name), join(project, 'node_modules', name))

  const advice = 'needs the package antlr-ng. Run: npm install --save-dev antlr-ng@1.0.10 antlr4ng'
  install('antlr4ng')
  expect(run()).toContain(advice)
  install('antlr-ng')
  expect(run()).toBe('{{b}}\n')
  rmSync(join(project, 'node_modules/antlr-ng'))
  expect(run()).toBe('{{b}}\n')
  written('Words.g4', `${readFileSync(join(folder, 'Words.g4'))}\n`)
  expect(run()).toContain(advice)
})
