// Arrays, objects, Maps and Sets in a pattern: as holes of some size, or among other items and keys.
import type { Hole, Node, Random, Surroundings } from '@boildown/core'
import { randomOfType, randomValue, randomWord } from '../samples.ts'
import { placeholder } from './atom.ts'
import { Composite } from './composite.ts'
import { isLendable, newNode } from './new-nodes.ts'
import { FREE } from './value-node.ts'

const NOUNS: Readonly<Record<string, string>> = { array: 'array', object: 'object', map: 'Map', set: 'Set' }
const ITEM_TYPES = /^(?:number|string|boolean|object|array)$/
const MOST_LENT = 50
/** In a longer list, nothing is put between the items. */
const LONGEST_SPREAD_LIST = 4

/** Of an entry, its value. */
function contentOf(child: Node): Node {
  return child.type === 'property' || child.type === 'pair' ? (child.children[1] as Node) : child
}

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
    get telling(): Node[] {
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
    adopt: (node) => (isLendable(node) ? node : undefined),
  }
}

/** What the list held in the original, and new things like those that it holds now. */
export function surroundingsOf(list: Composite): Surroundings[] {
  const { type, shape, children } = list
  // Missing items would merge with those beside them.
  const isGap = (child: Node): boolean => child.type === 'gap'
  if (!(NOUNS[type] || type === 'binary') || children.some(isGap)) return []
  const keyOf = (child: Node): number | undefined => (type === 'set' ? child : child.children[0])?.hash
  const taken = new Set(list.isUnordered ? children.map(keyOf) : [])
  const original = shape.original ?? []
  const stride = Math.ceil(original.length / MOST_LENT)
  const lent = original.filter(
    (child, index) =>
      index % stride === 0 &&
      isLendable(child) &&
      !isGap(child) &&
      !taken.has(keyOf(child)) &&
      (type === 'object' || child.type !== 'property'),
  )
  if (type === 'binary' && lent.length === 0) return []
  const itemType = commonType(children)
  // A random object is no record of the kind that the code expects.
  const canInvent =
    type === 'object' ||
    lent.length === 0 ||
    (type !== 'binary' && itemType !== 'object' && itemType !== 'array')
  const invented = (random: Random): readonly Node[] =>
    entries(type, [itemType ? randomOfType(itemType, random) : randomValue(random)], randomWord(random))
  const more = placeholder('…')
  const surroundings: Omit<Surroundings, 'gap'> = {
    name: '…',
    ellipsis: type === 'object' ? new Composite({ type: 'property' }, [more], FREE) : more,
    telling: [...lent.slice(0, 3).map((child) => [child]), ...(lent.length > 1 ? [lent] : [])].map((some) =>
      list.withChildren(some),
    ),
    sample(random) {
      const picks = random.list(1, 3, () =>
        lent.length > 0 && (!canInvent || random.bool()) ? [random.pick(lent)] : invented(random),
      )
      return list.withChildren(list.isUnordered ? [...new Set(picks.flat())] : picks.flat())
    },
    matches: () => false,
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
    telling: directions.flatMap((sign) =>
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
