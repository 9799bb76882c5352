// fast-check 5 needs Node 22's iterator helpers.
import 'core-js/stable/iterator/index.js'
import * as fc4 from 'fast-check'
import * as fc40 from 'fast-check-4.0'
import * as fc5 from 'fast-check-5'
import { beforeAll, describe, expect, test } from 'vitest'
import { Generation, loadChoices, PropertySource, saveChoices } from '../src/index.ts'

function arbitrariesOf(fc) {
  class Die extends fc.Arbitrary {
    #sides = 6
    generate(random, bias) {
      return new fc.Value([random.nextInt(1, this.#sides), fc.nat().generate(random, bias).value], undefined)
    }
    canShrinkWithoutContext = () => false
  }
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 4 }, fc.nat(), fc.array(tie('tree'), { maxLength: 3 })),
  }))
  const plain = `anything base64String bigInt bigInt64Array boolean date domain double emailAddress falsy float
    float64Array int8Array ipV4Extended ipV6 json lorem maxSafeInteger object string ulid uuid webUrl`
  return {
    ...Object.fromEntries(plain.split(/\s+/).map((name) => [name, fc[name]()])),
    chain: fc.nat(5).chain((length) => fc.array(fc.nat(), { minLength: length, maxLength: length })),
    clone: fc.clone(fc.array(fc.nat()), 3),
    dictionary: fc.dictionary(fc.string(), fc.nat()),
    filter: fc.array(fc.nat().filter((n) => n % 3 === 1)).filter((list) => list.length !== 1),
    grapheme: fc.string({ unit: 'grapheme' }),
    letrec: tree,
    limitShrink: fc.limitShrink(fc.string(), 3),
    mixedCase: fc.mixedCase(fc.string()),
    noShrink: fc.noShrink(fc.array(fc.nat())),
    ownClass: fc.array(new Die()),
    ranged: fc.tuple(fc.double({ min: 0.25, max: 0.75 }), fc.float({ min: -9, max: -2, noNaN: true })),
    record: fc.record({ a: fc.nat(), b: fc.option(fc.string()) }, { requiredKeys: [] }),
    shuffledSubarray: fc.shuffledSubarray([1, 2, 3, 4, 5]),
    sparseArray: fc.sparseArray(fc.nat()),
    stringMatching: fc.stringMatching(/^[a-f]+(-\d{1,3})*$/),
    uniqueArray: fc.uniqueArray(fc.nat(6)),
    weighted: fc.oneof(
      { arbitrary: fc.nat(), weight: 0 },
      { arbitrary: fc.string(), weight: 3 },
      fc.boolean(),
    ),
    ...(fc.entityGraph && {
      chainUntil: fc.chainUntil(fc.nat(3), (total) =>
        total < 20 ? fc.nat(9).map((n) => total + n + 1) : undefined,
      ),
      entityGraph: fc.entityGraph(
        { node: { id: fc.nat() } },
        { node: { next: { arity: '0-1', type: 'node' } } },
      ),
    }),
  }
}

describe.each([fc40, fc4, fc5].map((fc) => [fc.__version, fc]))('fast-check %s', (_, fc) => {
  const randoms = []
  const collector = Object.assign(fc.constant(0), {
    generate: (random) => new fc.Value(randoms.push(random.clone()), 0),
  })
  beforeAll(() => fc.sample(collector, { seed: 1, numRuns: 8 }))

  test.each(Object.entries(arbitrariesOf(fc)))(
    'records what %s generates, and replays it from JSON',
    (_, arbitrary) => {
      const property = fc.property(arbitrary, () => true)
      const source = PropertySource.of(property)
      for (const random of randoms) {
        // The first run has the strongest bias.
        const expected = fc.stringify(property.generate(random.clone(), 0).value_)
        const recording = source.record(random, 0)
        expect(fc.stringify(recording.values)).toBe(expected)
        const saved = JSON.parse(JSON.stringify(saveChoices(recording.choices(true))))
        expect(fc.stringify(new Generation(source, loadChoices(saved)).replay().values)).toBe(expected)
      }
    },
  )
})
