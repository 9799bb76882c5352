import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const commonmark = require('commonmark')
const parse5 = require('parse5-6')
const Turndown = require('turndown')

const render = (markdown) => new commonmark.HtmlRenderer().render(new commonmark.Parser().parse(markdown))
const textOf = (node) =>
  /^(head|script|style)$/.test(node.nodeName)
    ? ''
    : (node.value ?? (node.childNodes ?? []).map(textOf).join(''))

export default {
  id: 'html-turndown-escaped-tag',
  format: 'html',
  about: 'turndown 7.1.2 does not escape "<", so text that spells a tag becomes real markup',
  input: 'underscore-1.4/index.html',
  check(text) {
    const spelled = textOf(parse5.parse(text)).match(/<[a-z]+>/g) ?? []
    const after = textOf(parse5.parse(render(new Turndown().turndown(text))))
    const lost = spelled.find((tag) => !after.includes(tag))
    assert.ok(!lost, `the visible text ${lost} is gone from the Markdown`)
  },
  failure: /^the visible text <[a-z]+> is gone/,
}
