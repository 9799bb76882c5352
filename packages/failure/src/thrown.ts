/** Reads whatever was thrown: an error of any realm, an error as data, or any other value. */

import { inspect, stripVTControlCharacters } from 'node:util'
import { field, isObject, textField } from './inspect.ts'

/** The name of its class, which unlike the class itself is the same in every realm. */
export function classOf(value: unknown): string {
  if (!isObject(value)) return value === null ? 'null' : typeof value
  return textField(field(value, 'constructor'), 'name') ?? 'Object'
}

export function messageOf(error: unknown): string {
  const message = isObject(error) ? textField(error, 'message') : String(error)
  return stripVTControlCharacters(message ?? inspect(error, { depth: 1, breakLength: Infinity }))
}

export const firstLine = (text: string): string => text.trimStart().split(/\r?\n/, 1)[0]?.trimEnd() ?? ''

/** `RangeError: Invalid array length` */
export function describeError(error: unknown): string {
  const parts = [textField(error, 'name'), firstLine(messageOf(error))]
  const [name, line] = parts
  if (textField(error, 'message') === undefined) return line || inspect(error)
  return name && line ? parts.join(': ') : name || line || classOf(error)
}

/** An error of node:assert, chai, or Vitest's or Jest's `expect`. */
export function isAssertionError(error: unknown): boolean {
  return (
    field(error, 'name') === 'AssertionError' ||
    field(error, 'code') === 'ERR_ASSERTION' ||
    ['JestAssertionError', 'JestExtendError'].includes(classOf(error)) ||
    isObject(field(error, 'matcherResult')) ||
    // What Jest throws for `resolves` and `rejects`, and for a matcher given the wrong type.
    (isObject(error) && messageOf(error).startsWith('expect(received)'))
  )
}
