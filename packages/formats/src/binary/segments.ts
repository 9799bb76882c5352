// Binary data as segments within segments. Deleting one mends the lengths, counts and checksums around it.
import { crc32 } from 'node:zlib'
import type { Segment } from '@boildown/core'
import { lazy } from '../lazy.ts'
import type { Range } from '../text/language.ts'
import { CODINGS, WORDS } from './numbers.ts'
import { type BinaryRecord, RecordFinder } from './records.ts'

export interface ByteSegment extends Segment, Range {
  parts(): readonly ByteSegment[]
  /** The segment's bytes, from those of the parts that are left. By default they are joined. */
  readonly wrap?: (parts: Buffer[]) => Buffer
}

const MOST_GUESSES = 3
/** A stretch with no records is cut into this many parts, and each of those again. */
const STRETCHES = 16

/** The whole of `bytes`, once for each likely way to cut it. */
export function* segmentsOf(bytes: Buffer): Generator<ByteSegment> {
  const finder = new RecordFinder(bytes)
  const slice = (start: number, end: number): Buffer => bytes.subarray(start, end)

  function stretch(start: number, end: number): ByteSegment {
    return { start, end, size: end - start, isOpaque: true, parts: lazy(() => stretches(start, end)) }
  }

  function stretches(start: number, end: number): ByteSegment[] {
    const step = Math.ceil((end - start) / STRETCHES)
    return Array.from({ length: end - start > 1 ? Math.ceil((end - start) / step) : 0 }, (_, index) =>
      stretch(start + index * step, Math.min(end, start + (index + 1) * step)),
    )
  }

  /** The records, with what stands before and after them. */
  function partsOf({ start, end }: Range, records: BinaryRecord[]): ByteSegment[] {
    const range = { start: records[0]?.start ?? start, end: records.at(-1)?.end ?? end }
    const count = CODINGS.flatMap((coding) => {
      const written = coding.write(records.length % 256)
      const at = range.start - written.length
      const isCount = records.length > 1 && records.length < 256 && at >= start
      return isCount && slice(at, range.start).equals(written) ? [{ coding, at }] : []
    }).sort((a, b) => a.at - b.at)[0]
    const inner = records.map(recordSegment)
    const counted: ByteSegment[] = count
      ? [
          {
            start: count.at,
            end: range.end,
            size: range.end - count.at,
            parts: () => inner,
            wrap: (kept) => Buffer.concat([count.coding.write(kept.length), ...kept]),
          },
        ]
      : inner
    return [stretch(start, count?.at ?? range.start), ...counted, stretch(range.end, end)].filter(
      ({ size }) => size > 0,
    )
  }

  function recordSegment({ start, end, length, paddedFrom }: BinaryRecord): ByteSegment {
    if (!length) return { ...stretch(start, end), isOpaque: false }
    const bodyEnd = paddedFrom ?? end
    const checksum = lazy(() =>
      bodyEnd - length.end < 4
        ? undefined
        : WORDS.find(
            (word) => word.read(bytes, bodyEnd - 4)?.value === crc32(slice(length.end, bodyEnd - 4)),
          ),
    )
    const body = lazy(() => ({ start: length.end, end: bodyEnd - (checksum() ? 4 : 0) }))
    return {
      start,
      end,
      size: end - start,
      parts: lazy(() => {
        const [records] = finder.chainsIn(body())
        return records ? partsOf(body(), records) : stretches(body().start, body().end)
      }),
      wrap(kept) {
        const content = Buffer.concat(kept)
        const value = Math.max(0, length.value - (body().end - body().start - content.length))
        return Buffer.concat([
          slice(start, length.start),
          length.coding.write(value),
          content,
          checksum()?.write(crc32(content)) ?? Buffer.alloc(0),
          Buffer.alloc(paddedFrom === undefined ? 0 : value % 2),
        ])
      },
    }
  }

  const whole = { start: 0, end: bytes.length, size: bytes.length }
  let guesses = 0
  for (const records of finder.chainsIn(whole)) {
    yield { ...whole, parts: lazy(() => partsOf(whole, records)) }
    if (++guesses === MOST_GUESSES) break
  }
  const tagged = finder.tagged()
  if (tagged.length > 1) yield { ...whole, parts: lazy(() => partsOf(whole, tagged)) }
}

/** The bytes of `segment` without those that are `gone`, which lie inside it. */
export function bytesWithout(bytes: Buffer, segment: ByteSegment, gone: readonly ByteSegment[]): Buffer {
  const sorted = gone.toSorted((a, b) => a.start - b.start)
  let next = 0
  const kept = segment.parts().flatMap((part) => {
    const first = next
    while ((sorted[next]?.start ?? Infinity) < part.end) next++
    const inside = sorted.slice(first, next)
    if (inside.length === 0) return [bytes.subarray(part.start, part.end)]
    return inside.includes(part) ? [] : [bytesWithout(bytes, part, inside)]
  })
  return segment.wrap?.(kept) ?? Buffer.concat(kept)
}
