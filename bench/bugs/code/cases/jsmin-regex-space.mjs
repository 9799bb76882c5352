import { acorn, assertSameAst, parseInput, parseOutput, require } from '../lib.mjs'

const { jsmin } = require('jsmin')
const parse = acorn('script', 5)

export default {
  id: 'jsmin-regex-space',
  format: 'js',
  about:
    'jsmin 1.0.1 misses a regular expression that follows certain tokens, such as `+`, and removes its spaces',
  input: 'js-beautify/js/lib/beautify.js',
  check(text) {
    const before = parseInput(parse, text)
    let code
    try {
      code = jsmin(text)
    } catch (thrown) {
      throw new Error(`jsmin threw: ${thrown}`) // it throws plain strings
    }
    assertSameAst(before, parseOutput(parse, code))
  },
  failure: /^AST changed at Literal\.value: \/.* became \//,
}
