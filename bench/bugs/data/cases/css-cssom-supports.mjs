import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const cssom = require('cssom-0.3')
const postcss = require('postcss')

export default {
  id: 'css-cssom-supports',
  format: 'css',
  about: 'cssom 0.3.0 loses track of the braces when @supports holds a rule',
  input: 'bootstrap-4/dist/css/bootstrap.css',
  check(text) {
    const root = postcss.parse(text) // throws its own error on malformed CSS
    root.walkRules((rule) =>
      assert.ok(
        rule.selector.trim() && rule.parent.type !== 'rule',
        'out of domain: blank or nested selector',
      ),
    )
    root.walkAtRules(({ name }) =>
      assert.ok(
        /^(-webkit-)?(charset|font-face|import|keyframes|media|page|supports)$/.test(name),
        'out of domain: unknown at-rule',
      ),
    )
    root.walk((node) =>
      assert.ok(!/[{}]/.test(node.selector ?? node.params ?? ''), 'out of domain: brace in a prelude'),
    )
    root.walkDecls((decl) =>
      assert.ok(decl.parent !== root && !/[{}]/.test(decl.value), 'out of domain: stray declaration'),
    )
    assert.ok(text.split('{').length === text.split('}').length, 'out of domain: unbalanced braces')
    cssom.parse(text)
  },
  failure: /^Unexpected \} \(line \d+, char \d+\)/,
}
