// Copies, prints and measures values, for callers that have no use for a tree.

import { secrets } from '../secrets/secrets.ts'
import { build, type Realm } from './build.ts'
import { countParts, exceededLimit } from './limits.ts'
import { Reader } from './read.ts'
import { DATA } from './rules.ts'
import { showNode } from './show.ts'
import type { ValueNode } from './value-node.ts'

/** A value with more parts takes long to read, so its size is estimated, and only once. */
const MOST_MEASURED = 20_000
const CHARACTERS_PER_PART = 6
const estimates = new WeakMap<object, number>()

function read(value: unknown): ValueNode {
  return new Reader().read({ value }, DATA)
}

/** A fresh deep copy. What cannot be rebuilt is kept by reference, and so is a value too large to reduce. */
export function copyValue<T>(value: T): T {
  return exceededLimit(value) ? value : (build(read(value), globalThis) as T)
}

/** A copy of plain data whose objects belong to `realm`. */
export function copyInto<T>(realm: Realm, value: T): T {
  return build(new Reader({ isNew: true }).read({ value }, DATA), realm) as T
}

/** JavaScript that can be pasted into a test: on one line when it is short, otherwise indented. Secrets are masked. */
export function showValue(value: unknown): string {
  const known = secrets()
  return showNode(new Reader({ hide: (text) => known.replace(text) }).read({ value }, DATA))
}

/** Roughly the number of characters that a value prints as. For a string, its length. */
export function sizeOf(value: unknown): number {
  const known = estimates.get(value as object)
  if (known !== undefined) return known
  const { totals, excess } = countParts(value)
  const parts = totals.values + totals['elements of binary data']
  if (parts <= MOST_MEASURED) return excess ? Number.MAX_SAFE_INTEGER : read(value).size
  const estimate = excess ? Number.MAX_SAFE_INTEGER : totals.characters + CHARACTERS_PER_PART * parts
  estimates.set(value as object, estimate)
  return estimate
}
