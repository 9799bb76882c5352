import { acorn, assertSameAst, parseInput, parseOutput, require } from '../lib.mjs'

const escodegen = require('escodegen')
const esprima = require('esprima')
const parse = acorn('script', 2017)

export default {
  id: 'escodegen-return-comment',
  format: 'js',
  about:
    'escodegen 2.1.0 breaks the line after a comment that follows `return`, cutting off the returned value',
  input: 'esprima/dist/esprima.js',
  check(text) {
    const before = parseInput(parse, text)
    const ast = esprima.parseScript(text, { range: true, tokens: true, comment: true })
    escodegen.attachComments(ast, ast.comments, ast.tokens)
    assertSameAst(before, parseOutput(parse, escodegen.generate(ast, { comment: true })))
  },
  // One bug, two symptoms: what was cut off may or may not be a valid statement.
  failure:
    /^output does not parse: .*return \/[*/].*<HERE>|^AST changed at ReturnStatement\.argument: \w+ became null/,
}
