import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const commonmark = require('commonmark')
const marked = require('marked-0.3')

const render = (markdown) => new commonmark.HtmlRenderer().render(new commonmark.Parser().parse(markdown))
const links = (html) => new Set(html.match(/(?<=<a href=")https?:[^"]*/g))

export default {
  id: 'markdown-marked-lost-link',
  format: 'markdown',
  about:
    'marked 0.3.19 reads two shortcut references with a space between them as one, losing a link that CommonMark renders',
  input: 'commander-7/CHANGELOG.md',
  check(text) {
    const actual = links(marked(text, { gfm: false }))
    const lost = [...links(render(text))].filter((url) => text.includes(`]: ${url}`) && !actual.has(url))
    assert.ok(lost.length === 0, `marked lost the reference link to ${lost[0]}`)
  },
  failure: /^marked lost the reference link to /,
}
