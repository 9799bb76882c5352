/** Values as plain data that can be sent to another process and compared there. */

import { types } from 'node:util'
import { differingParts } from './difference.ts'
import { field, isObject } from './inspect.ts'

export type PlainValue =
  undefined | null | boolean | number | bigint | string | PlainValue[] | { [key: string]: PlainValue }

const DEEPEST = 200
const LARGEST = 200_000
/** A time, a counter or a random id in a text. */
const NUMBERED_WORD = /[\w-]*\d[\w-]*/g

export function toPlainValue(root: unknown): PlainValue {
  const open = new Set<object>()
  let room = LARGEST
  function convert(value: unknown): PlainValue {
    if (typeof value === 'symbol' || typeof value === 'function') return `[${typeof value}]`
    if (!isObject(value)) return value as PlainValue
    if (open.has(value)) return '[circular]'
    if (open.size > DEEPEST || room-- < 0) return '[more]'
    open.add(value)
    const content = contentOf(value)
    const plain = Array.isArray(content)
      ? Array.from(content, convert)
      : isObject(content)
        ? Object.fromEntries(entriesOf(content).map(([key, item]) => [key, convert(item)]))
        : (content as PlainValue)
    open.delete(value)
    return plain
  }
  return convert(root)
}

function contentOf(value: object): unknown {
  const html = field(value, 'outerHTML')
  if (typeof html === 'string') return html
  if (types.isDate(value)) return value.toJSON()
  if (types.isRegExp(value) || types.isBoxedPrimitive(value)) return String(value)
  if (types.isNativeError(value)) return { ...value, name: value.name, message: value.message }
  // The tag is also that of a reactive proxy around one.
  const isCollection =
    /^(Map|Set)$/.test(String(field(value, Symbol.toStringTag))) && Symbol.iterator in value
  if (isCollection || types.isTypedArray(value)) return [...(value as Iterable<unknown>)]
  // URLs and their like keep their state in private fields.
  const toJSON = Object.keys(value).length === 0 ? field(value, 'toJSON') : undefined
  return typeof toJSON === 'function' ? toJSON.call(value) : value
}

function entriesOf(value: object): [string, unknown][] {
  return Object.keys(value)
    .map((key): [string, unknown] => [key, field(value, key)])
    .filter(([, item]) => item !== undefined)
}

type Container = { [key: string]: PlainValue }

const areAlike = (values: PlainValue[]): values is Container[] =>
  values.every((each) => isObject(each) && Array.isArray(each) === Array.isArray(values[0]))

const keysOf = (containers: Container[]): string[] => [...new Set(containers.flatMap(Object.keys))]

/** The names of the fields in which two values differ. An item of a list goes by its holder's name. */
export function differingFields(actual: PlainValue, expected: PlainValue): string[] {
  return Array.from(differingParts({ actual, expected }), ({ keys }) =>
    String(keys.findLast((key) => typeof key === 'string') ?? ''),
  )
}

/** Given two runs each of the new and the old code, blanks out what differs between runs of the same code. */
export function withoutVolatile(
  runs: [now: PlainValue, nowAgain: PlainValue, before: PlainValue, beforeAgain: PlainValue],
): [PlainValue, PlainValue] {
  const [now, nowAgain, before, beforeAgain] = runs
  if (differingFields(now, nowAgain).length + differingFields(before, beforeAgain).length === 0)
    return [now, before]
  const all: PlainValue[] = runs
  if (areAlike(all)) {
    const pairs = keysOf(all).map(
      (key) => [key, withoutVolatile([all[0]?.[key], all[1]?.[key], all[2]?.[key], all[3]?.[key]])] as const,
    )
    const side = (index: 0 | 1): PlainValue => {
      const entries = pairs
        .map(([key, pair]) => [key, pair[index]] as const)
        .filter(([, item]) => item !== undefined)
      return Array.isArray(now) ? entries.map(([, item]) => item) : Object.fromEntries(entries)
    }
    return [side(0), side(1)]
  }
  const [a, b, c, d] = runs.map((run) =>
    typeof run === 'string' ? run.replace(NUMBERED_WORD, '#') : undefined,
  )
  return a === b && c === d && a !== undefined && c !== undefined ? [a, c] : [null, null]
}
