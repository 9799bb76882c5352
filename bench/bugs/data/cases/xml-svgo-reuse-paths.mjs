import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const sax = require('sax')
const { optimize } = require('svgo-2')

function assertWellFormed(xml) {
  const parser = sax.parser(true)
  let roots = 0
  parser.onopentag = () => {
    if (parser.tags.length === 1) roots++
  }
  parser.onerror = () => assert.fail('out of domain: malformed XML')
  parser.write(xml).close()
  assert.ok(roots === 1, 'out of domain: needs exactly one root element')
}

export default {
  id: 'xml-svgo-reuse-paths',
  format: 'xml',
  about: 'svgo 2.3.0 reusePaths crashes when two paths are equal and something precedes the root element',
  input: 'world-countries/data/iot.svg',
  check(text) {
    assertWellFormed(text)
    optimize(text, { plugins: ['reusePaths'] })
  },
  failure: /reading 'splice'/,
}
