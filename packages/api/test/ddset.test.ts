// The examples of Gopinath and others, "Abstracting Failure-Inducing Inputs" (ISSTA 2020), by section.
import { Gate, Random } from '@boildown/core'
import { Inputs, loadGrammar } from '@boildown/formats'
import { expect, test } from 'vitest'
import { generalize } from '../../core/src/patterns/generalize.ts'
import { SAMPLINGS } from '../../core/src/patterns/sampling.ts'
import { reduce } from '../src/reduce.ts'
import { calculator } from './grammars.ts'

const hasDoubleParentheses = (text) => /\(\(.*\)\)/.test(text)

/** The pattern of `text` as it is, with no reduction first. */
function abstracted(text, bnf, fails) {
  const gate = new Gate(Inputs.read([{ value: text, grammar: loadGrammar(bnf) }]))
  const search = generalize(gate, new Random(1), SAMPLINGS.full)
  let step = search.next()
  while (!step.done) step = search.next(fails(step.value.candidate.flatText()) ? 'fails' : 'passes')
  return step.value.pattern.shown().flatText()
}

test('1 and 4: any expression in double parentheses', async () => {
  const { pattern } = await reduce('1 + ((2 * 3 / 4))', (text) => !hasDoubleParentheses(text), {
    grammar: calculator,
  })
  expect(String(pattern)).toBe('((<expr>))')
  const samples = pattern.sample(50)
  expect(new Set(samples).size).toBeGreaterThan(25)
  expect(samples.every(hasDoubleParentheses)).toBe(true)
  for (const text of ['((1))', '((-3))', '7 * ((a - 1))', '((8 * (3 / 4)))'])
    expect(pattern.matches(text)).toBe(true)
  for (const text of ['7 * (a - 1)', '(1 + (2) + 3)']) expect(pattern.matches(text)).toBe(false)
})

test('1: independent causes are all kept', () => {
  expect(abstracted('((1)) + ((2 * 3)) - ((5))', calculator, hasDoubleParentheses)).toBe(
    '((<expr>))<op>((<expr>))<op>((<expr>))',
  )
})

test('1: a repeated variable', async () => {
  const repeats = (text) => /^([a-f]) . \1$/.test(text)
  const { pattern } = await reduce('a + a', (text) => !repeats(text), { grammar: calculator })
  expect(String(pattern)).toBe('<$var1><op><$var1>')
  expect(pattern.matches('c * c')).toBe(true)
  expect(pattern.matches('c * d')).toBe(false)
})

const names = { '<Id>': ['<letter><letter><letter>'], '<letter>': [...'abcdefghijklmnopqrstuvwxyz_0'] }

test('5: three names of which any two must be equal are not three free holes', () => {
  const grammar = {
    ...names,
    '<start>': ['{ while ((<Id>)) { if ((<Id>)) { break;;var <Id>; continue } } }'],
  }
  const fails = (text) => new Set(text.match(/(?<=\(\(|var )\w+/g)).size < 3
  expect(abstracted('{ while ((l_0)) { if ((l_0)) { break;;var l_0; continue } } }', grammar, fails)).toBe(
    '{ while ((<$Id1>)) { if ((<$Id1>)) { break;;var <$Id1>; continue } } }',
  )
})

test('6: two names that must be equal, and a third that only happens to be', () => {
  const grammar = {
    ...names,
    '<start>': ['var {<Id>: <Id> => <body>} = <initializer>;'],
    '<body>': ['{}', '<Id>'],
    '<initializer>': ['<Id>', '<Id> => <body>', '[<initializer>]'],
  }
  const fails = (text) => /^var \{(\w+): \1 => \{\}\}/.test(text)
  expect(abstracted('var {baz: baz => {}} = baz => {};', grammar, fails)).toBe(
    'var {<$Id1>: <$Id1> => {}} = <initializer>;',
  )
})

test('7: what is invisible, or has one value, is not shown as a hole', () => {
  const grammar = {
    ...names,
    '<start>': ['<BEGIN><space><hint><Id>!', '<Id>'],
    '<BEGIN>': ['begin'],
    '<space>': [' ', '\t', ' <space>'],
    '<hint>': ['', '@<Id> '],
  }
  expect(abstracted('begin abc!', grammar, (text) => text.endsWith('!'))).toBe('begin <Id>!')
})

test("with the paper's count of samples, a hole gets a hundred runs of its own", async () => {
  const boil = (tuning) =>
    reduce('1 + ((2 * 3 / 4))', (text) => !hasDoubleParentheses(text), { grammar: calculator, tuning })
  const [ours, papers] = [await boil({}), await boil({ samples: 100 })]
  expect(String(papers.pattern)).toBe('((<expr>))')
  expect(papers.runs - ours.runs).toBeGreaterThan(50)
})
