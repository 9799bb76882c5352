// Finds the values of a JSON text one level at a time. A tree of them all takes fifty times the text's memory.
import type * as Jsonc from 'jsonc-parser'
import { lazyModule } from '../lazy.ts'
import type { Range } from './language.ts'

const jsonc = lazyModule<typeof Jsonc>('jsonc-parser')

export interface JsonValue extends Range {
  readonly type: string
  /** An array's items, or an object's keys and values in turn. */
  parts(): JsonValue[]
}

/** By a value's first character. */
const TYPES: Record<string, string> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
}

/** `text` is JSON, which may have comments and trailing commas. */
export function topValue(text: string): JsonValue | undefined {
  const scanner = jsonc().createScanner(text, true)
  function* tokensBetween(start: number, end: number): Generator<[first: string, offset: number]> {
    scanner.setPosition(start)
    for (scanner.scan(); scanner.getTokenOffset() < end; scanner.scan())
      yield [text.charAt(scanner.getTokenOffset()), scanner.getTokenOffset()]
  }

  const endsOfBrackets = new Int32Array(text.length)
  const open: number[] = []
  for (const [first, offset] of tokensBetween(0, text.length)) {
    if ('{['.includes(first)) open.push(offset)
    else if ('}]'.includes(first)) endsOfBrackets[open.pop() ?? 0] = offset + 1
  }

  function valuesBetween(from: number, to: number): JsonValue[] {
    const values: JsonValue[] = []
    for (const [first, start] of tokensBetween(from, to)) {
      if (',:'.includes(first)) continue
      const end = endsOfBrackets[start] || scanner.getPosition()
      values.push({
        type: TYPES[first] ?? 'number',
        start,
        end,
        parts: () => valuesBetween(start + 1, end - 1),
      })
      scanner.setPosition(end)
    }
    return values
  }
  return valuesBetween(0, text.length)[0]
}

/** Whether it is JSON, if comments and trailing commas are allowed. */
export function isLenientJson(text: string): boolean {
  let isValid = true
  try {
    jsonc().visit(text, { onError: () => (isValid = false) }, { allowTrailingComma: true })
    return isValid
  } catch {
    // The parser recurses, so a deep enough text overflows it.
    return false
  }
}
