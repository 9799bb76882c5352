import * as babelTypes from '@babel/types'
import { sourceOfTree } from '@boildown/formats'
import { types as recastTypes } from 'recast'
import { describe, expect, test } from 'vitest'
import { corpus, dialects, has, withoutPositions } from '../../formats/test/syntax-trees/dialects.mjs'
import { reduce, reduceOnFail } from '../src/index.ts'

const cases = Object.entries(dialects).flatMap(([name, { languages, parse }]) =>
  languages.map((language) => [name, language, (source) => parse(source, language)]),
)

describe.each(cases)('%s, %s', (_, language, parse) => {
  const expectReal = (tree) =>
    expect(withoutPositions(parse(sourceOfTree(tree)), true)).toEqual(withoutPositions(tree, true))

  test('prints as source that parses to the same tree', () => expectReal(parse(corpus[language])))

  test.each([1, 2])('every candidate and every sample is a real tree (seed %i)', async (seed) => {
    const tree = parse(corpus[language])
    const types = new Set()
    has(tree, ({ type }) => void types.add(type))
    const wanted = [...types][(seed * 17) % types.size]
    const seen = []
    const check = (candidate) => seen.push(candidate) && !has(candidate, ({ type }) => type === wanted)
    const { pattern } = await reduce(tree, check, { seed, maxRuns: 80 })
    for (const candidate of [...seen, ...(pattern?.sample(10) ?? [])]) expectReal(candidate)
  })
})

const { acorn, Babel } = dialects

test.each([
  ['a getter beside a private field', (node) => node.kind === 'get'],
  ['a chain', (node) => node.operator === 'delete' && /Chain|Optional/.test(node.argument.type)],
  ['a loop variable', (node) => node.await === true],
  ['a callee', (node) => node.type === 'NewExpression' && node.callee.type === 'CallExpression'],
])('%s ends as its text does, with the same pattern', async (_, trigger) => {
  for (const parse of [acorn.parse, (source) => Babel.parse(source, 'js')]) {
    const tree = parse(corpus.js)
    const result = await reduce(tree, (candidate) => !has(candidate, trigger))
    const asText = await reduce(sourceOfTree(tree), (source) => !has(parse(source), trigger))
    expect(result.minimal.type).toBe(tree.type)
    expect(sourceOfTree(result.minimal)).toBe(sourceOfTree(parse(asText.minimal)))
    expect(String(result.pattern)).toContain('<')
  }
})

test.each([
  [
    'a parameter pattern leaves its class',
    (node) => node.params?.[0]?.type === 'ObjectPattern',
    '({}) => 0;',
  ],
  ['a template loses its parts', (node) => node.type === 'TaggedTemplateExpression', 'a``;'],
])('%s', async (_, trigger, source) => {
  const { minimal } = await reduce(acorn.parse(corpus.js), (tree) => !has(tree, trigger), {
    generalize: false,
  })
  expect(sourceOfTree(minimal)).toBe(source)
})

test.each([
  ['recast', recastTypes.builders, recastTypes.builders.literal],
  ['@babel/types', babelTypes, babelTypes.numericLiteral],
])('the builders of %s give an expression that stays one, with no positions', async (_, b, number) => {
  const sum = b.binaryExpression(
    '+',
    b.identifier('first'),
    b.binaryExpression('%', number(12), b.identifier('second')),
  )
  const tree = b.callExpression(b.identifier('run'), [b.arrayExpression([number(1), sum])])
  const { minimal } = await reduce(tree, (each) => !has(each, (node) => node.operator === '%'))
  expect([minimal.type, sourceOfTree(minimal), minimal.start]).toEqual([
    'BinaryExpression',
    '0 % 0;',
    undefined,
  ])
})

test('a report shows the source, and the path of what was kept', () => {
  const check = reduceOnFail((tree) => expect(has(tree, (node) => node.operator === '%')).toBe(false))
  expect(() => check(acorn.parse('go(1); stop(a, b % 2)'))).toThrow(
    /Minimal input:\n {2}0 ?% ?0\n.*tree\.body\[1\]\.expression\.arguments\[1\]/s,
  )
})

test('a tree whose source does not parse says that it was taken for an object', () => {
  const check = reduceOnFail((tree) => expect(has(tree, (node) => node.name === '1st')).toBe(false))
  const tree = babelTypes.expressionStatement(
    babelTypes.callExpression({ type: 'Identifier', name: '1st' }, []),
  )
  expect(() => check(tree)).toThrow('reduced as an ordinary object')
})
