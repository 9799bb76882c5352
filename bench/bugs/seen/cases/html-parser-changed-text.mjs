import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const parser = require('node-html-parser')
const parse5 = require('parse5')

const KEEP_ALL = { script: true, noscript: true, style: true, pre: true }
const textIn = (node) =>
  node.nodeName === '#text' ? node.value : (node.childNodes ?? []).map(textIn).join('')
const visibleText = (html) => textIn(parse5.parse(html)).replace(/\s/g, '')

export default {
  id: 'html-parser-changed-text',
  format: 'html',
  about: 'node-html-parser 1.1.20 changes the text of a page that it parses and prints',
  input: 'marked/www/demo.html',
  check(html) {
    assert.match(html, /^\s*<\w[\s\S]*>\s*$|^<!doctype/i, 'out of domain: needs an element')
    const before = visibleText(html)
    const after = visibleText(parser.parse(html, KEEP_ALL).toString())
    assert.ok(before === after, `the text changed from ${before.length} to ${after.length} characters`)
  },
  failure: /^the text changed/,
}
