// How large an input may be. A tree takes about a hundred times the memory of what it is read from.
import { types } from 'node:util'
import { getHeapStatistics } from 'node:v8'
import { shapeOf } from './classify.ts'
import type { Shape } from './composite.ts'
import { partsOf } from './parts.ts'

const LIMITS = {
  characters: 50_000_000,
  values: 2_000_000,
  'elements of binary data': 5_000_000,
  'levels of nesting': 100_000,
}

type Totals = typeof LIMITS
type Dimension = keyof Totals

/** The heap that a search needs for each unit, including the copies that it makes. */
const BYTES: Totals = { characters: 16, values: 1200, 'elements of binary data': 200, 'levels of nesting': 0 }
const DIMENSIONS = Object.keys(LIMITS) as Dimension[]
/** The least free heap to assume, in bytes, since garbage counts as heap in use. */
const LEAST_ROOM = 4_000_000

export interface Counts {
  readonly totals: Totals
  /** Such as `more than 2,000,000 values`. */
  readonly excess: string | undefined
}

export const exceededLimit = (input: unknown): string | undefined => countParts(input).excess

/** Counts what a value holds without copying it, and stops at the first limit that is passed. */
export function countParts(input: unknown): Counts {
  const { heap_size_limit: heap, used_heap_size: used } = getHeapStatistics()
  const room = Math.max(heap - used, LEAST_ROOM)
  const totals = { characters: 0, values: 0, 'elements of binary data': 0, 'levels of nesting': 0 }
  const mostValues = Math.min(LIMITS.values, Math.ceil(room / BYTES.values))
  function excess(): string | undefined {
    const dimension = DIMENSIONS.find((each) => totals[each] > LIMITS[each])
    if (dimension) return `more than ${LIMITS[dimension].toLocaleString('en-US')} ${dimension}`
    const bytes = DIMENSIONS.reduce((sum, each) => sum + totals[each] * BYTES[each], 0)
    const left = Math.round(room / 1e6).toLocaleString('en-US')
    return bytes > room ? `more than can be reduced in the ${left} MB of heap that are left` : undefined
  }
  const seen = new Set<object>()
  let level: object[] = []
  const add = (value: unknown): void => {
    totals.values++
    if (typeof value === 'string') totals.characters += value.length
    else if (typeof value === 'object' && value !== null && !seen.has(value)) {
      seen.add(value)
      level.push(value)
    }
  }

  add(input)
  for (; level.length > 0 && !excess(); totals['levels of nesting']++) {
    const objects = level
    level = []
    for (const object of objects) {
      const type = shapeOf(object)?.type
      const items = itemsOf(object, type, mostValues)
      if (type === 'binary') totals['elements of binary data'] += lengthOf(object)
      // Listing so many items would take more memory than the items themselves.
      else if (items > mostValues) totals.values += items
      else if (type) {
        for (const part of partsOf(object, type)) {
          if (part.kind === 'pair') add(part.key)
          add(part.kind === 'property' ? part.descriptor.value : 'value' in part && part.value)
        }
      }
      if (totals.values > mostValues) break
    }
  }
  return { totals, excess: excess() }
}

function lengthOf(binary: object): number {
  return types.isArrayBuffer(binary)
    ? Reflect.get(ArrayBuffer.prototype, 'byteLength', binary)
    : Reflect.get(Uint8Array.prototype, 'length', binary)
}

/** The size of a Map or a Set, or the length of an array that has more than `most` items. Otherwise 0. */
function itemsOf(object: object, type: Shape['type'] | undefined, most: number): number {
  if (type === 'map' || type === 'set')
    return Reflect.get((type === 'map' ? Map : Set).prototype, 'size', object)
  const length = type === 'array' ? (object as unknown[]).length : 0
  let index = 0
  while (index <= most && length > most && Object.hasOwn(object, index)) index++
  return index > most ? length : 0
}
