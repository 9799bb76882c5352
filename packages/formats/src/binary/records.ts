// Finds records that follow one another, from the bytes alone. Every layout is tried at every likely start, and
// is scored by how many bits of the data it explains. A wrong guess costs a few runs, and nothing else.
import type { Range } from '../text/language.ts'
import { CODINGS, type Coding, VARINT, WORDS } from './numbers.ts'

export interface LengthField extends Range {
  readonly value: number
  readonly coding: Coding
}

export interface BinaryRecord extends Range {
  readonly length?: LengthField
  /** Where a byte follows a body of odd length: the end of the body. */
  readonly paddedFrom?: number | undefined
}

interface Layout {
  /** How many bytes stand before the length. */
  readonly tag: number
  /** In bits: how much less likely it is than the plainest layout. */
  readonly rarity: number
  read(bytes: Buffer, start: number): BinaryRecord | undefined
}

/** How many bytes may stand before the first record. */
const LONGEST_HEADER = 32
/** In bits. Below the first, a guess is given up. Below the second, it is not worth a run. */
const [HOPELESS, CONVINCING] = [-4, 6]
/** Records that fill a range and score this much go first: those inside them may score more, but need their lengths. */
const CERTAIN = 12
/** A guess is scored by this many records, and only the best are read to their end. */
const MOST_SCORED = 64

/** `extra` is what the body has beyond its length: a checksum, or less if the length counts the header too. */
function prefixed(
  tag: number,
  coding: Coding,
  extra: (width: number) => number,
  rarity: number,
  pads = false,
): Layout {
  return {
    tag,
    rarity,
    read(bytes, start) {
      const number = coding.read(bytes, start + tag)
      const size = number ? number.value + extra(number.width) : -1
      if (!number || size < 0) return undefined
      const length = { start: start + tag, end: start + tag + number.width, value: number.value, coding }
      const end = length.end + size
      return pads ? { start, end: end + (size % 2), length, paddedFrom: end } : { start, end, length }
    },
  }
}

const PROTOBUF_FIELD = prefixed(1, VARINT, () => 0, 0)

/** Its tag says whether a field has a length. */
const PROTOBUF: Layout = {
  tag: 1,
  rarity: 0,
  read(bytes, start) {
    const wireType = (bytes[start] ?? 0) & 7
    if (wireType === 2) return PROTOBUF_FIELD.read(bytes, start)
    const width = wireType === 0 ? VARINT.read(bytes, start + 1)?.width : { 1: 8, 5: 4 }[wireType]
    return width === undefined ? undefined : { start, end: start + 1 + width }
  },
}

const LAYOUTS: readonly Layout[] = [
  ...WORDS.map((coding) => prefixed(4, coding, () => 0, 0, true)),
  ...[1, 0, 2, 4].flatMap((tag) =>
    CODINGS.flatMap((coding) => [
      prefixed(tag, coding, () => 0, 0),
      prefixed(tag, coding, (width) => -width, 1),
      ...(tag > 0 ? [prefixed(tag, coding, (width) => -width - tag, 1)] : []),
      ...[1, 2, 4, 8].map((extra) => prefixed(tag, coding, () => extra, 3)),
    ]),
  ),
  PROTOBUF,
]

const isSmall = (byte: number): boolean => byte > 0 && byte < 0x40
const isLetter = (byte: number): boolean => /[A-Za-z\d ]/.test(String.fromCharCode(byte))

export class RecordFinder {
  readonly #bytes: Buffer
  /** In bits: how surprising each byte is in this data, a small one, and a letter. */
  readonly #surprise: { of: number[]; small: number; letter: number }

  constructor(bytes: Buffer) {
    this.#bytes = bytes
    // One of each is assumed, so that a short input makes no byte look common.
    const counts = Array.from({ length: 256 }, () => 1)
    for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1
    const bits = (count: number): number => Math.log2((bytes.length + 256) / count)
    const bitsOf = (isCounted: (byte: number) => boolean): number =>
      bits(counts.reduce((sum, count, byte) => sum + (isCounted(byte) ? count : 0), 0))
    this.#surprise = { of: counts.map(bits), small: bitsOf(isSmall), letter: bitsOf(isLetter) }
  }

  /** The ways to cut a range into records, the likeliest first. Bytes may be left before and after them. */
  *chainsIn(range: Range): Generator<BinaryRecord[]> {
    const guesses: { layout: Layout; start: number; score: number; count: number; isOuter: boolean }[] = []
    for (let start = range.start; start < Math.min(range.end, range.start + LONGEST_HEADER); start++) {
      for (const layout of LAYOUTS) {
        const { bits, count, end } = this.#evidence(layout, start, range.end)
        const score = bits - layout.rarity - Math.log2(1 + start - range.start)
        const isOuter = start === range.start && end === range.end && score >= CERTAIN
        if (score >= CONVINCING) guesses.push({ layout, start, score, count, isOuter })
      }
    }
    guesses.sort((a, b) => Number(b.isOuter) - Number(a.isOuter) || b.score - a.score)
    for (const { layout, start, count } of guesses) {
      yield [...this.#chain(layout, start, range.end, count < MOST_SCORED ? count : Infinity)]
    }
  }

  /** For records with no length, such as frames or the entries of an archive: each starts as the data does. */
  tagged(): BinaryRecord[] {
    const bytes = this.#bytes
    const tag = bytes.subarray(0, 2)
    const starts: number[] = []
    for (let at = 0; at >= 0 && tag[0] !== tag[1]; at = bytes.indexOf(tag, at + tag.length)) starts.push(at)
    return starts.map((start, index) => ({ start, end: starts[index + 1] ?? bytes.length }))
  }

  *#chain(layout: Layout, start: number, end: number, most: number): Generator<BinaryRecord> {
    for (let [at, count] = [start, 0]; count < most; count++) {
      const record = layout.read(this.#bytes, at)
      if (!record || record.end > end) return
      yield record
      at = record.end
    }
  }

  /** The best score of the chain's first records, how many they are, and where they end. */
  #evidence(layout: Layout, start: number, end: number): { bits: number; count: number; end: number } {
    let best = { bits: 0, count: 0, end: start }
    let [bits, count] = [0, 0]
    for (const record of this.#chain(layout, start, end, MOST_SCORED)) {
      count++
      bits += this.#lengthBits(record) + this.#tagBits(layout, record, count > 1 ? start : undefined)
      if (record.end === end) bits += Math.max(Math.log2((end - start) / count), count === 1 ? 8 : 3)
      // One length that fits, and ends nowhere in particular, is no chain.
      if (bits > best.bits && (count > 1 || record.end === end)) best = { bits, count, end: record.end }
      if (bits < HOPELESS) break
    }
    return best
  }

  /** A wide number fits only if its high bytes are zero. */
  #lengthBits({ length }: BinaryRecord): number {
    if (!length) return 0
    if (length.value === 0) return -1
    const spare = length.end - length.start - Math.ceil(Math.log2(this.#bytes.length) / 8)
    return Math.max(0, spare) * (this.#surprise.of[0] ?? 0)
  }

  /** A tag is a name of four letters, starts with a marker that all records have, or is a small number. */
  #tagBits({ tag }: Layout, { start, end, length }: BinaryRecord, firstStart: number | undefined): number {
    const [bytes, { of, small, letter }] = [this.#bytes, this.#surprise]
    const nameAt = tag === 0 && length ? length.end : start
    const mayBeName = tag % 4 === 0 && length && length.end - length.start === 4 && nameAt + 4 <= end
    if (mayBeName && bytes.subarray(nameAt, nameAt + 4).every(isLetter)) return 4 * letter
    if (tag === 0) return 0
    const first = bytes.readUInt8(start)
    if (firstStart !== undefined && first === bytes[firstStart] && first !== 0) return of[first] ?? 0
    return tag === 1 && isSmall(first) ? small : firstStart === undefined ? 0 : -2
  }
}
