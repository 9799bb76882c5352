import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Gate } from '../src/gate.ts'
import { combineHashes, hashText } from '../src/hash.ts'
import { Heap } from '../src/heap.ts'
import { Random } from '../src/random.ts'
import { search } from '../src/search.ts'
import { applyEdits, walk } from '../src/tree.ts'

/** The least that a format has to supply. */
function node(type, children = []) {
  return {
    type,
    children,
    optional: true,
    sort: 'any',
    size: children.reduce((sum, child) => sum + child.size, 1),
    complexity: 0,
    hash: children.reduce((hash, child) => combineHashes(hash, child.hash), hashText(type)),
    withChildren: (others) => node(type, others),
    replacedBy: (other) => other,
    isWellFormed: () => type !== 'pair' || children.length === 2,
  }
}

const typesOf = (root) => Array.from(walk(root), (site) => site.node.type).join(' ')
const pathTo = (root, type) => [...walk(root)].find((site) => site.node.type === type).path

function run(root, fails) {
  const gate = new Gate(root)
  const asked = []
  const questions = search(gate, { seed: 1, generalize: false, deleteOnly: false, algorithm: 'auto' })
  let step = questions.next()
  while (!step.done) {
    if (step.value.purpose === 'reduce') asked.push(step.value.candidate)
    step = questions.next(fails(typesOf(step.value.candidate)) ? 'fails' : 'passes')
  }
  return { gate, asked, result: typesOf(step.value.minimal) }
}

test('edits apply together, and leave the tree and its untouched parts alone', () => {
  const root = node('r', [node('a', [node('b'), node('c')]), node('d'), node('e')])
  const edited = applyEdits(root, [
    { path: pathTo(root, 'b'), node: undefined },
    { path: pathTo(root, 'c'), node: node('x') },
    { path: pathTo(root, 'd'), node: undefined },
  ]).root
  expect(typesOf(edited)).toBe('r a x e')
  expect(typesOf(root)).toBe('r a b c d e')
  expect(edited.children[1]).toBe(root.children[2])
})

test('the gate asks nothing twice and nothing malformed, and counts each run for a pass', () => {
  const pair = node('pair', [node('p', [node('x')]), node('q')])
  const { gate, asked, result } = run(node('r', [node('a'), pair, node('b')]), (types) =>
    /pair.* x/.test(types),
  )
  expect(result).toBe('pair x q')
  expect(new Set(asked.map(typesOf)).size).toBe(asked.length)
  expect(asked.every((root) => [...walk(root)].every((site) => site.node.isWellFormed()))).toBe(true)
  expect([...gate.statistics.values()].reduce((sum, { runs }) => sum + runs, 0)).toBe(asked.length)
})

test('one culprit in a long list costs a logarithmic number of runs', () => {
  const items = Array.from({ length: 4096 }, (_, index) => node(index === 1234 ? 'x' : `n${index}`))
  const { asked, result } = run(node('r', items), (types) => types.includes('x'))
  expect(result).toBe('x')
  expect(asked.length).toBeLessThan(28)
})

test('the heap gives the heaviest first', () => {
  const property = fc.property(fc.array(fc.integer()), (weights) => {
    const heap = new Heap()
    for (const weight of weights) heap.push(weight, weight)
    expect(weights.map(() => heap.pop())).toEqual(weights.toSorted((a, b) => b - a))
    expect(heap.pop()).toBeUndefined()
  })
  fc.assert(property, { seed: 1 })
})

test('random choices follow from the seed and cover their range', () => {
  const rolls = (seed) => {
    const random = new Random(seed)
    return Array.from({ length: 100 }, () => random.int(1, 6))
  }
  expect(rolls(1)).toEqual(rolls(1))
  expect(rolls(1)).not.toEqual(rolls(2))
  expect(new Set(rolls(1))).toEqual(new Set([1, 2, 3, 4, 5, 6]))
})
