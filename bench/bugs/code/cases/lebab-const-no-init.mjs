import { acorn, parseInput, parseOutput, require } from '../lib.mjs'

const lebab = require('lebab')
const parse = acorn('script')

export default {
  id: 'lebab-const-no-init',
  format: 'js',
  about: 'lebab 3.1.0 turns a redeclared var that has no initializer into a const',
  input: 'ajv/lib/dotjs/properties.js',
  check(text) {
    parseInput(parse, text)
    parseOutput(parse, lebab.transform(text, ['let']).code)
  },
  failure: /^output does not parse: Unexpected token .*const [\w$]+ ?<HERE>/,
}
