import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const ini = require('ini')

export default {
  id: 'value-ini-semicolon',
  format: 'value',
  about: 'ini 1.3.8 does not read back a value that it wrote',
  input: 'csv-parse/package.json',
  check(sections) {
    for (const [name, section] of Object.entries(sections)) {
      if (typeof section !== 'object' || !section || Array.isArray(section)) continue
      const read = ini.parse(ini.stringify(section))
      for (const [key, value] of Object.entries(section)) {
        if (typeof value !== 'string' || typeof read[key] !== 'string') continue
        assert.ok(
          read[key] === value,
          `${name}.${key}: wrote ${JSON.stringify(value)}, read ${JSON.stringify(read[key])}`,
        )
      }
    }
  },
  failure: /: wrote .*, read /,
}
