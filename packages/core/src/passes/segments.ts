import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import type { Segment, Segmentation } from '../node.ts'
import { inChunks } from './chunks.ts'

/** For binary data, in which a byte cannot go without a change to the lengths around it. */
export function* deleteSegments(cursor: Cursor): Proposals {
  const before = cursor.node
  for (const segmentation of before.segmentations?.() ?? []) {
    yield* deleteFrom(cursor, segmentation)
    if (cursor.node !== before) return
  }
}

/** Goes down level by level, so that every record is tried before the bytes of any. */
function* deleteFrom(cursor: Cursor, { whole, without }: Segmentation): Proposals {
  let gone: Segment[] = []
  const { node } = cursor
  const isStalled = cursor.watchStall(cursor.limits.maxStall)
  const queue = [whole]
  for (const segment of queue) {
    // A guess that has gained nothing by now is likely to be wrong.
    if (isStalled() && (segment.isOpaque || cursor.node === node)) continue
    const kept = new Set(segment.parts())
    function* attempt(chunk: readonly Segment[]): Proposals<boolean> {
      const accepted = yield cursor.offer([without([...gone, ...chunk])])
      if (accepted) gone = [...gone, ...chunk]
      if (accepted) for (const part of chunk) kept.delete(part)
      return accepted
    }
    const skipsWhole = segment === whole || segment.isOpaque === true
    yield* inChunks(cursor, [...kept], attempt, { weightOf: ({ size }) => size, skipsWhole })
    for (const part of kept) queue.push(part)
  }
}
