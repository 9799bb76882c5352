import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { parseInput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const { load } = require('js-yaml')
const yamljs = require('yamljs')

export default {
  id: 'yaml-yamljs-refused',
  format: 'yaml',
  about: 'yamljs 0.2.10 refuses a valid scalar of several lines',
  input: '@readme/oas-examples/3.0/yaml/http-status-codes.yaml',
  check(text) {
    assert.ok(parseInput(load, text)?.constructor === Object, 'out of domain: needs a mapping')
    yamljs.parse(text)
  },
  failure: /^Unable to parse\./,
}
