import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { flatten, unflatten } = require('flat')

export default {
  id: 'value-flat-signed-key',
  format: 'value',
  about: 'flat 5.0.2 unflatten() rewrites a key that looks like a number, such as "+1"',
  input: 'emojilib/emojis.json',
  check(value) {
    assert.ok(value && typeof value === 'object' && !Array.isArray(value), 'out of domain: not an object')
    const keys = Object.keys(value)
    assert.ok(
      keys.every((key) => /^[^.\s]+$/.test(key)),
      'out of domain: a key is blank or holds the delimiter',
    )
    const back = unflatten(flatten(value))
    const lost = keys.filter((key) => !Object.hasOwn(back, key))
    assert.ok(lost.length === 0, `keys lost in the round trip: ${lost}`)
  },
  failure: /^keys lost in the round trip/,
}
