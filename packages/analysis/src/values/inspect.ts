/** Looks at values that may come from another realm, without running their code where that can be helped. */

import { types } from 'node:util'
import { isObject } from '@boildown/failure'

export type Key = string | number

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || types.isProxy(value)) return false
  const prototype = Object.getPrototypeOf(value)
  return (prototype === null || Object.getPrototypeOf(prototype) === null) && !isModule(value)
}

export function isModule(value: object): boolean {
  return Object.hasOwn(value, '__esModule') || Reflect.get(value, Symbol.toStringTag) === 'Module'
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

/** A revoked proxy throws on every question, so the trace holds nothing in its place. */
export function traceable(value: unknown): unknown {
  try {
    Array.isArray(value)
    return value
  } catch {
    return undefined
  }
}
