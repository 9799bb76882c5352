import { Composite, type Shape } from './composite.ts'
import { FIXED, FREE, type Origin, type Place, type ValueNode } from './value-node.ts'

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
  /** Other rules for the value of one property. Their `root` is its place. */
  field?(owner: object, key: PropertyKey): PlaceRules
  compose(shape: Shape, children: readonly ValueNode[], place: Place, origin?: Origin): Composite
}

export const REMOVABLE: Place = { role: 'part', optional: true }
export const PART: Place = { role: 'part', optional: false }

export const DATA: PlaceRules = {
  root: { role: 'root', optional: false },
  item: { role: 'free', optional: true },
  entry: REMOVABLE,
  key: { role: 'key', optional: false },
  value: FREE,
  internal: PART,
  element: REMOVABLE,
  compose: (shape, children, place, origin) => new Composite(shape, children, place, origin),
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
