import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decode } from '../src/files/encoding.ts'

const utf16 = (text) => Buffer.from(text, 'utf16le')

test.each([
  ['UTF-16LE', utf16('naïve 日本\n')],
  ['UTF-16BE', utf16('naïve 日本\n').swap16()],
  ['UTF-16LE with BOM', utf16('\ufeff日本語')],
  ['UTF-8', Buffer.from('one stray \0 in a text that is otherwise ordinary')],
  ['Latin-1', Buffer.from('\x93quoted\x94 in Windows-1252', 'latin1')],
  [undefined, Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
  [undefined, Buffer.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0])],
])('detects %s', (name, bytes) => {
  expect(decode(bytes)?.encoding.name).toBe(name)
})

test('a text encodes to the very bytes that it came from', () => {
  const marks = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff])
  const rest = fc.array(fc.constantFrom(0, 0x0a, 0x41, 0xc3, 0xa9, 0xd8, 0xff))
  const property = fc.property(marks, rest, (mark, tail) => {
    const bytes = Buffer.from([...mark, ...tail])
    const decoded = decode(bytes)
    fc.pre(decoded !== undefined)
    expect(decoded.encoding.encode(decoded.text)).toEqual(bytes)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
