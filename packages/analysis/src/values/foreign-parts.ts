/** A candidate holds the functions and opaque objects of the traced run, but each run of a test may make its own. */
import { field, isObject } from '@boildown/failure'
import { isPlainObject, type Key, traceable, withParts } from './inspect.ts'

export type ForeignParts = { path: Key[]; part: unknown }[]

/** Callbacks and mocks lie near the top of a value, and a deep one must not overflow the stack. */
const DEEPEST = 20

const isContainer = (value: unknown): value is object =>
  Array.isArray(traceable(value)) || isPlainObject(value)

/** The objects in it, found without running a getter. */
const objectsIn = (container: object): [Key, unknown][] =>
  Object.keys(container).flatMap((key) => {
    const { value } = Object.getOwnPropertyDescriptor(container, key) ?? {}
    return isObject(value) ? [[key, value]] : []
  })

export function foreignPartsOf(value: unknown): ForeignParts {
  const found: ForeignParts = []
  const seen = new Set<unknown>()
  function visit(part: unknown, path: Key[]): void {
    if (seen.has(part) || path.length > DEEPEST) return
    seen.add(part)
    if (isContainer(part)) for (const [key, inner] of objectsIn(part)) visit(inner, [...path, key])
    else if (path.length > 0) found.push({ path, part })
  }
  visit(value, [])
  return found
}

/** What stands in their places in `fresh`, where that is something else. */
export function counterpartsIn(fresh: unknown, parts: ForeignParts): Map<unknown, unknown> {
  return new Map(
    parts.flatMap(({ path, part }): [unknown, unknown][] => {
      const counterpart = path.reduce<unknown>(field, fresh)
      return isObject(counterpart) && counterpart !== part ? [[part, counterpart]] : []
    }),
  )
}

/** A copy of the plain objects and arrays of a value, with these parts replaced. */
export function copyWith(value: unknown, replaced: Map<unknown, unknown>): unknown {
  const known = new Map(replaced)
  function copy(part: unknown, depth: number): unknown {
    if (known.has(part)) return known.get(part)
    if (!isContainer(part) || depth > DEEPEST) return part
    known.set(part, part)
    const inner = objectsIn(part).map(([key, each]): [Key, unknown] => [key, copy(each, depth + 1)])
    known.set(part, withParts(part, inner))
    return known.get(part)
  }
  return copy(value, 0)
}
