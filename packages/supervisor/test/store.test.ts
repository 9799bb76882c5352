import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { resultWith } from '../../report/test/results.ts'
import { fileNameOf, Store } from '../src/store/store.ts'
import { parseResult } from '../src/store/stored-result.ts'

const stored = (name, more) => ({ version: 1, time: '', ...resultWith({ name, minimal: '~' }), ...more })

test.each([
  ['nothing', ''],
  ['null', 'null'],
  ['another JSON file', '{"name":"x"}'],
  ['a wrong field', JSON.stringify(stored('a', { sizes: [['<b>', 1]] }))],
  ['a missing field', JSON.stringify(stored('a', { report: {} }))],
])('%s is damaged', (_, content) => expect(parseResult(content)).toBe('is damaged'))

test('an unknown field is let through, and internals that make no sense are dropped', () => {
  const result = parseResult(JSON.stringify(stored('a', { later: 1, internal: { seed: { module: 7 } } })))
  expect([result.test.name, result.internal]).toEqual(['a', undefined])
})

test("pruning removes the results that are old or too many, and none of the user's files", () => {
  const folder = mkdtempSync(join(tmpdir(), 'boildown-store-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const store = new Store(folder)
  const names = () => new Store(folder).all().map(({ test }) => test.name)
  const age = (name, days) => utimesSync(join(folder, name), 0, Date.now() / 1000 - days * 86_400)
  for (const [name, days] of Object.entries({ ancient: 31, old: 29 })) {
    store.put(stored(name))
    age(fileNameOf(stored(name)), days)
  }
  writeFileSync(join(folder, 'result-mine.json'), '')
  age('result-mine.json', 99)
  store.prune()
  expect(names()).toEqual(['old'])

  for (let count = 0; count < 500; count++) store.put(stored(`test ${count}`))
  store.prune()
  expect([names().length, names().includes('old')]).toEqual([500, false])
  expect(readdirSync(folder)).toContain('result-mine.json')
})
