import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { load } = require('js-yaml')
const { stringify } = require('json-to-pretty-yaml')

export default {
  id: 'value-pretty-yaml-bare-key',
  format: 'value',
  about: 'json-to-pretty-yaml 1.2.2 does not quote a key that needs it',
  input: 'mdn-data/css/at-rules.json',
  check(value) {
    load(stringify(value))
  },
  failure: /^end of the stream or a document separator is expected/,
}
