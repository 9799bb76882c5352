// Facts of the calendar: in UTC, and in the local time zone where that is another.
import type { Variable } from '../../node.ts'
import {
  type Category,
  either,
  type Fact,
  type Feature,
  type Measure,
  NO_MEMBER,
  ofKind,
  pairsOf,
  type Relation,
} from '../feature.ts'
import { DAY, fitted, numberIn, type Values, withValue } from '../values.ts'

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
)
/** Most places that change their clocks do so on the days of one of these. */
const ZONES = { Europe: 'Europe/Berlin', 'North America': 'America/New_York', Australia: 'Australia/Sydney' }

/** A date whose UTC fields are those of a wall clock. */
type Clock = (time: number) => Date

function clocks(): [suffix: string, clock: Clock][] {
  const local: Clock = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60_000)
  const isOther = [0, 6].some((month) => new Date(2020, month).getTimezoneOffset() !== 0)
  const utc: Clock = (time) => new Date(time)
  return isOther
    ? [
        [' (local time)', local],
        [' (UTC)', utc],
      ]
    : [['', utc]]
}

const isLeapYear = (date: Date): boolean =>
  new Date(Date.UTC(date.getUTCFullYear(), 1, 29)).getUTCDate() === 29

/** Whether the month that lies `months` later has no such day. */
function overflows(date: Date, months: number): boolean {
  const later = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months, date.getUTCDate()))
  return later.getUTCDate() !== date.getUTCDate()
}

const DAYS: [text: string, cost: number, test: (date: Date) => boolean, opposite?: string][] = [
  ['on a weekend', 1.2, (date) => date.getUTCDay() % 6 === 0, 'on a weekday'],
  [
    "on a month's last day",
    1.3,
    (date) => new Date(+date + DAY).getUTCDate() === 1,
    "not on a month's last day",
  ],
  ["on a month's first day", 1.3, (date) => date.getUTCDate() === 1, "not on a month's first day"],
  ['on 29 February', 1.4, (date) => date.getUTCMonth() === 1 && date.getUTCDate() === 29],
  ['in a leap year', 1.5, isLeapYear, 'not in a leap year'],
  ['on a day that the next month lacks', 1.6, (date) => overflows(date, 1)],
  ['on a day that the month before lacks', 1.6, (date) => overflows(date, -1)],
  ['at midnight', 1.5, (date) => +date % DAY === 0, 'not at midnight'],
]

const CYCLES: [preposition: string, names: string[], of: (date: Date) => number][] = [
  ['on a', WEEKDAYS, (date) => date.getUTCDay()],
  ['in', MONTHS, (date) => date.getUTCMonth()],
]

const FIELDS: [name: string, of: (date: Date) => number, set: (date: Date, value: number) => number][] = [
  ['day of the month', (date) => date.getUTCDate(), (date, day) => date.setUTCDate(day)],
  ['month', (date) => date.getUTCMonth() + 1, (date, month) => date.setUTCMonth(month - 1)],
  ['year', (date) => date.getUTCFullYear(), (date, year) => date.setUTCFullYear(year)],
  ['hour', (date) => date.getUTCHours(), (date, hour) => date.setUTCHours(hour)],
]

/** A fact about a time. It is made true by going on to the next day for which it is. */
function dayFact(
  variable: Variable,
  wording: Pick<Fact, 'text' | 'cost' | 'opposite'>,
  test: (time: number) => boolean,
): Fact {
  return {
    kind: 'fact',
    on: [variable],
    ...wording,
    test: (values) =>
      Number.isNaN(numberIn(values, variable)) ? undefined : test(numberIn(values, variable)),
    make(values) {
      let time = numberIn(values, variable)
      for (let days = 0; days <= 4 * 366 && !Number.isNaN(time) && !test(time); days++) time += DAY
      return withValue(values, variable, fitted(variable, time) ?? variable.own)
    },
  }
}

export const calendar: Relation = (subjects) =>
  ofKind(subjects, 'date').flatMap((variable) =>
    clocks().flatMap(([suffix, clock]): Feature[] => {
      const dateIn = (values: Values): Date => clock(numberIn(values, variable))
      return [
        ...DAYS.map(([text, cost, test, opposite]) =>
          dayFact(variable, { text: text + suffix, cost, opposite: opposite && opposite + suffix }, (time) =>
            test(clock(time)),
          ),
        ),
        ...CYCLES.map(
          ([preposition, names, of]): Category => ({
            kind: 'category',
            on: [variable],
            cost: 1.3,
            members: names,
            of: (values) => names[of(dateIn(values))] ?? NO_MEMBER,
            say: (some, isNegated) =>
              `${isNegated ? 'not ' : ''}${preposition} ${either(some.map(String))}${suffix}`,
          }),
        ),
        ...FIELDS.map(
          ([name, of, set]): Measure => ({
            kind: 'measure',
            on: [variable],
            cost: 1.5,
            steps: [10, 1],
            of: (values) => of(dateIn(values)),
            solve(values, target) {
              const shift = set(dateIn(values), Math.round(target)) - +dateIn(values)
              return withValue(
                values,
                variable,
                fitted(variable, numberIn(values, variable) + shift) ?? variable.own,
              )
            },
            say: (relation, limit) => `${name} ${relation} ${limit}${suffix}`,
          }),
        ),
      ]
    }),
  )

/** Each as its range in an ISO date, and in days. */
const PERIODS = { day: [0, 10, 1], month: [0, 7, 30], year: [0, 4, 365], 'calendar month': [5, 7, 30] }

export const samePeriod: Relation = (subjects) =>
  pairsOf(ofKind(subjects, 'date')).flatMap(([a, b]) =>
    clocks().flatMap(([suffix, clock]) =>
      Object.entries(PERIODS).map(([period, [from, to, days = 1]]): Fact => {
        const both = `${subjects.nameOf(a)} and ${subjects.nameOf(b)} are in`
        return {
          kind: 'fact',
          on: [a, b],
          cost: 1.6,
          text: `${both} the same ${period}${suffix}`,
          opposite: `${both} different ${period}s${suffix}`,
          test(values) {
            const [x, y] = [a, b].map((each) => clock(numberIn(values, each)).toJSON()?.slice(from, to))
            return x && y ? x === y : undefined
          },
          make: (values, random) =>
            withValue(values, b, fitted(b, numberIn(values, a) + (random.float() * DAY * days) / 2) ?? b.own),
        }
      }),
    ),
  )

/** Names the offset from UTC at a time, and keeps those of whole days. */
function offsetsIn(timeZone: string | undefined): (time: number) => string {
  let format: Intl.DateTimeFormat | undefined
  const known = new Map<number, string>()
  const at = (time: number): string => {
    format ??= new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'shortOffset' })
    const offset = known.get(time) ?? format.format(time).replace(/.* /, '')
    known.set(time, offset)
    return offset
  }
  return (time) => {
    // Clocks do not change twice in four weeks, and a look-up is slow.
    const start = Math.floor(time / (28 * DAY)) * 28 * DAY
    return at(start) === at(start + 28 * DAY) ? at(start) : at(time)
  }
}

export const clockChange: Relation = (subjects) => {
  const dates = ofKind(subjects, 'date')
  const zones = [...(clocks().length > 1 ? [['local time', undefined]] : []), ...Object.entries(ZONES)]
  return zones.flatMap(([place, zone]) => {
    const offsetAt = offsetsIn(zone)
    const changesAfter = (time: number): boolean => offsetAt(time) !== offsetAt(time + DAY)
    const change = `a change of clocks in ${place}`
    return [
      ...dates.flatMap((variable) => [
        dayFact(variable, { text: `on the day of ${change}`, cost: 1.6 }, (time) =>
          changesAfter(Math.floor(time / DAY) * DAY),
        ),
        dayFact(variable, { text: `in the 24 hours before ${change}`, cost: 1.8 }, changesAfter),
      ]),
      ...pairsOf(dates).map(
        ([a, b]): Fact => ({
          kind: 'fact',
          on: [a, b],
          cost: 1.8,
          text: `${subjects.nameOf(a)} and ${subjects.nameOf(b)} are on either side of ${change}`,
          test(values) {
            const [x, y] = [numberIn(values, a), numberIn(values, b)]
            return Number.isNaN(x + y) ? undefined : offsetAt(x) !== offsetAt(y)
          },
        }),
      ),
    ]
  })
}
