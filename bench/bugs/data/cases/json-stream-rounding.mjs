import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const Parser = require('jsonparse-0')

export default {
  id: 'json-stream-rounding',
  format: 'json',
  about: 'jsonparse 0.0.5 builds fractions by arithmetic, so some differ from JSON.parse in the last place',
  input: 'vega-datasets/data/us-10m.json',
  check(text) {
    const expected = JSON.parse(text)
    assert.ok(expected && typeof expected === 'object', 'out of domain: not an object or array')
    const parser = new Parser()
    let actual
    parser.onValue = (value) => {
      if (parser.stack.length === 0) actual = value
    }
    parser.write(Buffer.from(text))
    assert.ok(actual !== undefined, 'jsonparse gave no value')
    assert.ok(JSON.stringify(actual) === JSON.stringify(expected), 'jsonparse and JSON.parse disagree')
  },
  failure: /^jsonparse and JSON\.parse disagree/,
}
