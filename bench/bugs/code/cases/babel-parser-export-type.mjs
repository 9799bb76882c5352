import { babel, parseInput, require } from '../lib.mjs'

const parser = require('babel-parser-7.4')

export default {
  id: 'babel-parser-export-type',
  format: 'ts',
  about: '@babel/parser 7.4.2 does not count a type or interface as declared when an export list names it',
  input: 'is-what/dist/index.d.ts',
  check(text) {
    parseInput(babel('typescript'), text)
    parser.parse(text, { sourceType: 'module', plugins: ['typescript'] })
  },
  failure: /^Export '[^']+' is not defined/,
}
