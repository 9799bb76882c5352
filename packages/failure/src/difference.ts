import { types } from 'node:util'
import type { Comparison } from './failure.ts'
import { field, isObject } from './inspect.ts'
import { type Difference, textDifferences } from './text-difference.ts'
import { classOf } from './thrown.ts'

/** Two values at one place. `path` holds the keys that lead there, innermost first. */
type Pair = [actual: unknown, expected: unknown, path?: Path]
type Path = { key: string | number; outer: Path } | undefined

/** A place where two values differ, and not only further in. */
export interface DifferingPart extends Comparison {
  keys: (string | number)[]
}

/** What one level of two values shows. */
interface Level {
  /** Present if they differ here. Saying how can take far longer than seeing that they do. */
  differences?(): Difference[]
  /** Differences that `toEqual` and its like overlook, so that they may not be why it failed. */
  strictOnly?: Difference[]
  /** The keys that only one of them has. */
  unmatched?: string[]
  children?: [key: string | number, actual: unknown, expected: unknown][]
}

/**
 * Whether the candidate still shows the original's first kind of difference. Where it shows is not
 * compared, since paths and indexes change as the input shrinks.
 */
export function sameDifference(candidate: Comparison, original: Comparison): boolean {
  const [first] = differencesOf(original)
  if (first === undefined) return true
  for (const difference of differencesOf(candidate)) {
    if (difference.some((kind) => first.includes(kind))) return true
  }
  return false
}

export function hasDifference({ actual, expected }: Comparison): boolean {
  for (const { differences, strictOnly } of levelsOf([actual, expected])) {
    if (differences || strictOnly?.length) return true
  }
  return false
}

/** In reading order. Lists of unequal length are one such place. */
export function* differingParts({ actual, expected }: Comparison): Generator<DifferingPart> {
  for (const { differences, unmatched, pair } of levelsOf([actual, expected])) {
    if (!differences) continue
    const [got, wanted, path] = pair
    const keys: DifferingPart['keys'] = []
    for (let step = path; step; step = step.outer) keys.unshift(step.key)
    if (!unmatched) yield { keys, actual: got, expected: wanted }
    for (const key of unmatched ?? []) {
      yield { keys: [...keys, key], actual: field(got, key), expected: field(wanted, key) }
    }
  }
}

function* differencesOf({ actual, expected }: Comparison): Generator<Difference> {
  const last: Difference[] = []
  for (const { differences, strictOnly = [] } of levelsOf([actual, expected])) {
    if (differences) yield* differences()
    last.push(...strictOnly)
  }
  yield* last
}

/** In reading order, without recursion. */
function* levelsOf(top: Pair): Generator<Level & { pair: Pair }> {
  const pending = [top]
  const visited = new Map<unknown, Set<unknown>>()
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    const [got, wanted, outer] = pair
    if (Object.is(got, wanted) || visited.get(got)?.has(wanted)) continue
    if (isObject(got)) visited.set(got, (visited.get(got) ?? new Set()).add(wanted))
    const level = compare(got, wanted)
    yield { ...level, pair }
    for (const [key, ...sides] of level.children?.toReversed() ?? []) pending.push([...sides, { key, outer }])
  }
}

/** A row that was split in two is another fault than a row that came from nowhere. */
function lengthDifference(got: unknown[], wanted: unknown[]): string {
  const isLonger = got.length > wanted.length
  const [shorter, longer] = isLonger ? [wanted, got] : [got, wanted]
  let kept = 0
  for (const item of longer) {
    if (kept < shorter.length && agree(isLonger ? [item, shorter[kept]] : [shorter[kept], item])) kept++
  }
  return `item ${isLonger ? 'extra' : 'missing'}${kept < shorter.length ? ', and others changed' : ''}`
}

/** Whether `toEqual` would accept the pair. */
function agree(pair: Pair): boolean {
  for (const { differences } of levelsOf(pair)) if (differences) return false
  return true
}

const only = (kind: string): Level => ({ differences: () => [[kind]] })

function compare(got: unknown, wanted: unknown): Level {
  const matcher = field(wanted, 'asymmetricMatch')
  if (typeof matcher === 'function') return matcher.call(wanted, got) ? {} : only('matcher')
  const type = typeOf(wanted)
  if (typeOf(got) !== type) return only(`${type} became ${typeOf(got)}`)
  if (typeof got === 'string') return { differences: () => textDifferences(got, String(wanted)) }
  if (typeof got === 'number' && got === -Number(wanted)) return only('sign changed')
  if (!isObject(got) || !isObject(wanted) || type === 'function') return only(`${type} changed`)
  if (types.isDate(got) || types.isRegExp(got) || types.isBoxedPrimitive(got)) {
    const content = (value: object): unknown => (types.isRegExp(value) ? String(value) : value.valueOf())
    return Object.is(content(got), content(wanted)) ? {} : only(`${type} changed`)
  }
  const [items, wantedItems] = [itemsOf(got), itemsOf(wanted)]
  return items && wantedItems ? compareItems(items, wantedItems) : compareKeys(got, wanted)
}

/** The numbers that only a fault produces count as types of their own. */
function typeOf(value: unknown): string {
  if (typeof value === 'number' && !Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : 'Infinity'
  if (Object.is(value, -0)) return '-0'
  if (value === null) return 'null'
  return typeof value === 'object' ? Object.prototype.toString.call(value) : typeof value
}

function itemsOf(value: object): unknown[] | undefined {
  const isList = Array.isArray(value) || types.isTypedArray(value) || types.isSet(value) || types.isMap(value)
  return isList ? Array.from(value as Iterable<unknown>) : undefined
}

/** Lists of unequal length are out of step, so their items are not compared by position. */
function compareItems(got: unknown[], wanted: unknown[]): Level {
  if (got.length !== wanted.length) return { differences: () => [[lengthDifference(got, wanted)]] }
  return { children: wanted.map((item, index) => [index, got[index], item]) }
}

function compareKeys(got: object, wanted: object): Level {
  const found: Difference[] = []
  const strictOnly: Difference[] = []
  const unmatched: string[] = []
  const noteKeys = (kind: string, owner: object, other: object): void => {
    const keys = keysOf(owner).filter((key) => !Object.hasOwn(other, key))
    const defined = keys.filter((key) => field(owner, key) !== undefined)
    unmatched.push(...defined)
    if (defined.length > 0) found.push([`key ${kind}`])
    if (defined.length < keys.length) strictOnly.push([`undefined key ${kind}`])
  }
  noteKeys('missing', wanted, got)
  noteKeys('extra', got, wanted)
  if (classOf(got) !== classOf(wanted)) strictOnly.push(['class changed'])
  const children: Level['children'] = keysOf(wanted)
    .filter((key) => Object.hasOwn(got, key))
    .map((key) => [key, field(got, key), field(wanted, key)])
  return { ...(found.length > 0 && { differences: () => found }), unmatched, strictOnly, children }
}

const keysOf = (value: object): string[] =>
  types.isNativeError(value) ? ['message', ...Object.keys(value)] : Object.keys(value)
