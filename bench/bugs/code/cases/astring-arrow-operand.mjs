import { acorn, parseInput, parseOutput, require } from '../lib.mjs'

const astring = require('astring-1.0')
const parse = acorn('script', 2023)

export default {
  id: 'astring-arrow-operand',
  format: 'js',
  about: 'astring 1.0.2 drops the parentheses around an arrow function that is an operand',
  input: 'prettier-2.3/bin-prettier.js',
  check(text) {
    parseOutput(parse, astring.generate(parseInput(parse, text)))
  },
  failure: /^output does not parse: Unexpected token .*<HERE>[^=]*=>/,
}
