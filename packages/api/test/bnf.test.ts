import { describe, expect, test } from 'vitest'
import { boil, range } from '../../driver/test/session-driver.ts'
import { reduce } from '../src/reduce.ts'
import { calculator } from './grammars.ts'

describe('a BNF grammar', () => {
  test.each([
    ['left', ['<list>,<item>', '<item>']],
    ['right', ['<item>,<list>', '<item>']],
    ['ambiguous', ['<list>,<list>', '<item>']],
  ])('removes any items of a %s recursion', (kind, list) => {
    const grammar = { ...calculator, '<start>': ['[<list>]'], '<list>': list, '<item>': ['#<int>'] }
    const input = `[${range(kind === 'ambiguous' ? 80 : 2000, (index) => `#${index}`)}]`
    const { minimal, runs, trials } = boil(input, (text) => /#17,.*#60\b/.test(text), { grammar })
    expect(minimal).toBe('[#17,#60]')
    expect(runs).toBeLessThan(120)
    for (const trial of trials) expect(trial.text()).toMatch(/^\[#\d+(,#\d+)*\]$/)
  })

  test('copes with empty and cyclic rules', () => {
    const grammar = { '<start>': ['<a><a>x<a>'], '<a>': ['', '<a>', '<a><a>', 'y', '😀'] }
    expect(boil('yy😀yxy', (text) => text.includes('😀'), { grammar }).minimal).toBe('😀x')
  })

  test('gives the position at which it rejects an input', async () => {
    const grammar = { ...calculator, '<start>': ['<expr>\n<expr>'] }
    await expect(reduce('1\n(2 ? 3)', () => false, { grammar })).rejects.toThrow(
      'rejects input at line 2, column 4: unexpected "? 3)"',
    )
    await expect(reduce('1\n(2', () => false, { grammar })).rejects.toThrow(
      'column 3: unexpected end of input',
    )
  })

  test.each([
    [{ '<a>': ['a'] }, "no rule '<start>'"],
    [{ '<start>': ['a', 'a<b>'] }, 'no rule <b>, which <start> uses in alternative 2, column 2'],
    [{ '<start>': ['a<start>'] }, 'derives no text from <start>'],
    [{ '<start>': 'a' }, 'must be a list of strings'],
    [{ start: ['a'] }, "must be named like '<name>'"],
  ])('says what is wrong with %j', async (grammar, message) => {
    await expect(reduce('a', () => false, { grammar })).rejects.toThrow(message)
  })
})
