// How a variable's values are written as plain data: as themselves, or as dates and times in text.

import { types } from 'node:util'
import type { Hole, Node, Value, Variable } from '@boildown/core'
import { quote } from '../quote.ts'

export interface Notation extends Pick<Variable, 'kind' | 'noun' | 'step' | 'spell'> {
  /** Undefined if the data is of another kind. */
  read(data: unknown): Value
  write(value: Value): unknown
}

const MINUTE = 60_000
const DAY = 86_400_000
const ISO_DATE = /^(\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{3})?)?)?)(Z|[+-]\d\d:\d\d)?$/
const TIME_OF_DAY = /^([01]\d|2[0-3]):([0-5]\d)$/

function plain(kind: 'number' | 'string' | 'boolean'): Notation {
  return {
    kind,
    noun: kind,
    read: (data) =>
      typeof data === kind && !(kind === 'number' && !Number.isFinite(data)) ? (data as Value) : undefined,
    write: (value) => value,
    spell: (value) => (typeof value === 'string' ? quote(value, '"') : String(value)),
  }
}

const spellTime = (time: Value): string =>
  new Date(time as number).toISOString().replace('T00:00:00.000Z', '')

const DATES: Notation = {
  kind: 'date',
  noun: 'date',
  step: 1,
  read: (data) => (types.isDate(data) && !Number.isNaN(+data) ? +data : undefined),
  write: (time) => new Date(time as number),
  spell: spellTime,
}

const TIMESTAMPS: Notation = {
  ...DATES,
  noun: 'timestamp',
  read: (data) => (Number.isInteger(data) ? (data as number) : undefined),
  write: Number,
}

/** A text with no zone is read as UTC, so that its calendar is the one that it shows. */
function timeIn(data: unknown): number | undefined {
  const [, clock, zone = 'Z'] = (typeof data === 'string' && ISO_DATE.exec(data)) || []
  const full = clock && `${clock.replace(' ', 'T')}${clock.length === 10 ? 'T00:00' : ''}`
  const isReal = full && new Date(`${full}Z`).toJSON()?.startsWith(full)
  return isReal ? Date.parse(full + zone) : undefined
}

/** Dates that are written like `model`. */
function isoDates(model: string): Notation {
  const [, clock = '', zone = ''] = ISO_DATE.exec(model) ?? []
  const offset = Number(timeIn(clock)) - Number(timeIn(model))
  return {
    kind: 'date',
    noun: 'date as text',
    step: { 10: DAY, 16: MINUTE, 19: 1000 }[clock.length] ?? 1,
    read: timeIn,
    write: (time) =>
      new Date((time as number) + offset)
        .toISOString()
        .slice(0, clock.length)
        .replace('T', clock.charAt(10)) + zone,
    spell: spellTime,
  }
}

const spellMinutes = (minutes: Value): string =>
  new Date((minutes as number) * MINUTE).toISOString().slice(11, 16)

const TIMES_OF_DAY: Notation = {
  kind: 'number',
  noun: 'time of day',
  step: 1,
  read(data) {
    const match = typeof data === 'string' ? TIME_OF_DAY.exec(data) : null
    return match ? 60 * Number(match[1]) + Number(match[2]) : undefined
  },
  write: (minutes) =>
    (minutes as number) >= 0 && (minutes as number) < 1440 ? spellMinutes(minutes) : undefined,
  spell: spellMinutes,
}

/** The most telling notation that `data` is in. */
export function notationOf(data: unknown): Notation | undefined {
  if (timeIn(data) !== undefined) return isoDates(data as string)
  // Milliseconds from 2001 to 2039.
  if (Number.isInteger(data) && (data as number) > 1e12 && (data as number) < 2.2e12) return TIMESTAMPS
  return [DATES, TIMES_OF_DAY, plain('number'), plain('string'), plain('boolean')].find(
    ({ read }) => read(data) !== undefined,
  )
}

/** Whether a hole takes in every value of its type, so that the value is not known to matter. */
export function isFree({ name }: { name: string }): boolean {
  return /^<(?:any value|number|string|boolean|date|word or number|words|any text|array|object|expression|statement)>$/.test(
    name,
  )
}

/** The same for the hole at `node`. One that several nodes share says that they are equal. */
export function isFreeAt(node: Node, holes: ReadonlyMap<Node, Hole>): boolean {
  const hole = holes.get(node)
  return (
    hole !== undefined && isFree(hole) && [...holes.values()].filter((other) => other === hole).length === 1
  )
}

/** The different values, and whether they repeat so often that they are codes. */
export function seenAmong(values: readonly Value[]): Pick<Variable, 'seen' | 'inRows' | 'isVocabulary'> {
  const seen = [...new Set(values)]
  return { seen, inRows: values, isVocabulary: values.length >= 1.5 * seen.length && seen.length <= 16 }
}
