import type { Hole, Random } from '@boildown/core'
import { randomNumber } from '../numbers.ts'
import { randomString, randomWord } from '../samples.ts'
import type { Composite } from './composite.ts'
import { readValue } from './read.ts'

function randomItem(random: Random): unknown {
  const word = randomWord(random)
  return random.pick([randomNumber(random), randomString(random), random.bool(), null, [word], { [word]: 1 }])
}

const FILLINGS: Readonly<Record<string, { telling: unknown[]; sample(random: Random): unknown }>> = {
  array: {
    telling: [[0], ['a', 'b'], [{}]],
    sample: (random) => random.list(1, 5, () => randomItem(random)),
  },
  object: {
    telling: [{ a: 0 }, { b: 'c', d: {} }],
    sample: (random) => Object.fromEntries(random.list(1, 4, () => [randomWord(random), randomItem(random)])),
  },
}

/** An empty array or plain object may stand for any. */
export function containerHoles(empty: Composite): Hole[] {
  const filling = FILLINGS[empty.type]
  if (!filling || empty.shape.className) return []
  const holding = (value: unknown): Composite =>
    empty.withChildren(readValue(value, { isNew: true }).children)
  return [
    {
      name: `<${empty.type}>`,
      telling: filling.telling.map(holding),
      sample: (random) => holding(filling.sample(random)),
      matches: (node) => node.type === empty.type,
    },
  ]
}
