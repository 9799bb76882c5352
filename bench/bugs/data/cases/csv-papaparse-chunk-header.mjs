import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { parse } = require('csv-parse/sync')
const Papa = require('papaparse-5.4')

export default {
  id: 'csv-papaparse-chunk-header',
  format: 'csv',
  about: 'papaparse 5.4.0 takes the first row of every chunk for a header and renames its equal cells',
  input: 'vega-datasets/data/weather.csv',
  check(text) {
    const [header, ...rows] = parse(text)
    assert.ok(
      rows.length > 0 && new Set(header).size === header.length,
      'out of domain: needs distinct headers and a row',
    )
    const actual = []
    Papa.parse(text, {
      header: true,
      delimiter: ',',
      chunkSize: 1024,
      chunk: ({ data }) => actual.push(...data),
      complete() {},
    })
    rows.forEach((row, r) => {
      row.forEach((cell, c) => {
        const got = actual[r]?.[header[c]]
        if (got !== cell) assert.fail(`row ${r + 1}: read ${JSON.stringify(cell)} as ${JSON.stringify(got)}`)
      })
    })
  },
  failure: /^row \d+: read "(.*)" as "\1_\d+"$/,
}
