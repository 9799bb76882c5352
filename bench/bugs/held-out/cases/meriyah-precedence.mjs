import { createRequire } from 'node:module'
import { assertSameAst, parseInput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const { parseScript } = require('meriyah')
const parse = (text) => require('acorn').parse(text, { ecmaVersion: 2017 })

// The parsers differ in which empty fields they leave out.
const plain = (ast) =>
  JSON.parse(
    JSON.stringify(ast, (key, value) =>
      key === 'directive' || value === false || value === null || (key === 'expression' && value === true)
        ? undefined
        : value,
    ),
  )

export default {
  id: 'meriyah-precedence',
  format: 'js',
  about: 'meriyah 1.9.15 groups some binary operators otherwise than the standard does',
  input: 'svgo/plugins/convertPathData.js',
  check(text) {
    assertSameAst(plain(parseInput(parse, text)), plain(parseScript(text, { webcompat: true })))
  },
  failure: /^AST changed at BinaryExpression\.(?:left|right|operator): /,
}
