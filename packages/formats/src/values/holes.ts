// The holes of values. Their members are written as plain values, and read like any input.
import type { Hole, HoleSearch, Node, Random } from '@boildown/core'
import { searchNumbers } from '../holes/number-search.ts'
import { numberSets } from '../holes/number-sets.ts'
import { oneOf, type SetSearch, translated, type ValueSet } from '../holes/sets.ts'
import { contentSets, KEYS, lengthSets, STRINGS, WORDS } from '../holes/string-sets.ts'
import { randomValue } from '../samples.ts'
import { leafValue } from './build.ts'
import { isLendable, newNode } from './new-nodes.ts'
import { quote } from './quote.ts'
import { ValueNode } from './value-node.ts'

/** A larger number of the original, such as a time, could be a count in another place. */
const LARGEST_BORROWED = 10_000

const BOOLEANS: ValueSet<boolean> = {
  name: '<boolean>',
  telling: [true, false],
  sample: (random) => random.bool(),
  has: () => true,
}

function adopt(node: Node): Node | undefined {
  return isLendable(node) && Math.abs(node.numericValue ?? 0) <= LARGEST_BORROWED ? node : undefined
}

/** For a place that takes values of every type. */
export function anyValue({ place }: ValueNode): Hole[] {
  if (place.role !== 'free') return []
  return [
    {
      name: '<any value>',
      sharedNoun: 'value',
      // A type that is refused with another error is a type that matters.
      isStrict: true,
      telling: [0, null, 'b', '', 1, -1, 0.5, true, false, undefined, [], [1], {}, { k: 1 }].map(newNode),
      sample: (random: Random) => newNode(randomValue(random)),
      matches: (node) => node instanceof ValueNode && !/^(?:property|pair|gap)$/.test(node.type),
      adopt: (node) => (node.sort === 'value' ? adopt(node) : undefined),
    },
  ]
}

function holeOf<T>(set: ValueSet<T>, type: string): Hole {
  const nodeFor = (value: T): Node => newNode(type === 'bigint' ? BigInt(value as number) : value)
  const valueIn = (node: ValueNode): unknown =>
    type === 'bigint' ? Number(leafValue(node)) : leafValue(node)
  return {
    name: set.name,
    get telling(): Node[] {
      return set.telling.map(nodeFor)
    },
    outside: set.outside === undefined ? undefined : nodeFor(set.outside),
    sample: (random) => nodeFor(set.sample(random)),
    matches: (node) => node instanceof ValueNode && node.type === type && set.has(valueIn(node) as T),
    adopt,
  }
}

export function atomHoles(atom: ValueNode): Hole[] {
  const { type, numericValue } = atom as Node
  if (type === 'boolean') return [holeOf(BOOLEANS, type)]
  if (numericValue === undefined || (type !== 'number' && type !== 'bigint')) return []
  return numberSets(numericValue, type === 'bigint').map((set) => holeOf(set, type))
}

export function stringHoles(text: string): Hole[] {
  const sets = [STRINGS, ...lengthSets(text), ...contentSets(text)]
  return [...sets, ...(WORDS.has(text) ? [WORDS] : [])].map((set) => holeOf(set, 'string'))
}

export function keyHoles(): Hole[] {
  return [KEYS, WORDS].map((set) => ({ ...holeOf(set, 'string'), isName: true }))
}

/** A number's far end or period, or else the few values of its key that fail. */
export function inquireInto(leaf: ValueNode, examples: readonly Node[]): HoleSearch {
  const own = leafValue(leaf)
  const keyOf = ({ origin }: ValueNode): unknown => (typeof origin?.step === 'number' ? 0 : origin?.step)
  const vocabulary = examples
    .filter((node) => node instanceof ValueNode)
    .filter((node) => node.type === leaf.type && node.sort === 'value' && keyOf(node) === keyOf(leaf))
    .map(leafValue)

  function* search(): SetSearch<unknown> {
    const found = typeof own === 'number' ? yield* searchNumbers(own) : undefined
    if (found) return found
    // Where values do not repeat, those that fail are not all there are, and a list of them would mislead.
    if (vocabulary.length < 1.5 * new Set(vocabulary).size) return undefined
    return yield* oneOf(own, vocabulary, (value) =>
      typeof value === 'string' ? quote(value, '"') : `${value}`,
    )
  }
  return translated(search(), newNode, (set) => holeOf(set, leaf.type))
}
