import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { load } = require('js-yaml')
const { stringify } = require('json2yaml')

export default {
  id: 'value-json2yaml-changed',
  format: 'value',
  about: 'json2yaml 1.1.0 writes YAML that reads as another value',
  input: 'mdn-data/l10n/css.json',
  check(value) {
    assert.ok(JSON.stringify(load(stringify(value))) === JSON.stringify(value), 'the value changed')
  },
  failure: /^the value changed/,
}
