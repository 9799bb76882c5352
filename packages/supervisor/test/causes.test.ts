import { startSession } from '@boildown/driver'
import { expect, test } from 'vitest'
import { resultWith } from '../../report/test/results.ts'
import { groupByCause } from '../src/causes.ts'
import { KnownCauses } from '../src/known-causes.ts'

const crash = (at, ...calls) => ({ thrown: 'TypeError', at, calls })
const wrong = (...calls) => ({ calls })

test.each([
  ['one place and input', 1, [crash('a:1', 'f'), '~'], [crash('a:1', 'g'), '~']],
  ['one place, and two inputs', 2, [crash('a:1', 'f'), '~'], [crash('a:1', 'f'), '^']],
  ['two places', 2, [crash('a:1', 'f'), 'a long input'], [crash('a:2', 'f'), 'a long input']],
  ['an unknown place, behind one function', 1, [crash('a:1', 'f'), '~'], [crash(undefined, 'f'), '~']],
  ['a crash and a wrong result', 2, [crash('a:1', 'f'), '~'], [wrong('f'), '~']],
  ['one function', 1, [wrong('f', 'g'), '[0]'], [wrong('g'), '[0]']],
  ['two functions, and a trivial input', 2, [wrong('f'), '[0]'], [wrong('g'), '[0]']],
  ['two functions, and a telling input', 1, [wrong('f'), '[{ qty: 10 }]'], [wrong('g'), '[{ qty: 10 }]']],
])('%s: %i', (_, count, ...failures) => {
  const results = failures.map(([signature, minimal]) => resultWith({ signature, minimal }))
  expect(groupByCause(results)).toHaveLength(count)
  expect(groupByCause(results.toReversed())).toHaveLength(count)
})

test("a minimal input that holds another's pattern has its cause", () => {
  const reduced = (value, fails) => {
    const { search } = startSession([{ name: 'input', value }], { seed: 0, generalize: true })
    let step = search.next()
    while (!step.done) step = search.next(fails(step.value.values()[0]) ? 'fails' : 'passes')
    const { inputs, pattern, knownCause } = step.value
    return {
      ...resultWith({ minimal: inputs[0].shown, pattern: pattern.shown[0] }),
      internal: { precedent: knownCause() },
    }
  }
  const [item, order, other] = [
    reduced({ qty: -4, sku: 'a' }, ({ qty }) => qty < 0),
    reduced({ items: [{ qty: -7 }] }, ({ items }) => items?.some?.((each) => each?.qty < -2)),
    reduced({ items: [{ qty: 70 }] }, ({ items }) => items?.some?.((each) => each?.qty > 50)),
  ]
  expect(groupByCause([order, other, item])).toEqual([[item, order], [other]])
})

test('the last fifth of the time goes to failures that look new', () => {
  const knownCauses = new KnownCauses()
  const [explained, alike, fresh] = ['a:1', 'a:1', 'b:2'].map((place) => ({ message: 'TypeError: x', place }))
  knownCauses.learn(explained, { kind: 'report' })
  expect(knownCauses.shouldDefer(alike, [alike, fresh], 0.15)).toBe(true)
  expect(knownCauses.shouldDefer(alike, [alike, fresh], 0.25)).toBe(false)
  expect(knownCauses.shouldDefer(fresh, [alike, fresh], 0.1)).toBe(false)
  expect(knownCauses.shouldDefer(alike, [alike], 0.1)).toBe(false)
  knownCauses.filesToCome = 1
  expect(knownCauses.shouldDefer(alike, [alike], 0.1)).toBe(true)
})

test('after three reports that look alike, a slow test only checks the known result', () => {
  const knownCauses = new KnownCauses()
  const slow = { message: 'TypeError: x', place: 'a:1', milliseconds: 50 }
  const report = {
    kind: 'report',
    details: { signature: { calls: [] } },
    reusable: { knownCause: { hash: 1 } },
  }
  const isSettled = (test) => knownCauses.knownFor(test)[0].knownCause.isSettled
  const afterEach = [1, 2, 3].map(() => {
    knownCauses.learn(slow, report, 1)
    return isSettled(slow)
  })
  expect(afterEach).toEqual([false, false, true])
  expect([{ milliseconds: 5 }, { place: 'b:2' }].map((other) => isSettled({ ...slow, ...other }))).toEqual([
    false,
    false,
  ])
})

test('a run stops looking when ten failures in a row have had no input, and have taken a tenth of its time', () => {
  function isHopelessAfter(kinds, shareEach) {
    const knownCauses = new KnownCauses()
    for (const [index, kind] of kinds.entries())
      knownCauses.learn({ message: '' }, { kind }, 1 - index * shareEach)
    return knownCauses.isHopeless
  }
  const nine = Array(9).fill('no input')
  expect(isHopelessAfter([...nine, 'no input'], 0.02)).toBe(true)
  expect(isHopelessAfter([...nine, 'no input'], 0.001)).toBe(false)
  expect(isHopelessAfter([...nine, 'report', ...nine], 0.02)).toBe(false)
})
