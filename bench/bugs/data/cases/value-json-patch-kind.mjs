import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { isDeepStrictEqual } from 'node:util'

const require = createRequire(import.meta.url)
const jsonpatch = require('fast-json-patch')

const isRecord = (x) => x !== null && typeof x === 'object' && !Array.isArray(x)

export default {
  id: 'value-json-patch-kind',
  format: 'value',
  about: 'fast-json-patch 2.0.7 compare() misses that a member turned from an object into an array, or back',
  input: 'ajv-6/lib/refs/json-schema-draft-04.json',
  check(value) {
    assert.ok(value && typeof value === 'object', 'out of domain: not an object or array')
    const records = Object.values(value).filter(isRecord)
    for (const from of records) {
      for (const to of records) {
        const { newDocument } = jsonpatch.applyPatch(structuredClone(from), jsonpatch.compare(from, to))
        assert.ok(isDeepStrictEqual(newDocument, to), 'the patch did not turn one record into the other')
      }
    }
  },
  failure: /^the patch did not turn one record into the other/,
}
