import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { HtmlRenderer, Parser } = require('commonmark')
const { Converter } = require('showdown')

const blocksIn = (html) => html.split('<pre').length - 1

export default {
  id: 'markdown-showdown-lost-code',
  format: 'markdown',
  about: 'showdown 1.3.0 loses a block of code',
  input: '@babel/parser/CHANGELOG.md',
  check(text) {
    assert.ok(text.split('```').length % 2 === 1, 'out of domain: a fence is left open')
    const expected = blocksIn(new HtmlRenderer().render(new Parser().parse(text)))
    const actual = blocksIn(new Converter().makeHtml(text))
    assert.ok(actual >= expected, `only ${actual} of ${expected} blocks of code`)
  },
  failure: /^only \d+ of \d+ blocks of code/,
}
