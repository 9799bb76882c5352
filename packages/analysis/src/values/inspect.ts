/** Looks at values that may come from another realm, without running their code where that can be helped. */
import { types } from 'node:util'

export type Key = string | number

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function'
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || types.isProxy(value)) return false
  const prototype = Object.getPrototypeOf(value)
  return (prototype === null || Object.getPrototypeOf(prototype) === null) && !isModule(value)
}

export function isModule(value: object): boolean {
  return Object.hasOwn(value, '__esModule') || Reflect.get(value, Symbol.toStringTag) === 'Module'
}

export function partOf(whole: unknown, key: Key): unknown {
  try {
    return whole === null || whole === undefined ? undefined : (whole as Record<Key, unknown>)[key]
  } catch {
    return undefined
  }
}

/** A shallow copy with some parts replaced. */
export function withParts(whole: unknown, parts: [Key, unknown][]): unknown {
  if (!isObject(whole)) return whole
  const copy = Array.isArray(whole) ? whole.slice() : Object.create(Object.getPrototypeOf(whole))
  const properties = Object.getOwnPropertyDescriptors(whole) as PropertyDescriptorMap
  for (const [key, value] of parts) {
    const enumerable = properties[key]?.enumerable ?? true
    Object.defineProperty(properties, key, {
      value: { value, enumerable, writable: true, configurable: true },
      enumerable: true,
    })
  }
  return Object.defineProperties(copy, properties)
}
