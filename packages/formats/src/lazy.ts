import { createRequire } from 'node:module'

/** Computes on first use, once. */
export function lazy<T>(compute: () => T): () => T {
  let known: { value: T } | undefined
  return () => {
    known ??= { value: compute() }
    return known.value
  }
}

/** A parser that costs nothing until a text needs it, and then loads synchronously. */
export function lazyModule<T>(name: string): () => T {
  return lazy(() => createRequire(import.meta.filename)(name) as T)
}
