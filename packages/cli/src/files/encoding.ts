import { isUtf8 } from 'node:buffer'

/** Between a file's bytes and the text that is reduced. */
export interface Encoding {
  name: string
  /** Gives every candidate the byte-order mark, if the file has one. */
  encode(text: string): Buffer
}

interface Codec extends Encoding {
  decode(bytes: Buffer): string
}

const utf8: Codec = {
  name: 'UTF-8',
  encode: (text) => Buffer.from(text),
  decode: (bytes) => bytes.toString(),
}

const utf16le: Codec = {
  name: 'UTF-16LE',
  encode: (text) => Buffer.from(text, 'utf16le'),
  decode: (bytes) => bytes.toString('utf16le'),
}

const utf16be: Codec = {
  name: 'UTF-16BE',
  encode: (text) => utf16le.encode(text).swap16(),
  decode: (bytes) => utf16le.decode(Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16()),
}

/** It keeps the bytes of Windows-1252 and every other 8-bit encoding too. */
const latin1: Codec = {
  name: 'Latin-1',
  // A pattern's samples may hold any character. Its low byte alone could be a quote or a line feed.
  encode: (text) => Buffer.from(text.replace(/[^\0-\xff]/gu, '¿'), 'latin1'),
  decode: (bytes) => bytes.toString('latin1'),
}

function withMark({ name, encode, decode }: Codec): Codec {
  return {
    name: `${name} with BOM`,
    encode: (text) => encode(`\ufeff${text}`),
    decode: (bytes) => decode(bytes).slice(1),
  }
}

const shareOf = (characters: RegExp, text: string): number =>
  1 - text.replace(characters, '').length / Math.max(text.length, 1)

/** A text that trips a program may well hold a stray control character, so a few are allowed. */
const fewControls = (text: string): boolean => shareOf(/(?![\s\x7f-\x9f])\p{Cc}/gu, text) < 0.05

/** Any even number of bytes is UTF-16 of a sort. Code and data are largely ASCII. */
const mostlyAscii = (text: string): boolean => shareOf(/[\t-\r -~]/g, text) > 0.5 && fewControls(text)

/** In the order in which they are tried, each with what its text must look like. */
const readings: [Codec, (text: string) => boolean][] = [
  [withMark(utf8), () => true],
  [withMark(utf16le), fewControls],
  [withMark(utf16be), fewControls],
  [utf16le, mostlyAscii],
  [utf16be, mostlyAscii],
  [utf8, fewControls],
  [latin1, (text) => fewControls(text) && !text.includes('\0')],
]

/** Nothing if the bytes are not text, unless the user says that they are. The text encodes to exactly these bytes. */
export function decode(bytes: Buffer, isText = false): { text: string; encoding: Encoding } | undefined {
  for (const [encoding, isPlausible] of readings) {
    const text = encoding.decode(bytes)
    if (encoding.encode(text).equals(bytes) && isPlausible(text)) return { text, encoding }
  }
  if (!isText) return undefined
  const encoding = isUtf8(bytes) ? utf8 : latin1
  return { text: encoding.decode(bytes), encoding }
}
