// The holes of values. Their members are written as plain values, and read like any input.
import type { Hole, HoleSearch, Node, Random, Surroundings } from '@boildown/core'
import { searchNumbers } from '../holes/number-search.ts'
import { numberSets } from '../holes/number-sets.ts'
import { oneOf, type SetSearch, translated, type ValueSet } from '../holes/sets.ts'
import {
  contentSets,
  hasFiller,
  KEYS,
  LONGEST_QUOTED,
  lengthSets,
  STRINGS,
  WORDS,
} from '../holes/string-sets.ts'
import { quote } from '../quote.ts'
import { randomValue } from '../samples.ts'
import { TextNode } from '../text/text-node.ts'
import { leafValue } from './build.ts'
import { Composite } from './composite.ts'
import { dateHoles, listHoles, surroundingsOf } from './list-holes.ts'
import { isPortable, newNode } from './new-nodes.ts'
import { DATA, type PlaceRules } from './rules.ts'
import { StringNode } from './string.ts'
import { type HoleSource, ValueNode } from './value-node.ts'

/** A larger number from the original, such as a time, is not used as a sample: it could be taken as a count. */
const LARGEST_FROM_ORIGINAL = 10_000

/** In characters: the start of a document, from which words are drawn. */
const WORDS_FROM = 5000

const BOOLEANS: ValueSet<boolean> = {
  name: '<boolean>',
  edgeCases: [true, false],
  sample: (random) => random.bool(),
  has: () => true,
}

const VALUE_HOLES: HoleSource = {
  holes(node) {
    if (node instanceof StringNode) return [...anyValue(node), ...stringHoles(node)]
    if (!(node instanceof Composite)) return [...anyValue(node), ...atomHoles(node)]
    if (node.shape.source) return anyValue(node)
    // A shared object is no hole, since whatever else refers to it would lose it.
    return node.shape.id === undefined ? [...anyValue(node), ...listHoles(node), ...dateHoles(node)] : []
  },
  search: (node, examples) =>
    node.type === 'number' || (node instanceof StringNode && node.place.role === 'free')
      ? searchHoleAt(node, examples)
      : undefined,
  surroundings: (node) =>
    node instanceof Composite ? surroundingsOf(node) : node instanceof StringNode ? textAround(node) : [],
}

const KEY_HOLES: HoleSource = {
  holes: ({ type }) =>
    type === 'string' ? [KEYS, WORDS].map((set) => ({ ...holeOf(set, type), isName: true })) : [],
  search: () => undefined,
  surroundings: () => [],
}

/** The rules for an input: those of any data, and the holes that each place offers. */
export const DATA_WITH_HOLES: PlaceRules = {
  ...DATA,
  root: { ...DATA.root, holes: VALUE_HOLES },
  item: { ...DATA.item, holes: VALUE_HOLES },
  value: { ...DATA.value, holes: VALUE_HOLES },
  key: { ...DATA.key, holes: KEY_HOLES },
}

function fitToSite(node: Node): Node | undefined {
  return isPortable(node) && Math.abs(node.numericValue ?? 0) <= LARGEST_FROM_ORIGINAL ? node : undefined
}

/** For a place that takes values of every type. */
function anyValue({ place }: ValueNode): Hole[] {
  if (place.role !== 'free') return []
  return [
    {
      name: '<any value>',
      sharedNoun: 'value',
      // If a value of another type makes the test throw another error, the type matters.
      isStrict: true,
      edgeCases: [0, null, 'b', '', 1, -1, 0.5, true, false, undefined, [], [1], {}, { k: 1 }].map(newNode),
      sample: (random) => newNode(randomValue(random)),
      matches: (node) => node instanceof ValueNode && !/^(?:property|pair|gap)$/.test(node.type),
      fitToSite: (node) => (node.sort === 'value' ? fitToSite(node) : undefined),
    },
  ]
}

function holeOf<T>(set: ValueSet<T>, type: string): Hole {
  const nodeFor = (value: T): Node => newNode(type === 'bigint' ? BigInt(value as number) : value)
  const valueIn = (node: ValueNode): unknown =>
    type === 'bigint' ? Number(leafValue(node)) : leafValue(node)
  return {
    name: set.name,
    get edgeCases(): Node[] {
      return set.edgeCases.map(nodeFor)
    },
    outside: set.outside === undefined ? undefined : nodeFor(set.outside),
    sample: (random) => nodeFor(set.sample(random)),
    matches: (node) => node instanceof ValueNode && node.type === type && set.has(valueIn(node) as T),
    fitToSite,
  }
}

function atomHoles({ type, numericValue }: Node): Hole[] {
  if (type === 'boolean') return [holeOf(BOOLEANS, type)]
  if (numericValue === undefined || (type !== 'number' && type !== 'bigint')) return []
  return numberSets(numericValue, type === 'bigint').map((set) => holeOf(set, type))
}

const isDocument = ({ document }: StringNode): boolean => document.original.trim().includes('\n')

function stringHoles(string: StringNode): Hole[] {
  const { text, language, document } = string
  if (text !== '' && !language.isFreeText) return []
  // Where a document starts or ends says nothing of a line in its middle.
  const contents = contentSets(text).filter((set) => !isDocument(string) || set.has(document.original))
  const sets = [STRINGS, ...lengthSets(text), ...contents]
  return [...sets, ...(WORDS.has(text) ? [WORDS] : [])].map((set) => holeOf(set, 'string'))
}

/** Other text before and after a short string that has holes inside it, with white space between. */
function textAround(string: StringNode): Surroundings[] {
  if (
    !(hasFiller(string.text) || isDocument(string)) ||
    string.size > LONGEST_QUOTED ||
    !string.language.isFreeText
  )
    return []
  const holding = (gap: number, text: string): StringNode =>
    string.withChildren([TextNode.bare(gap === 0 ? `${text} ` : ` ${text}`)])
  // A stray quote or bracket would change what follows it, and so suggest that nothing may stand there.
  const words = isDocument(string) ? string.document.original.slice(0, WORDS_FROM).match(/\p{L}+/gu) : null
  const other = (random: Random): string =>
    words ? random.list(1, 6, () => random.pick(words)).join(' ') : STRINGS.sample(random)
  return [0, 1].map((gap) => ({
    gap,
    name: '…',
    ellipsis: TextNode.bare('…'),
    edgeCases: STRINGS.edgeCases.filter(Boolean).map((text) => holding(gap, text)),
    sample: (random) => holding(gap, other(random)),
    matches: () => false,
  }))
}

/** Searches for a number's distant end or period, or else for the few values of its key that fail. */
function searchHoleAt(leaf: ValueNode, examples: readonly Node[]): HoleSearch {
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
