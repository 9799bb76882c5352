import { acorn, parseInput, parseOutput, require } from '../lib.mjs'

const buble = require('buble')
const parse = acorn('module', 2019)

export default {
  id: 'buble-await-in-loop',
  format: 'js',
  about:
    'buble 0.20.0 moves a loop body that has a closure into a plain function even when the body uses await',
  input: 'sucrase-3.12/dist/cli.mjs',
  check(text) {
    parseInput(parse, text)
    const transforms = { modules: false, dangerousForOf: true, asyncAwait: false }
    const { code } = buble.transform(text, { transforms, objectAssign: 'Object.assign' })
    parseOutput(parse, code)
  },
  failure: /^output does not parse: Cannot use keyword 'await' outside an async function/,
}
