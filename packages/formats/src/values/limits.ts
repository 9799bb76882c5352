// How large an input may be. A tree takes about a hundred times the memory of what it is read from.
import { types } from 'node:util'
import { shapeOf } from './classify.ts'
import { partsOf } from './parts.ts'

const LIMITS = {
  characters: 50_000_000,
  values: 2_000_000,
  'elements of binary data': 5_000_000,
  'levels of nesting': 100_000,
}

type Measure = keyof typeof LIMITS

/** Such as `more than 2,000,000 values`. It stops at the first limit that is passed, and copies nothing. */
export function excessOf(input: unknown): string | undefined {
  const totals = { characters: 0, values: 0, 'elements of binary data': 0, 'levels of nesting': 0 }
  const exceeded = (): Measure | undefined =>
    (Object.keys(LIMITS) as Measure[]).find((measure) => totals[measure] > LIMITS[measure])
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
  for (; level.length > 0 && !exceeded(); totals['levels of nesting']++) {
    const objects = level
    level = []
    for (const object of objects) {
      const type = shapeOf(object)?.type
      if (type === 'binary') totals['elements of binary data'] += lengthOf(object)
      else if (type === 'array' && isHugeAndDense(object as unknown[]))
        totals.values = Number.POSITIVE_INFINITY
      else if (type) {
        for (const part of partsOf(object, type)) {
          if (part.kind === 'pair') add(part.key)
          add(part.kind === 'property' ? part.descriptor.value : 'value' in part && part.value)
        }
      }
      if (totals.values > LIMITS.values) break
    }
  }
  const measure = exceeded()
  return measure && `more than ${LIMITS[measure].toLocaleString('en-US')} ${measure}`
}

function lengthOf(binary: object): number {
  return types.isArrayBuffer(binary)
    ? Reflect.get(ArrayBuffer.prototype, 'byteLength', binary)
    : Reflect.get(Uint8Array.prototype, 'length', binary)
}

/** Listing its keys would take more memory than it does itself. A sparse one may be as long as it likes. */
function isHugeAndDense(array: readonly unknown[]): boolean {
  let index = 0
  while (index <= LIMITS.values && array.length > LIMITS.values && Object.hasOwn(array, index)) index++
  return index > LIMITS.values
}
