import assert from 'node:assert'
import { babel, parseInput, require } from '../lib.mjs'

const prettier = require('prettier-2.3')
const format = (text) => prettier.format(text, { parser: 'typescript' })

export default {
  id: 'prettier-tsx-generic-arrow',
  format: 'tsx',
  about:
    'prettier 2.3.0, given no file name, prints `<T,>() =>` as `<T>() =>` and cannot read that back if the file has JSX',
  input: 'react-native-paper/src/components/FAB/AnimatedFAB/AnimatedFAB.tsx',
  check(text) {
    parseInput(babel('typescript', 'jsx'), text)
    const once = format(text)
    let twice
    try {
      twice = format(once)
    } catch (error) {
      assert.fail(`prettier cannot parse its own output: ${error.message}`)
    }
    assert.ok(twice === once, 'formatting twice changed the text')
  },
  failure: /^prettier cannot parse its own output: [\s\S]*<[\w$]+>\(/,
}
