import type * as Jsonc from 'jsonc-parser'
import { lazyModule } from '../lazy.ts'
import { readCode } from './code.ts'
import { cut, whole } from './flat.ts'
import { HOLES, KEY_HOLES, otherItems } from './json-holes.ts'
import type { Language, Span } from './language.ts'
import { freeText } from './structure.ts'

const jsonc = lazyModule<typeof Jsonc>('jsonc-parser')

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[\s\S]*?\*\/|[\w.+-]+|\S/g

const SIMPLEST: Partial<Record<Jsonc.NodeType, string[]>> = {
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
        const tree = parse(text)
        return tree ? [valueSpan(text, tree)] : freeText(text, 0, text.length)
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
  return parse(text) !== undefined
}

function parse(text: string): Jsonc.Node | undefined {
  const errors: Jsonc.ParseError[] = []
  const { parseTree } = jsonc()
  try {
    const tree = parseTree(maskBom(text), errors, { allowTrailingComma: true })
    return errors.length === 0 ? tree : undefined
  } catch {
    // The parser recurses, so a deep enough text overflows it.
    return undefined
  }
}

function valueSpan(text: string, node: Jsonc.Node): Span {
  const { type, offset: start, children = [] } = node
  const end = start + node.length
  if (type === 'property') {
    const parts = (): Span[] => children.map((child, index) => (index ? valueSpan : keySpan)(text, child))
    return { type, start, end, isCode: true, children: parts }
  }
  const span = {
    type,
    start,
    end,
    sort: 'value',
    admits: ['value'],
    simpler: SIMPLEST[type],
    holes: HOLES[type],
  }
  if (type === 'string') return { ...span, children: () => freeText(text, start + 1, end - 1) }
  if (type !== 'object' && type !== 'array') return { ...span, isNumber: type === 'number' }
  const items = (): Span[] =>
    children.map((child, index) => ({
      ...valueSpan(text, child),
      optional: true,
      list: 'items',
      outerEnd: children[index + 1]?.offset,
    }))
  return {
    ...span,
    isCode: true,
    isUnordered: type === 'object',
    children: items,
    otherItems: () => otherItems(node),
  }
}

function keySpan(_: string, { offset: start, length }: Jsonc.Node): Span {
  const end = start + length
  return {
    type: 'key',
    start,
    end,
    children: () => [{ type: 'name', start: start + 1, end: end - 1, isName: true, holes: KEY_HOLES }],
  }
}
