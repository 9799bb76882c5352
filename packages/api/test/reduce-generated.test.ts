import { describe, expect, test } from 'vitest'
import { reduceGenerated } from '../src/index.ts'

const strategies = ['tree', 'sequence'].flatMap((trace) =>
  ['halt', 'bypass', 're-align'].map((alignment) => ({ trace, alignment })),
)

/** The distinct results from several seeds. */
async function resultsOf(generator, check, options) {
  const results = new Set()
  for (const seed of [0, 1000, 2000, 3000]) {
    results.add(
      JSON.stringify(
        (await reduceGenerated(generator, check, { generalize: false, seed, ...options })).minimal,
      ),
    )
  }
  return [...results].map((text) => JSON.parse(text))
}

function password(random) {
  let word = ''
  const length = random.int(0, 19)
  for (let index = 0; index < length; index++) word += random.pick([...'abcdefghijklmnopqrstuvwxyz'])
  return `${word}\n${word}\n`
}

function graph(random) {
  const nodes = []
  for (let count = random.int(1, 15); count > 0; count--)
    nodes.push({ id: nodes.length, weight: random.int(0, 99) })
  const edges = []
  for (let count = random.int(0, 20); count > 0; count--)
    edges.push([random.pick(nodes).id, random.pick(nodes).id])
  return { weights: nodes.map(({ weight }) => weight), edges }
}

describe.each(strategies)('$trace, $alignment', (tuning) => {
  test("ends the paper's password example at one letter", async () => {
    expect(await resultsOf(password, (text) => !text.includes('c'), { tuning })).toEqual(['c\nc\n'])
  })

  test('removes selections', async () => {
    const options = (random) => {
      const chosen = {}
      if (random.bool()) chosen.width = random.int(0, 9)
      if (random.bool()) chosen.height = random.int(0, 9)
      if (random.bool()) chosen.depth = random.int(0, 9)
      return chosen
    }
    expect(await resultsOf(options, ({ height = 0 }) => height < 5, { tuning })).toEqual([{ height: 5 }])
  })
})

test('a pick follows its item when earlier items are removed', async () => {
  const choose = (random) => {
    const tickets = Array.from({ length: random.int(5, 30) }, () => random.int(0, 999))
    return { tickets, winner: random.pick(tickets) }
  }
  const { minimal } = await reduceGenerated(choose, ({ winner }) => winner < 900)
  expect(minimal).toEqual({ tickets: [0, 0, 0, 0, 900], winner: 900 })
})

test('indexes are renumbered, and every candidate is valid', async () => {
  let invalid = 0
  const results = await resultsOf(graph, ({ weights, edges }) => {
    if (edges.flat().some((node) => node >= weights.length)) invalid++
    return !edges.some(([from, to]) => weights[from] >= 90 && weights[to] >= 80 && from < to)
  })
  expect(results).toEqual([{ weights: [90, 80], edges: [[0, 1]] }])
  expect(invalid).toBe(0)
})

test('hoists out of a recursion', async () => {
  const expression = (random, depth = 5) =>
    depth > 0 && random.float() < 0.7
      ? [random.pick(['+', '*', '/']), expression(random, depth - 1), expression(random, depth - 1)]
      : random.int(0, 9)
  const dividesBySeven = (e) => Array.isArray(e) && ((e[0] === '/' && e[2] === 7) || e.some(dividesBySeven))
  expect(await resultsOf(expression, (e) => !dividesBySeven(e))).toEqual([['/', 0, 7]])
})

test.each([
  [
    'while',
    (random) => {
      const list = []
      while (random.float() < 0.9) list.push(random.int(0, 99))
      return list
    },
  ],
  [
    'a count from a float',
    ({ float, int }) => Array.from({ length: Math.floor(float() * 30) }, () => int(0, 99)),
  ],
  [
    'nested loops',
    (random) =>
      Array.from({ length: random.int(0, 6) }, () =>
        Array.from({ length: random.int(0, 6) }, () => random.int(0, 99)),
      ).flat(),
  ],
  [
    'redrawing',
    (random) => {
      const set = new Set()
      for (const size = random.int(0, 20); set.size < size; ) set.add(random.int(0, 99))
      return [...set]
    },
  ],
])('finds the loop in %s', async (_, generator) => {
  expect(await resultsOf(generator, async (list) => !list.includes(42) || !list.some((n) => n > 90))).toEqual(
    [[42, 91]],
  )
})

test('gives a pattern whose samples the generator makes', async () => {
  const { pattern } = await reduceGenerated(
    (random) => ({ id: random.int(100, 999), size: random.int(0, 9) }),
    ({ size }) => size !== 7,
  )
  expect(String(pattern)).toBe('{ id: <generated>, size: 7 }')
  expect(pattern.sample(30).filter(({ id, size }) => id >= 100 && id <= 999 && size === 7)).toHaveLength(30)
  expect([500, 5].map((id) => pattern.matches({ id, size: 7 }))).toEqual([true, false])
})

test('keeps to its limits', async () => {
  const result = await reduceGenerated(graph, ({ edges }) => edges.length < 3, { maxRuns: 6 })
  expect(result).toMatchObject({ runs: 6, complete: false })
  expect(result.minimal.edges.length).toBeGreaterThan(2)
})

test.each([
  [/does not fail on what the generator made from 20 seeds/, password, () => true, { maxRuns: 20 }],
  [/needs two functions/, 'text', () => false],
  [/random\.int\(min, max\) needs whole numbers.*3 and 1/, (random) => random.int(3, 1), () => false],
  [/random\.pick\(items\) needs a list/, (random) => random.pick([]), () => false],
  [/must be synchronous/, async (random) => random.bool(), () => false],
  [/'tuning\.alignment' must be one of 'halt'/, password, () => false, { tuning: { alignment: 'stop' } }],
])('rejects with %s', (message, ...args) => expect(reduceGenerated(...args)).rejects.toThrow(message))
