import { readCode } from './code.ts'
import { cut, whole } from './flat.ts'
import { HOLES, KEY_HOLES, otherItems, otherProperties } from './json-holes.ts'
import { isLenientJson, type JsonValue, topValue } from './json-values.ts'
import type { Language, Span } from './language.ts'
import { freeText } from './structure.ts'

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[\s\S]*?\*\/|[\w.+-]+|\S/g

const ADMITTED = ['value']

const SIMPLEST: Record<string, string[]> = {
  object: ['{}'],
  array: ['[]'],
  string: ['""'],
  number: ['0'],
}

/** JSON, with comments and trailing commas only if `original` has them. Undefined if it is not JSON. */
export function json(original: string): Language | undefined {
  const accepts = [isStrictJson, isLenient].find((check) => check(original))
  if (!accepts) return undefined
  return {
    extension: 'json',
    accepts,
    read(text, granularity) {
      if (granularity !== 'syntax') return readCode(text, granularity, () => cut(text, TOKEN))
      return whole(text, () => {
        const top = isLenient(text) && topValue(maskBom(text))
        return top ? [valueSpan(text, top)] : freeText(text, 0, text.length)
      })
    },
  }
}

function maskBom(text: string): string {
  return text.replace(/^\uFEFF/, ' ')
}

export function isStrictJson(text: string): boolean {
  try {
    JSON.parse(maskBom(text))
    return true
  } catch {
    return false
  }
}

function isLenient(text: string): boolean {
  return isLenientJson(maskBom(text))
}

function valueSpan(text: string, { type, start, end, parts }: JsonValue): Span {
  const span = {
    type,
    start,
    end,
    sort: 'value',
    admits: ADMITTED,
    simpler: SIMPLEST[type],
    holes: HOLES[type],
  }
  if (type === 'string') return { ...span, children: () => freeText(text, start + 1, end - 1) }
  if (type !== 'object' && type !== 'array') return { ...span, isNumber: type === 'number' }
  const items = (): Span[] =>
    (type === 'array' ? parts().map((item) => valueSpan(text, item)) : propertySpans(text, parts())).map(
      (item, index, all) => ({ ...item, optional: true, list: 'items', outerEnd: all[index + 1]?.start }),
    )
  const keys = (): string[] =>
    parts().flatMap((part, index) => (index % 2 === 0 ? text.slice(part.start, part.end) : []))
  return {
    ...span,
    isCode: true,
    isUnordered: type === 'object',
    children: items,
    otherItems: () => (type === 'object' ? otherProperties(keys()) : otherItems(parts()[0]?.type)),
  }
}

function propertySpans(text: string, parts: JsonValue[]): Span[] {
  return parts.flatMap((value, index) => {
    const key = parts[index - 1]
    if (!key || index % 2 === 0) return []
    const children = (): Span[] => [keySpan(key), valueSpan(text, value)]
    return { type: 'property', start: key.start, end: value.end, isCode: true, children }
  })
}

function keySpan({ start, end }: JsonValue): Span {
  return {
    type: 'key',
    start,
    end,
    children: () => [{ type: 'name', start: start + 1, end: end - 1, isName: true, holes: KEY_HOLES }],
  }
}
