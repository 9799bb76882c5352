import { acorn, parseInput, require } from '../lib.mjs'

const regenerator = require('regenerator')

export default {
  id: 'regenerator-destructuring',
  format: 'js',
  about: 'regenerator 0.14.2 crashes while hoisting a destructuring declaration out of a generator',
  input: '@babel/core/lib/config/full.js',
  check(text) {
    parseInput(acorn('script', 2017), text)
    regenerator.compile(text)
  },
  failure: /Property name expected type of string but got undefined/,
}
