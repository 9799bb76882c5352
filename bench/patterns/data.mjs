// Everyday data for the conditions, made from a seed.
import { createHash } from 'node:crypto'

export const DAY = 86_400_000

const FIRST = 'Ada Bruno Chen Dana Emil Fatima Goran Hana Ivo Jun Kira Luis Mona Nils Omar Priya'.split(' ')
const LAST = 'Alvarez Berg Costa Dietrich Evans Fischer Gupta Haddad Ito Jensen Kowalski Lopez'.split(' ')
const CITIES = 'Oslo Lisbon Denver Osaka Nairobi Lima Perth Turin Leeds Quito'.split(' ')
const WORDS = (
  'desk lamp chair cable paper order invoice blue small spare monthly report garden window coffee ' +
  'filter travel review draft budget meeting notes spring winter parcel label shelf basket'
).split(' ')

export function dataFrom(seed) {
  let state = (createHash('md5').update(seed).digest().readUInt32BE() % 2_147_483_646) + 1
  const float = () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
  const int = (min, max) => min + Math.floor(float() * (max - min + 1))
  const pick = (items) => items[int(0, items.length - 1)]
  const list = (min, max, make) => Array.from({ length: int(min, max) }, (_, index) => make(index))
  return {
    float,
    int,
    pick,
    list,
    bool: () => float() < 0.5,
    word: () => pick(WORDS),
    words: (min, max) => list(min, max, () => pick(WORDS)).join(' '),
    name: () => `${pick(FIRST)} ${pick(LAST)}`,
    city: () => pick(CITIES),
    email: () => `${pick(FIRST)}.${pick(LAST)}${int(1, 999)}@example.com`.toLowerCase(),
    sku: () => `${pick(WORDS).slice(0, 3).toUpperCase()}-${int(100, 999)}`,
    price: () => int(100, 20_000) / 100,
    date: () => new Date(Date.UTC(2019, 0, 1) + int(0, 2500) * DAY + int(0, 1439) * 60_000),
    day: () => new Date(Date.UTC(2019, 0, 1) + int(0, 2500) * DAY).toISOString().slice(0, 10),
  }
}

/** Draws until `isBad` gives `wanted`. So a sound input is as near to a faulty one as `make` lets it be. */
function drawn(make, isBad, wanted) {
  for (let count = 0; count < 200_000; count++) {
    const value = make()
    if (Boolean(isBad(value)) === wanted) return value
  }
  throw new Error(`no ${wanted ? 'faulty' : 'sound'} value among those of ${make}`)
}

/** A condition on a whole input. `wanted` is the title that the bug should get. */
export function whole(id, wanted, make, fails) {
  return { id, wanted, fails, input: (data, isFaulty) => drawn(() => make(data), fails, isFaulty) }
}

/** A condition on one row of a list. A faulty list has one faulty row, and the original has 30 rows. */
export function rows(id, wanted, makeRow, isBad) {
  return {
    id,
    wanted,
    fails: (list) => list.some((row) => isBad(row)),
    input(data, isFaulty, isOriginal) {
      const length = isOriginal ? 30 : data.int(1, 8)
      const culprit = isFaulty ? data.int(0, length - 1) : -1
      return Array.from({ length }, (_, at) => drawn(() => makeRow(data, at), isBad, at === culprit))
    },
  }
}

/** The same for the lines of a text, after a `header` if it has one. */
export function lines(id, wanted, makeLine, isBad, header) {
  const { input } = rows(id, wanted, makeLine, isBad)
  return {
    id,
    wanted,
    fails: (text) => text.split('\n').some((line) => isBad(line)),
    input: (...given) => [header ?? [], input(...given)].flat().join('\n'),
  }
}

/** The rows as CSV, which is read by the names in its header. */
export function table(id, wanted, makeRow, isBad) {
  const { input } = rows(id, wanted, makeRow, isBad)
  return {
    id,
    wanted,
    fails(text) {
      const [keys, ...others] = text.split('\n').map((line) => line.split(','))
      return others.some((cells) => isBad(Object.fromEntries(keys.map((key, at) => [key, cells[at]]))))
    },
    input(...given) {
      const list = input(...given)
      return [Object.keys(list[0]), ...list.map(Object.values)].join('\n')
    },
  }
}

/** The same condition, on the input as JSON. Other text is sound. */
export function asJson({ input, fails, ...rest }) {
  return {
    ...rest,
    input: (...given) => JSON.stringify(input(...given), null, 2),
    fails(text) {
      let value
      try {
        value = JSON.parse(text)
      } catch {
        return false
      }
      return fails(value)
    },
  }
}
