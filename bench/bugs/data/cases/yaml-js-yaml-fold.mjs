import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { isDeepStrictEqual } from 'node:util'

const require = createRequire(import.meta.url)
const yaml = require('js-yaml-3')
const reference = require('js-yaml-4')

export default {
  id: 'yaml-js-yaml-fold',
  format: 'yaml',
  about: 'js-yaml 3.4.0 folds a long multi-line string with an indented line so that it loads differently',
  input: '@readme/oas-examples/3.0/yaml/security.yaml',
  check(text) {
    const expected = reference.load(text)
    assert.ok(expected && typeof expected === 'object', 'out of domain: not a collection')
    const dumped = yaml.safeDump(expected)
    assert.ok(
      isDeepStrictEqual(reference.load(dumped), expected),
      / >[-+]?$/m.test(dumped) ? 'folding changed a string' : 'dump changed the data',
    )
  },
  failure: /^folding changed a string/,
}
