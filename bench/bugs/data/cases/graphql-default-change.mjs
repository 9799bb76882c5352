import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { buildSchema, findDangerousChanges } = require('graphql-14')

export default {
  id: 'graphql-default-change',
  format: 'graphql',
  about:
    'graphql 14.0.2 reports a changed default between two copies of a schema when the default is a list or object',
  input: '@octokit/graphql-schema/schema.graphql',
  check(text) {
    const changes = findDangerousChanges(buildSchema(text), buildSchema(text))
    assert.ok(changes.length === 0, `a schema differs from itself: ${changes[0]?.description}`)
  },
  failure: /^a schema differs from itself: .* has changed defaultValue/,
}
