import assert from 'node:assert'
import { acorn, parseInput, require } from '../lib.mjs'

const beautify = require('js-beautify').js

export default {
  id: 'beautify-ternary-unstable',
  format: 'js',
  about: 'js-beautify 1.10.3 is not idempotent: a second run joins the lines of a conditional expression',
  input: 'eslint-5/lib/rules/no-unused-vars.js',
  check(text) {
    parseInput(acorn('script'), text)
    const once = beautify(text).split('\n')
    const twice = beautify(once.join('\n')).split('\n')
    const i = once.findIndex((line, n) => line !== twice[n])
    if (i >= 0) assert.fail(`second run changed line ${i + 1}:\n- ${once[i]}\n+ ${twice[i]}`)
  },
  failure: /^second run changed line \d+:\n- (.*:)\n\+ \1 \S/,
}
