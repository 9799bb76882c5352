// Each reader here is strict about its framing, so that no byte can go unless the lengths around it are mended.
import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { reduce, reduceOnFail } from '../src/index.ts'

const noise = (length, seed = 11) => Buffer.from(Array.from({ length }, (_, i) => (i * 37 + seed) % 251))
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))
const word = (value, order) => {
  const bytes = Buffer.alloc(4)
  bytes[`writeUInt32${order}`](value)
  return bytes
}
const hides = (length) => join(noise(length), 'BAD', noise(length, 5))
function must(holds) {
  if (!holds) throw new RangeError('bad framing')
}
function look(payload) {
  if (payload.includes('BAD')) throw new TypeError('the bug')
}

const marked = (type, body) => join([255, type, (body.length + 2) >> 8, (body.length + 2) & 255], body)
function readMarked(bytes) {
  must(bytes[0] === 255 && bytes[1] === 0xd8)
  for (let at = 2, end; at < bytes.length; at = end) {
    end = at + 2 + bytes[at + 2] * 256 + bytes[at + 3]
    must(bytes[at] === 255 && end <= bytes.length && end >= at + 4)
    look(bytes.subarray(at + 4, end))
  }
}

const checked = (type, body) => join(word(body.length, 'BE'), type, body, word(crc32(join(type, body)), 'BE'))
function readChecked(bytes) {
  for (let at = 0, end; at < bytes.length; at = end + 4) {
    must(at + 12 <= bytes.length)
    end = at + 8 + bytes.readUInt32BE(at)
    must(end + 4 <= bytes.length && bytes.readUInt32BE(end) === crc32(bytes.subarray(at + 4, end)))
    if (bytes.toString('latin1', at + 4, at + 8) === 'text') look(bytes.subarray(at + 8, end))
  }
}

const padded = (type, body) => join(type, word(body.length, 'LE'), body, Buffer.alloc(body.length % 2))
function readPadded(bytes, depth = 0) {
  for (let at = 0, size; at < bytes.length; at += 8 + size + (size % 2)) {
    must(at + 8 <= bytes.length)
    size = bytes.readUInt32LE(at + 4)
    must(at + 8 + size + (size % 2) <= bytes.length)
    const body = bytes.subarray(at + 8, at + 8 + size)
    if (depth === 0) readPadded(body, 1)
    else look(body)
  }
}

const field = (number, body) =>
  join(
    [number * 8 + 2],
    body.length < 128 ? [body.length] : [128 | (body.length & 127), body.length >> 7],
    body,
  )
function readFields(bytes, depth = 0) {
  for (let at = 0; at < bytes.length; ) {
    const [tag, low] = [bytes[at++], bytes[at++]]
    const size = tag % 8 === 0 ? 0 : low < 128 ? low : (low & 127) + 128 * bytes[at++]
    must(tag >= 8 && low !== undefined && at + size <= bytes.length)
    const body = bytes.subarray(at, at + size)
    if (depth === 0) readFields(body, 1)
    else look(body)
    at += size
  }
}

test.each([
  [
    'markers',
    join([255, 0xd8], marked(1, noise(16)), marked(2, hides(300)), marked(3, noise(70))),
    readMarked,
    9,
  ],
  [
    'checksums',
    join(checked('head', noise(13)), checked('text', hides(90)), checked('tail', [])),
    readChecked,
    15,
  ],
  ['padding', padded('list', join(padded('head', noise(7)), padded('data', hides(200)))), readPadded, 20],
  [
    'variable-width lengths',
    join([8, 1], field(2, field(1, noise(20))), field(2, join([8, 7], field(3, hides(100)))), [24, 0]),
    readFields,
    7,
  ],
])('records with %s lose all but the culprit', async (_, bytes, read, size) => {
  const { minimal, runs } = await reduce(bytes, (each) => read(each), { generalize: false })
  expect(minimal).toHaveLength(size)
  expect(runs).toBeLessThan(250)
})

test('data that cannot shrink is not tried byte by byte', async () => {
  const bytes = noise(700)
  const { runs, complete } = await reduce(bytes, (each) => !each.equals(bytes), { generalize: false })
  expect(complete).toBe(true)
  expect(runs).toBeLessThan(600)
})

test('a report counts bytes, and shows them as a hex dump', () => {
  function decode(bytes) {
    let frame
    for (let at = 0; at < bytes.length; at += 3 + bytes[at + 2]) {
      must(bytes[at] === 255 && at + 3 + bytes[at + 2] <= bytes.length)
      if (bytes[at + 1] === 1) frame = {}
      if (bytes[at + 1] === 9) frame.isRead = true
    }
  }
  const file = join(...[14, 130, 67, 201, 90].map((size, index) => join([255, index + 5, size], noise(size))))
  expect(() => reduceOnFail(decode, { timeLimit: 600_000 })(file)).toThrow(
    /517 → 3 bytes in .*\nMinimal input:\n {2}ff 09 00 {2}\|\.\.\.\|\n/,
  )
})
