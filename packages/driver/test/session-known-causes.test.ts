import { expect, test } from 'vitest'
import { startSession } from '../src/index.ts'

function solve(value, fails, earlier) {
  const knownCauses = earlier && [JSON.parse(JSON.stringify(earlier.knownCause()))]
  const { search } = startSession([{ name: 'input', value }], { seed: 0, generalize: true, knownCauses })
  const tried = []
  let step = search.next()
  while (!step.done) {
    tried.push(step.value.values()[0])
    step = search.next(fails(tried.at(-1)) ? 'fails' : 'passes')
  }
  return { ...step.value, tried, minimal: step.value.inputs[0].shown }
}

const code = (middle) =>
  `const one = first(1, 2);\nfunction two(x) { return ${middle}; }\nlet three = [one, two];\n`
const rows = (...ages) => ages.map((age, id) => ({ id, age }))

test.each([
  [
    'a range of numbers',
    rows(3, 55, 90),
    rows(1, 2, 99, 47, 7),
    (all) => all.some((row) => row?.age >= 40 && row.age <= 60),
  ],
  ['free text', 'one ~ two', 'a longer\nnote with ~ in it', (text) => text.includes('~')],
  ['source code', code('x ** 2'), code('1 + (y.z ** x)'), (text) => /\S\s*\*\*\s*\S/.test(text)],
])('%s: a later failure gets the same result and pattern in a few runs', (_, first, second, fails) => {
  const earlier = solve(first, fails)
  const later = solve(second, fails, earlier)
  expect([later.minimal, later.pattern.shown]).toEqual([earlier.minimal, earlier.pattern.shown])
  expect(fails(later.tried[0])).toBe(true)
  expect(later.tried.length).toBeLessThan(20)
  expect(earlier.tried.length).toBeGreaterThan(100)
})

test('an input without the pattern never gets the earlier result, though that would fail too', () => {
  const fails = (text) => /[~^]/.test(text)
  const later = solve('this ^ is another bug', fails, solve('one ~ two', fails))
  expect(later.minimal).toBe('^')
})

test('a later failure keeps its culprit, though a row without it would fail too', () => {
  const bills = (count) =>
    Array.from({ length: count }, (_, id) => ({ id, state: id === 7 ? 'void' : 'paid' }))
  const fails = (all) => all.some((bill) => typeof bill === 'object' && !/^(paid|open)$/.test(bill?.state))
  expect(solve(bills(12), fails, solve(bills(10), fails)).minimal).toBe("[{ state: 'void' }]")
})

test('a result that is smaller for this test is still found', () => {
  const earlier = solve('an x and a ~', (text) => /x.*~/.test(text))
  expect(solve('a box~ of words', (text) => text.includes('~'), earlier).minimal).toBe('~')
})

test('a pattern that does not hold for this test is not taken over', () => {
  const earlier = solve([5, -3], (list) => list.some((each) => each < 0))
  const later = solve([5, -1], (list) => list.includes(-1), earlier)
  expect(later.pattern?.shown[0]).not.toContain('< 0')
})

test.each([
  ['text', 'one\ntwo ~ three', (text) => text.includes('~'), ['one\ntwo ', '~', ' three']],
  [
    'a value',
    { a: 1, b: [2, -3] },
    ({ b }) => b?.some?.((each) => each < 0),
    ['{ a: 1, b: [2, ', '-3', '] }'],
  ],
  ['text in a value', ["it's ~"], (list) => `${list}`.includes('~'), ["['it\\'s ", '~', "']"]],
])('the original of %s is cut where the result came from', (_, value, fails, stretches) => {
  expect(solve(value, fails).originals()).toEqual([stretches])
})
