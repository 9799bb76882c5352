import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { parseInput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const { load } = require('js-yaml')
const yamljs = require('yamljs')

function compare(expected, actual, path) {
  if (typeof expected === 'string' && typeof actual === 'string') {
    assert.ok(
      expected === actual,
      `text changed at ${path}: ${JSON.stringify(expected)} became ${JSON.stringify(actual)}`,
    )
  } else if (Object(expected) === expected) {
    for (const key of Object.keys(expected)) compare(expected[key], actual?.[key], `${path}/${key}`)
  }
}

export default {
  id: 'yaml-yamljs-other-text',
  format: 'yaml',
  about: 'yamljs 0.2.10 reads a description otherwise than js-yaml does',
  input: '@readme/oas-examples/2.0/yaml/petstore.yaml',
  check(text) {
    compare(parseInput(load, text), yamljs.parse(text), '')
  },
  failure: /^text changed at \//,
}
