import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { reduceOnFail } from 'boildown'
import yaml from 'js-yaml'

const entities = createRequire(import.meta.url)('character-entities')

const survivesYaml = reduceOnFail((table) => {
  const loaded = yaml.safeLoad(yaml.safeDump(table))
  for (const [name, text] of Object.entries(table)) assert.equal(loaded[name], text)
})

test('the table of entities survives YAML', () => survivesYaml(entities))
