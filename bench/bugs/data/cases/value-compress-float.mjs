import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { compress, decompress } = require('compress-json')

const numbers = (x) =>
  x && typeof x === 'object' ? Object.values(x).flatMap(numbers) : typeof x === 'number' ? [x] : []

export default {
  id: 'value-compress-float',
  format: 'value',
  about: 'compress-json 2.1.3 corrupts some numbers with a long fraction',
  input: 'vega-datasets/data/world-110m.json',
  check(value) {
    assert.ok(value && typeof value === 'object', 'out of domain: not an object or array')
    const after = numbers(decompress(compress(value)))
    const before = numbers(value)
    assert.ok(after.length === before.length, 'count of numbers changed')
    const i = before.findIndex((n, k) => n !== after[k])
    assert.ok(i < 0, `number ${before[i]} came back as ${after[i]}`)
  },
  failure: /^number -?\d+\.\d+ came back as /,
}
