import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { format } = require('sql-formatter-2')

const quotes = (sql) => sql.match(/\$\$/g)?.length ?? 0

export default {
  id: 'sql-formatter-dollar-quote',
  format: 'sql',
  about: 'sql-formatter 2.3.3 puts a space inside the $$ that quotes a function body',
  input: 'graphile-worker/sql/000001.sql',
  check(text) {
    assert.ok(quotes(text) % 2 === 0, 'out of domain: unclosed dollar quote')
    const left = quotes(format(text))
    assert.ok(left === quotes(text), `formatting left ${left} of ${quotes(text)} dollar quotes`)
  },
  failure: /^formatting left \d+ of \d+ dollar quotes/,
}
