// For callers that have a value and no use for its tree.
import { secrets } from '../secrets/secrets.ts'
import { build } from './build.ts'
import { excessOf } from './limits.ts'
import { Reader } from './read.ts'
import { DATA } from './rules.ts'
import { showNode } from './show.ts'
import type { ValueNode } from './value-node.ts'

function read(value: unknown): ValueNode {
  return new Reader().read({ value }, DATA)
}

/** A fresh deep copy. What cannot be rebuilt is kept by reference, and so is a value too large to reduce. */
export function copyValue<T>(value: T): T {
  return excessOf(value) ? value : (build(read(value), globalThis) as T)
}

/** JavaScript that can be pasted into a test: on one line when it is short, otherwise indented. Secrets are masked. */
export function showValue(value: unknown): string {
  const known = secrets()
  return showNode(new Reader({ hide: (text) => known.replace(text) }).read({ value }, DATA))
}

/** About the characters that a value prints as. Of a string, its length. */
export function sizeOf(value: unknown): number {
  return excessOf(value) ? Number.MAX_SAFE_INTEGER : read(value).size
}
