import type { Hole, Random } from '@boildown/core'
import { randomNumber } from '../numbers.ts'
import { randomString, randomWord } from '../samples.ts'
import { Atom, primitive } from './atom.ts'
import { StringNode } from './string.ts'
import { FREE, type ValueNode } from './value-node.ts'

/** Makes a new array, object or property. */
type Compose = (type: 'array' | 'object' | 'property', children: readonly ValueNode[]) => ValueNode

function stringOf(original: string): ValueNode {
  return new StringNode({ original, hints: { format: 'text' } }, FREE)
}

/** An empty array or plain object may stand for any. */
export function containerHole(empty: ValueNode, compose: Compose): Hole {
  const property = (key: string, value: ValueNode): ValueNode => compose('property', [stringOf(key), value])
  const holding = (items: readonly ValueNode[], keyOf: (index: number) => string): ValueNode =>
    empty.withChildren(
      empty.type === 'array' ? items : items.map((item, index) => property(keyOf(index), item)),
    )
  const zero = new Atom(primitive(0))
  const randomItem = (random: Random): ValueNode =>
    random.pick([
      new Atom(primitive(randomNumber(random))),
      new Atom(primitive(random.pick([true, false, null]))),
      stringOf(randomString(random)),
      compose('array', [zero]),
      compose('object', [property(randomWord(random), zero)]),
    ])
  return {
    name: `<${empty.type}>`,
    telling: [[zero], [stringOf('b'), compose('object', [])]].map((items) =>
      holding(items, (index) => `k${index}`),
    ),
    sample: (random) =>
      holding(
        random.list(1, 4, () => randomItem(random)),
        () => randomWord(random),
      ),
    matches: (node) => node.type === empty.type,
  }
}
