import { createRequire } from 'node:module'
import { runInNewContext } from 'node:vm'
import { parseInput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const cssmin = require('cssmin')
const { parse } = require('postcss')

export default {
  id: 'css-cssmin-open-comment',
  format: 'css',
  about: 'cssmin 0.4.3 leaves a comment open',
  input: 'bootstrap/dist/css/bootstrap-reboot.min.css',
  check(text) {
    parseInput(parse, text)
    // On some inputs it never returns, which is another bug.
    parse(runInNewContext('cssmin(text)', { cssmin, text }, { timeout: 500 }))
  },
  failure: /Unclosed comment$/,
}
