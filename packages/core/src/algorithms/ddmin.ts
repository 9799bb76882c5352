import type { Gate, Search } from '../gate.ts'
import { combineHashes } from '../hash.ts'
import { type Site, walk } from '../tree.ts'

/** Makes as many of `edits` as it can, and returns those that it did not make. */
export type Minimiser = <Change>(
  edits: readonly Change[],
  attempt: (edits: readonly Change[]) => Search<boolean>,
) => Search<Set<Change>>

/**
 * Zeller and Hildebrandt's minimising delta debugging. A configuration is the edits that are not
 * made, and at the end no single one of them can be.
 */
export function* ddmin<Change>(
  edits: readonly Change[],
  attempt: (edits: readonly Change[]) => Search<boolean>,
): Search<Set<Change>> {
  const tried = new Set<number>()
  function* failsWith(configuration: readonly number[]): Search<boolean> {
    const key = configuration.reduce((hash, index) => combineHashes(hash, index), configuration.length)
    if (tried.has(key)) return false
    tried.add(key)
    const spared = new Set(configuration)
    return yield* attempt(edits.filter((_, index) => !spared.has(index)))
  }

  let kept = edits.map((_, index) => index)
  let granularity = 2
  // The next round starts at the complement that last succeeded, which saves retrying those before it.
  let offset = 0
  rounds: while (kept.length > 0) {
    const parts = split(kept, Math.min(granularity, kept.length))
    for (const part of parts.length > 1 ? parts : []) {
      if (!(yield* failsWith(part))) continue
      ;[kept, granularity, offset] = [part, 2, 0]
      continue rounds
    }
    for (let step = 0; step < parts.length; step++) {
      const index = (offset + step) % parts.length
      const complement = parts.toSpliced(index, 1).flat()
      if (!(yield* failsWith(complement))) continue
      ;[kept, granularity, offset] = [complement, Math.max(parts.length - 1, 2), index]
      continue rounds
    }
    if (parts.length === kept.length) break
    granularity = 2 * parts.length
    offset *= 2
  }
  return new Set(kept.map((index) => edits[index] as Change))
}

function split<T>(items: readonly T[], count: number): T[][] {
  const boundary = (index: number): number => Math.floor((index * items.length) / count)
  return Array.from({ length: count }, (_, index) => items.slice(boundary(index), boundary(index + 1)))
}

/** ddmin as a reducer, blind to syntax. A value's items and keys count as lines. */
export function* linesThenCharacters(gate: Gate): Search<void> {
  gate.forgetLanguages()
  for (const granularity of ['lines', 'characters'] as const) {
    gate.reparse(granularity)
    const deletions = [...walk(gate.best, (node) => !node.isText)]
      .flatMap((site) => [site, ...leavesOfText(site)])
      .filter(({ node }) => node.optional)
      .map(({ path }) => ({ path, node: undefined }))
    yield* ddmin(deletions, gate.editing())
  }
}

function leavesOfText({ node, path }: Site): Site[] {
  if (!node.isText) return []
  return [...walk(node, undefined, path)].slice(1).filter((site) => site.node.children.length === 0)
}
