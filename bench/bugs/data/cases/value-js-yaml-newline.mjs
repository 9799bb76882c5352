import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { isDeepStrictEqual } from 'node:util'

const require = createRequire(import.meta.url)
const yaml = require('js-yaml-3')

export default {
  id: 'value-js-yaml-newline',
  format: 'value',
  about: 'js-yaml 3.4.0 dumps a string that is only a line break so that it loads as another string',
  input: 'character-entities-1/index.json',
  check(value) {
    assert.ok(value && typeof value === 'object', 'out of domain: not an object or array')
    assert.ok(
      isDeepStrictEqual(yaml.safeLoad(yaml.safeDump(value)), value),
      'YAML round trip changed the value',
    )
  },
  failure: /^YAML round trip changed the value/,
}
