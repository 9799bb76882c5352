/** Looks at values that may come from another realm. */

export const isObject = (value: unknown): value is object =>
  (typeof value === 'object' && value !== null) || typeof value === 'function'

/** A property of any value. A getter that throws, or a revoked proxy, gives nothing. */
export function field(value: unknown, key: PropertyKey): unknown {
  try {
    return value === null || value === undefined ? undefined : (value as Record<PropertyKey, unknown>)[key]
  } catch {
    return undefined
  }
}

export function textField(value: unknown, key: PropertyKey): string | undefined {
  const found = field(value, key)
  return typeof found === 'string' ? found : undefined
}

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof field(value, 'then') === 'function'
