// fast-check 5 needs Node 22's iterator helpers.
import 'core-js/stable/iterator/index.js'
import * as fc4 from 'fast-check'
import * as fc40 from 'fast-check-4.0'
import * as fc5 from 'fast-check-5'
import { describe, expect, test } from 'vitest'
import { reduceOnFail } from '../src/index.ts'

const unhurried = { generalize: false, timeLimit: Infinity }
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0)
const exactly = (fc, item, length) => fc.array(item, { minLength: length, maxLength: length })
const weightsOf = (fc) => fc.integer({ min: 1, max: 30 }).chain((length) => exactly(fc, fc.nat(1000), length))
const isLight = (weights) => weights.every((weight) => weight < 900)

async function thrownBy(fc, property, parameters) {
  try {
    await fc.assert(property, { seed: 7, numRuns: 2000, ...parameters })
  } catch (error) {
    return error
  }
  throw new Error('the property held')
}

describe.each([fc40, fc4, fc5].map((fc) => [fc.__version, fc]))('fast-check %s', (_, fc) => {
  const failureOf = async (arbitrary, predicate, parameters, options) =>
    (
      await thrownBy(
        fc,
        reduceOnFail(fc.property(arbitrary, predicate), { ...unhurried, ...options }),
        parameters,
      )
    ).cause
  const minimalOf = async (...args) => (await failureOf(...args)).boildown.minimal[0]

  test("adds the report to the predicate's error, and leaves fast-check's own message as it was", async () => {
    const property = fc.property(weightsOf(fc), (weights) => {
      expect(weights.filter((weight) => weight >= 900)).toEqual([])
    })
    const [plain, wrapped] = [
      await thrownBy(fc, property),
      await thrownBy(fc, reduceOnFail(property, unhurried)),
    ]
    expect(wrapped.message).toBe(plain.message)
    expect(wrapped.cause.expected).toEqual([])
    expect(wrapped.cause.boildown.minimal).toEqual([[900]])
    expect(wrapped.cause.message).toContain('Add to examples:\n  [[900]]')
  })

  test('runs only values that the arbitrary can generate and that meet the precondition', async () => {
    const sorted = fc
      .uniqueArray(
        fc.nat(500).filter((n) => n % 2 === 1),
        { minLength: 2 },
      )
      .map((list) => list.toSorted((a, b) => a - b))
    const invalid = []
    const minimal = await minimalOf(sorted, (list) => {
      if (list.length < 2 || !list.every((n, index) => n % 2 === 1 && !(list[index - 1] >= n)))
        invalid.push(list)
      fc.pre(list[0] !== 1)
      return list.at(-1) < 100
    })
    expect(invalid).toEqual([])
    expect(minimal).toEqual([3, 101])
  })

  test('stays on the first bug', async () => {
    let hasFailed = false
    const { message, boildown } = await failureOf(fc.array(fc.nat()), (list) => {
      if (hasFailed && list.length === 0) throw new TypeError('the second bug')
      hasFailed ||= list.length > 2
      if (list.length > 2) throw new RangeError('the first bug')
    })
    expect(message).toMatch(/^the second bug.*went on to another failure/s)
    expect(boildown).toMatchObject({ minimal: [[0, 0, 0]], error: { message: 'the first bug' } })
  })

  test('is not misled by a predicate that changes its input', async () => {
    const minimal = await minimalOf(weightsOf(fc), (weights) => isLight(weights.splice(0)))
    expect(minimal).toEqual([900])
  })

  test('leaves what is under noShrink, and does nothing with endOnFailure', async () => {
    let first
    const [kept, weights] = await minimalOf(
      fc.tuple(fc.noShrink(fc.array(fc.nat(), { minLength: 2 })), weightsOf(fc)),
      ([list, rest]) => {
        if (!isLight(rest)) first ??= list
        return isLight(rest)
      },
    )
    expect([kept, weights]).toEqual([first, [900]])
    expect(await failureOf(weightsOf(fc), isLight, { endOnFailure: true })).not.toHaveProperty('boildown')
  })

  test('cuts canned words, rounds doubles and reads examples', async () => {
    expect(await minimalOf(fc.string(), (text) => !text.includes('proto'))).toBe('proto')
    expect(await minimalOf(fc.double({ noNaN: true }), (x) => x <= 0)).toBe(1)
    const examples = [[[50_000, 70_000, 3456]]]
    expect(await minimalOf(fc.array(fc.nat()), (list) => sum(list) !== 123_456, { examples })).toEqual([
      123_456,
    ])
  })

  test('says that an example may leave the arbitrary when its choices cannot be told', async () => {
    const { message } = await failureOf(
      fc.nat(9).map((n) => [n]),
      (list) => list.length < 2,
      { examples: [[[4, 5, 6]]] },
    )
    expect(message).toMatch(/Minimal input:\n {2}\[0, 0\].*arbitraries cannot generate/s)
  })

  test('shows commands as they ran', async () => {
    const add = fc.nat(99).map((n) => ({
      check: () => true,
      run: (model) => expect(model.push(n) < 2 || sum(model) < 20).toBe(true),
      toString: () => `add(${n})`,
    }))
    const { message } = await failureOf(fc.commands([add]), (list) =>
      fc.modelRun(() => ({ model: [], real: {} }), list),
    )
    expect(message).toContain('Minimal input:\n  [add(0),add(20)]\n')
    expect(message).not.toContain('Add to examples')
  })

  test('reduces what gen, an iterator and a function draw', async () => {
    const drawn = await minimalOf(fc.gen(), (gen) =>
      isLight(Array.from({ length: gen(fc.nat, 20) }, () => gen(fc.nat, 1000))),
    )
    expect([drawn(fc.nat, 20), drawn(fc.nat, 1000)]).toEqual([1, 900])
    const three = (items) => [1, 2, 3].map(() => items.next().value)
    const items = await minimalOf(
      (fc.infiniteStream ?? fc.iterator)(fc.nat(1000), { minLength: Infinity }),
      (each) => isLight(three(each)),
    )
    expect(three(items)).toEqual([0, 0, 900])
    expect((await minimalOf(fc.func(fc.nat(1000)), (f) => f('a') < 900))('a')).toBe(900)
  })

  test("reduces the scheduler's order", async () => {
    const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
      const order = []
      for (const name of 'abcde') scheduler.schedule(Promise.resolve(), name).then(() => order.push(name))
      await scheduler.waitAll?.()
      await scheduler.waitIdle?.()
      if (order.indexOf('e') < order.indexOf('d')) throw new Error(`ran '${order.join('')}'`)
    })
    const { cause } = await thrownBy(fc, reduceOnFail(property, { ...unhurried, sameFailure: () => true }))
    expect(cause.boildown.error.message).toBe("ran 'abced'")
  })

  test("reduces a user's own class, which has no shrinker", async () => {
    class Weights extends fc.Arbitrary {
      generate(random) {
        return new fc.Value(
          Array.from({ length: random.nextInt(0, 20) }, () => random.nextInt(0, 1000)),
          undefined,
        )
      }
      canShrinkWithoutContext = () => false
      shrink = () => fc.constant(0).shrink(0, 0)
    }
    expect(await minimalOf(new Weights(), isLight)).toEqual([900])
  })

  test('runs the hooks for each candidate', async () => {
    let [prepared, calls] = [0, 0]
    const prepare = () => void prepared++
    const property = reduceOnFail(
      fc.property(weightsOf(fc), (weights) => ++calls > 0 && isLight(weights)),
      unhurried,
    )
    const { cause } = await (fc.beforeEach
      ? thrownBy(fc, property, { plugins: [fc.beforeEach(prepare)] })
      : thrownBy(fc, property.beforeEach(prepare)))
    expect(cause.boildown.runs).toBeGreaterThan(5)
    expect(prepared).toBe(calls)
  })

  test('draws the samples of a pattern from the arbitrary', async () => {
    const order = fc.record({ code: fc.stringMatching(/^[A-Z]{3}$/), size: fc.nat(1000) })
    const { pattern } = (await failureOf(order, ({ size }) => size < 990, {}, { generalize: true })).boildown
    expect(String(pattern)).toBe('{ code: <generated>, size: <generated ≥ 990> }')
    const codes = pattern.sample(20).map(([{ code }]) => code)
    expect(codes.join(' ')).toMatch(/^([A-Z]{3} ?){20}$/)
    expect(new Set(codes).size).toBeGreaterThan(5)
    expect([990, 3].map((size) => pattern.matches([{ code: 'XYZ', size }]))).toEqual([true, false])
  })
})

test('a synchronous property stays synchronous, and a green one runs no more often', () => {
  const red = reduceOnFail(fc4.property(weightsOf(fc4), isLight), unhurried)
  expect(fc4.check(red, { seed: 1, ignoreEqualValues: true }).errorInstance.boildown.minimal).toEqual([[900]])
  let calls = 0
  fc4.assert(reduceOnFail(fc4.property(fc4.nat(), () => void calls++)))
  expect(calls).toBe(100)
})

test("keeps fast-check's result where that is the smaller", async () => {
  // Its shrinker knows a value that its draws cannot make.
  const arbitrary = Object.assign(Object.create(fc4.Arbitrary.prototype), {
    generate: (random) => new fc4.Value([random.nextInt(1, 9), 1, 1], 'generated'),
    canShrinkWithoutContext: () => false,
    shrink: (_, context) => fc4.Stream.of(...(context === 'generated' ? [new fc4.Value([5], 'shrunk')] : [])),
  })
  const { cause } = await thrownBy(
    fc4,
    reduceOnFail(
      fc4.property(arbitrary, () => false),
      unhurried,
    ),
  )
  expect(cause.boildown.minimal).toEqual([[5]])
})

test('a candidate that hangs does not replace the failure, though fast-check times it out', async () => {
  const predicate = (n) => (n === 3 ? new Promise(() => {}) : Promise.resolve(n < 900))
  const property = reduceOnFail(fc4.asyncProperty(fc4.nat(1000), predicate), unhurried)
  const { message, cause } = await thrownBy(fc4, property, { timeout: 100, examples: [[950]] })
  expect(message).toContain('Counterexample: [900]')
  expect(cause.boildown.minimal).toEqual([900])
})

test('shows the value that was run, when the generator does not repeat itself', async () => {
  let count = 0
  const numbered = weightsOf(fc4).map((weights) => ({ id: count++, weights }))
  const failing = []
  const property = fc4.property(numbered, (value) => isLight(value.weights) || failing.push(value) < 0)
  expect((await thrownBy(fc4, reduceOnFail(property, unhurried))).cause.boildown.minimal).toEqual([
    failing.at(-1),
  ])
})

test('shows a generated syntax tree as source', async () => {
  const { node } = fc4.letrec((tie) => ({
    node: fc4.oneof(
      { maxDepth: 3 },
      fc4.record({ type: fc4.constant('Identifier'), name: fc4.constantFrom('a', 'b') }),
      fc4.record({
        type: fc4.constant('BinaryExpression'),
        operator: fc4.constantFrom('+', '%'),
        left: tie('node'),
        right: tie('node'),
      }),
    ),
  }))
  const property = fc4.property(node, (tree) => !JSON.stringify(tree).includes('%'))
  expect((await thrownBy(fc4, reduceOnFail(property, unhurried))).cause.message).toContain(
    'Minimal input:\n  a % a;\n',
  )
})

test('an argument after fc.commands is never dropped', async () => {
  const { default: fc } = await import('fast-check')
  const put = {
    check: () => true,
    toString: () => 'put',
    run(model, real) {
      if (++model.size > real.room) throw new Error('lost an item')
    },
  }
  const rooms = new Set()
  const property = fc.property(
    fc.commands([fc.constant(put)]),
    fc.integer({ min: 3, max: 9 }),
    (commands, room = 0) => {
      rooms.add(room)
      fc.modelRun(() => ({ model: { size: 0 }, real: { room } }), commands)
    },
  )
  const { errorInstance } = fc.check(reduceOnFail(property), { seed: 2 })
  expect(rooms).not.toContain(0)
  expect(errorInstance.message).toMatch(/\[put,put,put,put\]\n.*: 3\n/)
})
