import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { HtmlRenderer, Parser } = require('commonmark')
const snarkdown = require('snarkdown')

const headingsIn = (html) => html.split('<h2').length - 1

export default {
  id: 'markdown-snarkdown-lost-heading',
  format: 'markdown',
  about: 'snarkdown 1.2.2 loses a heading',
  input: 'commonmark/README.md',
  check(text) {
    const expected = headingsIn(new HtmlRenderer().render(new Parser().parse(text)))
    const actual = headingsIn(snarkdown(text))
    assert.ok(actual >= expected, `only ${actual} of ${expected} headings`)
  },
  failure: /^only \d+ of \d+ headings/,
}
