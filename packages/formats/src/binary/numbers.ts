// The ways in which binary formats write a length.

export interface Coding {
  /** Undefined if the bytes at `at` are no number in this coding. */
  read(bytes: Buffer, at: number): { value: number; width: number } | undefined
  write(value: number): Buffer
}

function fixed(width: number, order: 'BE' | 'LE'): Coding {
  return {
    read: (bytes, at) =>
      at + width > bytes.length ? undefined : { value: bytes[`readUInt${order}`](at, width), width },
    write(value) {
      const bytes = Buffer.alloc(width)
      bytes[`writeUInt${order}`](value, 0, width)
      return bytes
    },
  }
}

/** Seven bits in each byte, as in Protocol Buffers and WebAssembly. */
export const VARINT: Coding = {
  read(bytes, at) {
    let value = 0
    for (let width = 1; width <= 10 && at + width <= bytes.length; width++) {
      const byte = bytes.readUInt8(at + width - 1)
      value += (byte & 0x7f) * 128 ** (width - 1)
      if (byte < 0x80) return { value, width }
    }
    return undefined
  },
  write: (value) =>
    value < 0x80
      ? Buffer.of(value)
      : Buffer.of(0x80 | (value % 128), ...VARINT.write(Math.floor(value / 128))),
}

/** ASN.1's: a short length as it is, and a long one after the count of its bytes. */
const DER: Coding = {
  read(bytes, at) {
    const first = bytes[at] ?? 0x80
    if (first < 0x80) return { value: first, width: 1 }
    const width = first - 0x80
    const isLong = width >= 1 && width <= 4 && at + width < bytes.length
    return isLong ? { value: bytes.readUIntBE(at + 1, width), width: width + 1 } : undefined
  },
  write(value) {
    const width = Math.ceil(Math.log2(value + 1) / 8)
    return value < 0x80 ? Buffer.of(value) : Buffer.of(0x80 + width, ...fixed(width, 'BE').write(value))
  },
}

export const WORDS = [fixed(4, 'BE'), fixed(4, 'LE')]

export const CODINGS = [fixed(1, 'BE'), fixed(2, 'BE'), fixed(2, 'LE'), ...WORDS, VARINT, DER]
