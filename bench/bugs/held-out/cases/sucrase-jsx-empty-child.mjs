import { createRequire } from 'node:module'
import { parseInput, parseOutput } from '../../code/lib.mjs'

const require = createRequire(import.meta.url)
const { transform } = require('sucrase')
const parser =
  (...plugins) =>
  (text) =>
    require('@babel/parser').parse(text, { sourceType: 'module', plugins })

export default {
  id: 'sucrase-jsx-empty-child',
  format: 'tsx',
  about: 'sucrase 3.0.0 turns a child of a JSX element into an empty argument',
  input: 'react-native-paper/src/components/DataTable/DataTablePagination.tsx',
  check(text) {
    parseInput(parser('typescript', 'jsx'), text)
    parseOutput(parser(), transform(text, { transforms: ['typescript', 'jsx'] }).code)
  },
  failure: /^output does not parse: Unexpected token ','/,
}
