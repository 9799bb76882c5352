import { expect, test } from 'vitest'
import { plainlyHasNoInput } from '../src/instrument/no-input.ts'

const sourceOf = (body) => `import { parse, print } from '../src/index.js'
import { load } from '../../replica/test/helpers.js'
test('red', async () => { ${body} })`
const isPlain = (body) => plainlyHasNoInput(sourceOf(body), '/project/test/a.test.js', [3])[0]

test.each([
  "expect(parse('a')).toBe(1)",
  "const doc = await parse('a'); expect(doc.get('b')).toEqual({})",
  "const doc = parse('a'); expect(String(doc)).toBe('a')",
  "expect(Object.keys(parse('a'))).toEqual([])",
  "expect(() => parse('a')).toThrow()",
])('no replica is needed for %s', (body) => expect(isPlain(body)).toBe(true))

test.each([
  "expect(parse('a text of some length')).toBe(1)",
  "expect(() => parse('a text of some length')).toThrow()",
  'expect(String(parse(source))).toBe(1)',
  "expect(JSON.stringify(load('a'))).toBe('')",
  "const doc = parse('a'); expect(String(print(doc))).toBe('a')",
  "expect(parse('a')).toRoundTrip()",
])('there may be an input in %s', (body) => expect(isPlain(body)).toBe(false))
