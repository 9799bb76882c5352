import { createRequire } from 'node:module'
import { parseInput, parseOutput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const { transform } = require('sucrase')
const parser =
  (...plugins) =>
  (text) =>
    require('@babel/parser').parse(text, { sourceType: 'module', plugins })

export default {
  id: 'sucrase-comment-in-type',
  format: 'ts',
  about: 'sucrase 3.0.0 leaves parts of a comment behind when it removes the type declaration around it',
  input: 'commander/typings/index.d.ts',
  check(text) {
    parseInput(parser('typescript'), text)
    parseOutput(parser(), transform(text, { transforms: ['typescript'] }).code)
  },
  failure: /^output does not parse: Unterminated regular expression/,
}
