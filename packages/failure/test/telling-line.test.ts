import { expect, test } from 'vitest'
import { tellingLine } from '../src/index.ts'

const issue = { code: 'invalid_type', path: ['users', 0, 'email'], message: 'Required' }

test.each([
  ['one line:', 'one line:'],
  ['it broke\n\nand here is why', 'it broke'],
  [JSON.stringify([issue], null, 2), 'users.0.email: Required'],
  [JSON.stringify([{ ...issue, path: [] }, issue], null, 2), 'Required (and 1 more)'],
  [JSON.stringify({ status: 400 }, null, 2), '{"status":400}'],
  [
    'Transform failed with 1 error:\n<stdin>:1:4: Unexpected "}"',
    'Transform failed with 1 error: <stdin>:1:4: Unexpected "}"',
  ],
  [
    'expect(received).toBeLessThan(expected)\n\nExpected: < 5\nReceived:   7',
    'expect(received).toBeLessThan(expected) Expected: < 5 Received: 7',
  ],
  ['Invalid:\n- a\n- b\n- c', 'Invalid: - a - b …'],
  ['Failed:\n  no such row\n    at find (a.js:1:2)', 'Failed: no such row'],
])('%j', (message, line) => {
  expect(tellingLine(new TypeError(message))).toBe(`TypeError: ${line}`)
})
