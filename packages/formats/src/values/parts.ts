// What each kind of object holds, read through the built-ins so that no override or getter runs.
import { types } from 'node:util'
import type { Shape } from './composite.ts'

export type ObjectPart =
  | { readonly kind: 'item'; readonly value: unknown; readonly index: number }
  | { readonly kind: 'gap'; readonly length: number }
  | { readonly kind: 'internal'; readonly value: unknown }
  | { readonly kind: 'pair'; readonly key: unknown; readonly value: unknown }
  | { readonly kind: 'property'; readonly key: string | symbol; readonly descriptor: PropertyDescriptor }

export function partsOf(object: object, type: Shape['type']): ObjectPart[] {
  if (type === 'array') return arrayParts(object as unknown[])
  const keys = Reflect.ownKeys(object).filter((key) => type !== 'regexp' || key !== 'lastIndex')
  return [...contentOf(object, type), ...keys.map((key) => propertyOf(object, key))]
}

export function elementsOf(binary: object): Iterable<number | bigint> {
  return types.isArrayBuffer(binary) ? new Uint8Array(binary) : Uint8Array.prototype.values.call(binary)
}

function contentOf(object: object, type: Shape['type']): ObjectPart[] {
  switch (type) {
    case 'map':
      return Array.from(Map.prototype.entries.call(object), ([key, value]) => ({ kind: 'pair', key, value }))
    case 'set':
      return Array.from(Set.prototype.values.call(object), (value, index) => ({ kind: 'item', value, index }))
    case 'date':
      return [{ kind: 'internal', value: Date.prototype.getTime.call(object) }]
    case 'regexp': {
      const { source, flags } = new RegExp(object as RegExp)
      return [source, flags].map((value) => ({ kind: 'internal', value }))
    }
    default:
      return []
  }
}

function propertyOf(object: object, key: string | symbol): ObjectPart & { kind: 'property' } {
  return { kind: 'property', key, descriptor: Object.getOwnPropertyDescriptor(object, key) ?? {} }
}

/** Goes by the keys, since a sparse array may be far longer than what it holds. */
function arrayParts(array: readonly unknown[]): ObjectPart[] {
  const parts: ObjectPart[] = []
  let next = 0
  let isIndex = true
  for (const key of Reflect.ownKeys(array)) {
    const property = propertyOf(array, key)
    if (!isIndex) {
      parts.push(property)
      continue
    }
    // `length` is the first key after the indices.
    isIndex = key !== 'length'
    const index = isIndex ? Number(key) : array.length
    if (index > next) parts.push({ kind: 'gap', length: index - next })
    const { descriptor } = property
    if (isIndex)
      parts.push('value' in descriptor ? { kind: 'item', value: descriptor.value, index } : property)
    next = index + 1
  }
  return parts
}
