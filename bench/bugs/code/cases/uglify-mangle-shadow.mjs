import { acorn, assertNoNewGlobals, parseInput, parseOutput, require } from '../lib.mjs'

const uglify = require('uglify-js-2.2')
const parse = acorn('script', 5)

export default {
  id: 'uglify-mangle-shadow',
  format: 'js',
  about:
    'uglify-js 2.2.5 binds a use of an outer function to a function expression of the same name, then mangles it',
  input: 'airbnb-prop-types/build-test/integer.js',
  check(text) {
    const before = parseInput(parse, text)
    const { code } = uglify.minify(text, { fromString: true })
    assertNoNewGlobals(before, parseOutput(parse, code))
  },
  failure: /^output uses undeclared variables: [\w$]{1,2}(,|$)/,
}
