// Each promise is checked against neighbours that the test builds itself, from its own tree.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boil } from '../../driver/test/session-driver.ts'

/** Fails on about a third of all candidates, with no order to it, and always on the original. */
function erratic(original, salt, mustKeep = '') {
  return (text) => {
    let hash = salt
    for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1) >>> 7
    return text === original || (hash % 3 === 0 && text.includes(mustKeep))
  }
}

const { list } = fc.letrec((tie) => ({
  list: fc.array(fc.oneof({ maxDepth: 3 }, fc.integer({ min: 1, max: 9 }), tie('list')), { maxLength: 4 }),
}))

/** Every tree that one change to one node gives. */
function neighbours(tree, changesOf) {
  const below = (Array.isArray(tree) ? tree : []).flatMap((child, index) => [
    tree.toSpliced(index, 1),
    ...neighbours(child, changesOf).map((changed) => tree.with(index, changed)),
  ])
  return [...changesOf(tree), ...below]
}

const children = (tree) => (Array.isArray(tree) ? tree : [])
const settings = { seed: 1, numRuns: 150 }

test('ddmin is 1-minimal', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'abc{}\n'), minLength: 1, maxLength: 40 })
  const property = fc.property(texts, fc.nat(), (text, salt) => {
    const fails = erratic(text, salt, text[0])
    const { minimal } = boil(text, fails, { algorithm: 'ddmin' })
    expect(fails(minimal)).toBe(true)
    expect([...minimal].map((_, index) => [...minimal].toSpliced(index, 1).join('')).filter(fails)).toEqual(
      [],
    )
  })
  fc.assert(property, settings)
})

const switches = fc.record({ squeeze: fc.boolean(), hideTokens: fc.boolean(), cache: fc.boolean() })

test.each([
  ['hdd+', '1-tree-minimal', () => []],
  ['hdd*', '1-tree-minimal', () => []],
  ['gtr*', '1-transformation-minimal', children],
  ['perses', '1-tree-minimal, with the nearest compatible nodes as replacements', children],
])('%s is %s', (algorithm, _, changesOf) => {
  const property = fc.property(list, fc.nat(), switches, (tree, salt, tuning) => {
    const text = JSON.stringify(tree)
    const fails = erratic(text, salt, /\d/.exec(text)?.[0])
    const { minimal } = boil(text, fails, { algorithm, tuning, format: 'json' })
    expect(fails(minimal)).toBe(true)
    const nearby = neighbours(JSON.parse(minimal), changesOf).map((each) => JSON.stringify(each))
    expect(nearby.filter(fails)).toEqual([])
  })
  fc.assert(property, settings)
})
