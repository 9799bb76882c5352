import { FIXED, FREE, type Place } from './value-node.ts'

/** The place that each kind of part of a value gets, which decides how that part may be edited. */
export interface PlaceRules {
  readonly root: Place
  readonly item: Place
  /** A key with its value. */
  readonly entry: Place
  readonly key: Place
  readonly value: Place
  /** A date's time, a regular expression's source. */
  readonly internal: Place
  /** A byte, or a gap in an array. */
  readonly element: Place
}

const REMOVABLE: Place = { role: 'part', optional: true }
const PART: Place = { role: 'part', optional: false }

export const DATA: PlaceRules = {
  root: { role: 'root', optional: false },
  item: { role: 'free', optional: true },
  entry: REMOVABLE,
  key: { role: 'key', optional: false },
  value: FREE,
  internal: PART,
  element: REMOVABLE,
}

export const UNCHANGING: PlaceRules = {
  ...DATA,
  root: FIXED,
  item: FIXED,
  entry: FIXED,
  key: FIXED,
  value: FIXED,
  internal: FIXED,
  element: FIXED,
}

export const KEYS_ONLY: PlaceRules = { ...UNCHANGING, entry: REMOVABLE }
