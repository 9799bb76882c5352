import { acorn, assertSameAst, parseInput, parseOutput, require } from '../lib.mjs'

const strip = require('strip-comments')
const parse = acorn('script')

export default {
  id: 'strip-comments-in-string',
  format: 'js',
  about: 'strip-comments 2.0.1 deletes comment-like text from inside a string literal',
  input: 'react-select/dist/index-30113876.browser.cjs.js',
  check(text) {
    const before = parseInput(parse, text)
    assertSameAst(before, parseOutput(parse, strip(text)))
  },
  failure: /^AST changed at Literal\.value: ".*\/\*.*" became "/,
}
