import { createRequire } from 'node:module'
import { parseInput, parseOutput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const { generate } = require('escodegen')
const parse = (text) => require('acorn').parse(text, { sourceType: 'module', ecmaVersion: 2017 })

export default {
  id: 'escodegen-shorthand-default',
  format: 'js',
  about: 'escodegen 1.8.1 prints a shorthand property with a default value as if the default were its key',
  input: 'prettier/esm/parser-angular.mjs',
  check(text) {
    parseOutput(parse, generate(parseInput(parse, text)))
  },
  failure: /^output does not parse: Unexpected token .*<HERE>:/,
}
