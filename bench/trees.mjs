// Reduces a syntax tree of each dialect on many triggers, and checks each result and its pattern. Needs a build.
// Usage: node bench/trees.mjs [--verbose] [part of a dialect's name]
import { reduce } from '../dist/index.mjs'
import { corpus, dialects, has, withoutPositions } from '../packages/formats/test/syntax-trees/dialects.mjs'
import { geometricMean, printRow, sourceOfTree } from './real-bugs.mjs'

const is =
  (type, test = () => true) =>
  (node) =>
    new RegExp(`^(${type})$`).test(node.type) && test(node)

const triggers = {
  js: {
    getter: (node) => node.kind === 'get',
    'static block': is('StaticBlock'),
    'for await': (node) => node.await === true,
    'yield*': (node) => node.delegate === true,
    'delete of a chain': (node) => node.operator === 'delete' && /Chain|Optional/.test(node.argument.type),
    'new of a call': is('NewExpression', (node) => node.callee.type === 'CallExpression'),
    power: (node) => node.operator === '**',
    'logical assignment': (node) => node.operator === '||=',
    nullish: (node) => node.operator === '??',
    'tagged template': is('TaggedTemplateExpression'),
    'labelled continue': is('ContinueStatement', (node) => node.label),
    finally: is('TryStatement', (node) => node.finalizer),
    'do while': is('DoWhileStatement'),
    'default case': is('SwitchCase', (node) => !node.test),
    'pattern parameter': (node) => node.params?.[0]?.type === 'ObjectPattern',
    'hole in a pattern': is('ArrayPattern', (node) => node.elements.includes(null)),
    spread: is('SpreadElement'),
    'computed key': (node) => node.computed === true && node.key !== undefined,
    sequence: is('SequenceExpression'),
    'super class': (node) => Boolean(node.superClass),
    'async arrow': is('ArrowFunctionExpression', (node) => node.async),
    'for in': is('ForInStatement'),
  },
  jsx: { 'spread attribute': is('JSXSpreadAttribute'), 'member name': is('JSXMemberExpression') },
  ts: {
    'conditional type': is('TSConditionalType'),
    satisfies: is('TSSatisfiesExpression'),
    'non-null': is('TSNonNullExpression'),
  },
}

const [wanted = ''] = process.argv.slice(2).filter((each) => !each.startsWith('--'))
const asText = (tree) => JSON.stringify(withoutPositions(tree, true))

printRow('dialect', 'triggers', 'real', 'pattern', 'size', 'runs')
for (const [name, { languages, parse }] of Object.entries(dialects).filter(([each]) =>
  each.includes(wanted),
)) {
  const results = []
  for (const language of languages) {
    for (const [title, trigger] of Object.entries(triggers[language])) {
      const { minimal, pattern, runs } = await reduce(
        parse(corpus[language], language),
        (tree) => !has(tree, trigger),
      )
      const failsAgain = (tree) => {
        const again = parse(sourceOfTree(tree), language)
        return asText(again) === asText(tree) && has(again, trigger)
      }
      const source = sourceOfTree(minimal)
      const hasPattern = pattern?.sample(30).every(failsAgain) ?? false
      results.push({ isReal: failsAgain(minimal), hasPattern, size: source.replace(/\s/g, '').length, runs })
      if (process.argv.includes('--verbose'))
        console.log(`  ${title}: ${JSON.stringify([source, `${pattern}`, hasPattern])}`)
    }
  }
  const count = (key) => results.filter((each) => each[key]).length
  const mean = (key) => geometricMean(results.map((each) => each[key])).toFixed(0)
  printRow(name, results.length, count('isReal'), count('hasPattern'), mean('size'), mean('runs'))
}
