// Arrays, objects, Maps and Sets in a pattern: as holes of some size, or among other items and keys.

import type { Hole, Node, Random, Surroundings } from '@boildown/core'
import { randomOfType, randomValue, randomWord } from '../samples.ts'
import { placeholder } from './atom.ts'
import { Composite, contentOf } from './composite.ts'
import { isPortable, newNode } from './new-nodes.ts'

const NOUNS: Readonly<Record<string, string>> = { array: 'array', object: 'object', map: 'Map', set: 'Set' }
const ITEM_TYPES = /^(?:number|string|boolean|object|array)$/
const MOST_FROM_ORIGINAL = 50
/** In a longer list, nothing is put between the items. */
const LONGEST_SPREAD_LIST = 4

/** The one type of all that `children` hold, if they have one. */
function commonType(children: readonly Node[]): string | undefined {
  const [type, other] = new Set(children.map((child) => contentOf(child).type))
  return type !== undefined && other === undefined && ITEM_TYPES.test(type) ? type : undefined
}

/** Children for a list of `type` that hold `values`, under keys that begin with `stem`. */
function entries(type: string, values: readonly unknown[], stem: string): readonly Node[] {
  if (type === 'array' || type === 'set') return newNode(values).children
  const pairs = values.map((value, index): [string, unknown] => [index ? `${stem}${index}` : stem, value])
  return newNode(type === 'map' ? new Map(pairs) : Object.fromEntries(pairs)).children
}

/** The sets that a list may stand for, if only its size and the type of its items matter. */
export function listHoles(list: Composite): Hole[] {
  const { type, shape, children } = list
  if (!NOUNS[type] || shape.className) return []
  const itemType = commonType(children.length > 0 ? children : (shape.original ?? []))
  return [sizedHole(list), ...(itemType ? [sizedHole(list, itemType)] : [])]
}

function sizedHole(list: Composite, itemType?: string): Hole {
  const { type } = list
  const least = list.children.length
  const item = (random: Random): unknown => (itemType ? randomOfType(itemType, random) : randomValue(random))
  const holding = (values: readonly unknown[], stem = 'k'): Node =>
    list.withChildren(entries(type, values, stem))
  const repeated = (count: number, make: (index: number) => unknown): Node =>
    holding(Array.from({ length: count }, (_, index) => make(index)))
  const plain = (index: number): unknown =>
    ({ string: `s${index}`, boolean: true, object: {}, array: [] })[itemType ?? ''] ?? index
  const noun = `${NOUNS[type]}${itemType ? ` of ${itemType}s` : ''}`
  const size = { array: `length ≥ ${least}`, object: `${least} keys or more` }[type] ?? `size ≥ ${least}`
  return {
    name: [`<${noun}>`, `<non-empty ${noun}>`][least] ?? `<${noun}, ${size}>`,
    get edgeCases(): Node[] {
      return [
        repeated(least, plain),
        repeated(least + 1, plain),
        repeated(least + 20, (index) => plain(-index)),
      ]
    },
    sample(random) {
      // A Set would lose those that are equal.
      const values = random.list(Math.max(1, least), least + 4, () => item(random))
      const distinct =
        type === 'set' ? [...new Set([...values, ...values.map((_, index) => plain(index))])] : values
      return holding(distinct.slice(0, values.length), randomWord(random))
    },
    matches: (node) =>
      node instanceof Composite &&
      node.type === type &&
      node.children.length >= least &&
      (!itemType || node.children.every((child) => contentOf(child).type === itemType)),
    fitToSite: (node) => (isPortable(node) ? node : undefined),
  }
}

/** Other children for a list: those that it had in the original, and random ones like those that it has now. */
export function surroundingsOf(list: Composite): Surroundings[] {
  const { type, shape } = list
  const { children }: Node = list
  // The holes of a sparse array would merge with inserted ones, so such an array gets no surroundings.
  const isGap = (child: Node): boolean => child.type === 'gap'
  if (!(NOUNS[type] || type === 'binary') || children.some(isGap) || shape.source) return []
  const keyOf = (child: Node): number | undefined => (type === 'set' ? child : child.children[0])?.hash
  const taken = new Set(list.isUnordered ? children.map(keyOf) : [])
  const original = shape.original ?? []
  const stride = Math.ceil(original.length / MOST_FROM_ORIGINAL)
  const fromOriginal = original.filter(
    (child, index) =>
      index % stride === 0 &&
      isPortable(child) &&
      !isGap(child) &&
      !taken.has(keyOf(child)) &&
      (type === 'object' || child.type !== 'property'),
  )
  if (type === 'binary' && fromOriginal.length === 0) return []
  const itemType = commonType(children)
  // Random objects and arrays are avoided as items, since they lack the shape that the code expects.
  const canGenerate =
    type === 'object' ||
    fromOriginal.length === 0 ||
    (type !== 'binary' && itemType !== 'object' && itemType !== 'array')
  const generated = (random: Random): readonly Node[] =>
    entries(type, [itemType ? randomOfType(itemType, random) : randomValue(random)], randomWord(random))
  const surroundings: Omit<Surroundings, 'gap'> = {
    name: '…',
    ellipsis: (type === 'object' ? children[0] : undefined)?.placeholder?.('…') ?? placeholder('…'),
    edgeCases: [
      ...fromOriginal.slice(0, 3).map((child) => [child]),
      ...(fromOriginal.length > 1 ? [fromOriginal] : []),
    ].map((some) => list.withChildren(some)),
    sample(random) {
      const picks = random.list(1, 3, () =>
        fromOriginal.length > 0 && (!canGenerate || random.bool())
          ? [random.pick(fromOriginal)]
          : generated(random),
      )
      return list.withChildren(list.isUnordered ? [...new Set(picks.flat())] : picks.flat())
    },
    matches: () => false,
    ...((type !== 'object' || list.isList) && { alone: (member) => member, originalItems: original }),
  }
  return gapsOf(list).map((gap) => ({ ...surroundings, gap }))
}

function gapsOf({ children: { length }, isUnordered }: Composite): number[] {
  if (isUnordered) return [length]
  return length > LONGEST_SPREAD_LIST ? [0, length] : Array.from({ length: length + 1 }, (_, gap) => gap)
}

/** Any date, or any from the reduced one on, away from 1970. */
export function dateHoles(date: Composite): Hole[] {
  const time = (date as Node).children[0]?.numericValue
  if (date.type !== 'date' || time === undefined) return []
  const DAY = 86_400_000
  const hole = (name: string, start: number, directions: readonly number[]): Hole => ({
    name,
    edgeCases: directions.flatMap((sign) =>
      [0, 1, DAY, 25_000 * DAY].map((by) => newNode(new Date(start + sign * by))),
    ),
    sample: (random) => newNode(new Date(start + random.pick(directions) * random.int(0, 25_000 * DAY))),
    matches: ({ type, children }) =>
      type === 'date' &&
      directions.some((sign) => ((children[0]?.numericValue ?? Number.NaN) - start) * sign >= 0),
  })
  const bound = `${time < 0 ? '≤' : '≥'} ${new Date(time).toISOString()}`
  return [hole('<date>', 0, [1, -1]), hole(`<date ${bound}>`, time, [time < 0 ? -1 : 1])]
}
