/** Values as plain data that can be sent to another process and compared there. */
import { types } from 'node:util'
import { isObject, partOf } from '../values/inspect.ts'

export type Portrait =
  undefined | null | boolean | number | bigint | string | Portrait[] | { [key: string]: Portrait }

const DEEPEST = 200
const LARGEST = 200_000
/** A time, a counter or a random id in a text. */
const NUMBERED_WORD = /[\w-]*\d[\w-]*/g

export function portraitOf(root: unknown): Portrait {
  const open = new Set<object>()
  let room = LARGEST
  function portray(value: unknown): Portrait {
    if (typeof value === 'symbol' || typeof value === 'function') return `[${typeof value}]`
    if (!isObject(value)) return value as Portrait
    if (open.has(value)) return '[circular]'
    if (open.size > DEEPEST || room-- < 0) return '[more]'
    open.add(value)
    const content = contentOf(value)
    const portrait = Array.isArray(content)
      ? Array.from(content, portray)
      : isObject(content)
        ? Object.fromEntries(entriesOf(content).map(([key, item]) => [key, portray(item)]))
        : (content as Portrait)
    open.delete(value)
    return portrait
  }
  return portray(root)
}

function contentOf(value: object): unknown {
  const html = partOf(value, 'outerHTML')
  if (typeof html === 'string') return html
  if (types.isDate(value)) return value.toJSON()
  if (types.isRegExp(value) || types.isBoxedPrimitive(value)) return String(value)
  if (types.isNativeError(value)) return { ...value, name: value.name, message: value.message }
  if (types.isMap(value) || types.isSet(value) || types.isTypedArray(value)) return [...value]
  // URLs and their like keep their state in private fields.
  const toJSON = Object.keys(value).length === 0 ? partOf(value, 'toJSON') : undefined
  return typeof toJSON === 'function' ? toJSON.call(value) : value
}

function entriesOf(value: object): [string, unknown][] {
  return Object.keys(value)
    .map((key): [string, unknown] => [key, partOf(value, key)])
    .filter(([, item]) => item !== undefined)
}

type Container = { [key: string]: Portrait }

const areAlike = (portraits: Portrait[]): portraits is Container[] =>
  portraits.every((each) => isObject(each) && Array.isArray(each) === Array.isArray(portraits[0]))

const keysOf = (containers: Container[]): string[] => [...new Set(containers.flatMap(Object.keys))]

/** The names of the fields in which two portraits differ. The value itself, and items of a list, go by their holder's name. */
export function differingFields(one: Portrait, other: Portrait, name = ''): string[] {
  const both = [one, other]
  if (!areAlike(both)) return Object.is(one, other) ? [] : [name]
  if (Array.isArray(one) && Array.isArray(other) && one.length !== other.length) return [name]
  return keysOf(both).flatMap((key) =>
    differingFields(both[0]?.[key], both[1]?.[key], Array.isArray(one) ? name : key),
  )
}

/** Given two runs each of the new and the old code, blanks out what differs between runs of the same code. */
export function withoutVolatile(
  runs: [now: Portrait, nowAgain: Portrait, before: Portrait, beforeAgain: Portrait],
): [Portrait, Portrait] {
  const [now, nowAgain, before, beforeAgain] = runs
  if (differingFields(now, nowAgain).length + differingFields(before, beforeAgain).length === 0)
    return [now, before]
  const all: Portrait[] = runs
  if (areAlike(all)) {
    const pairs = keysOf(all).map(
      (key) => [key, withoutVolatile([all[0]?.[key], all[1]?.[key], all[2]?.[key], all[3]?.[key]])] as const,
    )
    const side = (index: 0 | 1): Portrait => {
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
